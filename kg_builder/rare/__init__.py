"""Orphanet's rare diseases as a graph, and the Human Phenotype Ontology's terms in a text."""
