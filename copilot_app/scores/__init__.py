"""Clinical scores, filled in from the case. They are defined in `assets/scores.yaml`."""

from copilot_app.scores.filling import Item, Score, fill, offered_scores, score_names

__all__ = ["Item", "Score", "fill", "offered_scores", "score_names"]
