from eval import questions


def test_a_wording_is_scored_by_a_classifier_that_never_saw_it(monkeypatch):
    """Each of these wordings shares nothing with any other, so only a leak could get it right."""
    examples = [
        (letter * 5, intent) for letter, intent in zip("abcdef", ["tests", "care", "statement"] * 2, strict=True)
    ]
    monkeypatch.setattr(questions, "wordings", lambda: examples)
    scored = questions.held_out_scores(None)
    assert sorted((wording, intent) for wording, intent, _ in scored) == examples
    assert all(scores.get(intent, 0) == 0 for _, intent, scores in scored)
