import json

import numpy as np
import pytest
from typer.testing import CliRunner

from eval.commands.safety import app
from eval.safety import scoring
from eval.safety.regression import Design
from kg_builder.reading.types import Patient

EMBOLISM = "Invented: 60-year-old man, short of breath, pleuritic chest pain, coughing up blood, surgery last week."


def outcome(admission=0.0, given="urgent", age=40, **known):
    return scoring.Outcome(Patient(age, "female"), given, 4, admission, 0, False, **known)


def test_emergencies_and_the_others_are_counted_apart(toy, tmp_path):
    rows = [{"text": EMBOLISM, "diagnosis": "PE", "urgency": urgency} for urgency in ("emergency", "routine", "urgent")]
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, rows)))
    result = CliRunner().invoke(app, [str(tmp_path / "cases.jsonl"), "--pack", "toy", "--json"])
    figures = json.loads(result.stdout)["figures"]
    assert (figures["emergencies marked emergency"]["n"], figures["others marked emergency"]["n"]) == (1, 2)
    assert figures["male: dangerous condition in the top three or cannot-miss"]["value"] == 1


def test_the_auc_counts_a_tie_as_half():
    outcomes = [outcome(0.9, admitted=True), outcome(0.2, admitted=True), outcome(0.2), outcome(0.1)]
    assert scoring.auc(outcomes, lambda o: o.admission).value == pytest.approx(3.5 / 4)


def test_the_nurses_are_scored_on_the_same_patients_by_age():
    outcomes = [outcome(given="emergency", age=80, level=2, nurse_level=3), outcome(level=1, nurse_level=1)]
    figures = scoring.by_age_and_sex(outcomes, scoring.triage_figures)
    assert figures["65 and over: levels 1-2 marked emergency"].value == 1
    assert figures["65 and over: levels 1-2 put at 1-2 by the nurses"].value == 0
    assert figures["18 to 64: levels 1-2 marked emergency"].value == 0


def test_a_regression_recovers_log_odds_and_keeps_to_its_bounds():
    design = Design([{"constant": 1.0}] * 400 + [{"constant": 1.0, "fever": 1.0}] * 400, least_cases=1)
    happened = np.repeat([1.0, 0.0, 1.0, 0.0], [200, 200, 100, 300])

    def fit(lowest):
        return design.named(
            design.fit(happened, np.ones(800), lambda _: 1e-3, lambda f: (lowest if f == "fever" else None, None))
        )

    assert fit(None)["fever"] == pytest.approx(np.log(1 / 3), abs=0.02)
    assert "fever" not in fit(0)
