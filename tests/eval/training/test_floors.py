"""Floors on small samples of the files that the ranker was fitted on. They catch a stale or broken fit, and no more."""

import pytest

from copilot_app.copilot import Copilot
from eval.training.cases import invented_cases, labelled_notes
from eval.training.labels import Labeller
from eval.training.visits import read_visits
from eval.written import vignettes, visits
from eval.written.cases import read_cases


@pytest.mark.parametrize(("file", "floor"), [("notes/study.jsonl", 0.5), ("vignettes/tune.jsonl", 0.85)])
def test_written_cases(shared_data, file, floor):
    outcomes = vignettes.run(Copilot(), read_cases(shared_data / file)[:20])
    assert vignettes.figures(outcomes)["top-3"].value >= floor


def test_emergency_visits(shared_data):
    sample = visits.eligible(read_visits(shared_data / "visits" / "emergency_study.csv.gz"), limit=80)
    assert visits.score(Copilot(), sample, tell_setting=False)["top-3"].value >= 0.45


def test_the_labels_fit_their_notes_and_the_pack(shared_data):
    labeller, notes, invented = Labeller(Copilot().graph.pack), labelled_notes(shared_data), invented_cases()
    assert all(len(labeller.current(note.accepted)) == len(note.accepted) for note in notes)
    assert sum(bool(labeller.conditions(case)) for case in invented) > 0.85 * len(invented)
