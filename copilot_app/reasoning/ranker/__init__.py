"""The learned ranker: findings seed a small network over the graph, and gates join it to retrieved text."""
