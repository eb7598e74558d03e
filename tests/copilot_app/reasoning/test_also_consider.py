from dataclasses import replace

import pytest

from copilot_app.consultation.events import Answered
from copilot_app.copilot import Copilot
from copilot_app.output.as_json import as_json
from copilot_app.output.as_text import as_text
from ehr_store.records import Record
from tests.toy import coded

COLD = "sore_throat sneezing cough"


def records(count, origin="site"):
    """Invented colds. Embolism was considered for those who had had surgery."""
    for n in range(count):
        listed = (("cold", 0.9), ("embolism", 0.1)) if n % 2 else (("cold", 1.0),)
        present = (*COLD.split(), *["recent_surgery"] * (n % 2))
        yield Record(str(n), origin, str(n), "Common cold", "cold", 30 + n % 40, "male", present, differential=listed)


def test_also_consider_is_learned_from_the_records_and_goes_with_them(toy):
    after_surgery = coded(f"{COLD} recent_surgery", "dyspnea chest_pain")
    assert toy.assess(after_surgery).also_consider == ()
    toy.store.add(records(120), index=False)
    assessment = toy.assess(after_surgery)
    assert as_json(assessment, toy.vocabulary)["also_consider"] == [{"id": "embolism"}]
    assert "Also consider\n  Pulmonary embolism" in as_text(assessment, toy)
    assert toy.assess(coded(COLD, "recent_surgery")).also_consider == ()
    toy.store.remove(ids=map(str, range(100)))
    assert toy.assess(after_surgery).also_consider == ()


@pytest.mark.parametrize("origin", ["ddxplus", "simulated"])
def test_records_of_another_origin_teach_nothing(toy, origin):
    toy.store.add(records(120, origin), index=False)
    assert toy.learnt_differential() is None


def test_a_leader_that_looks_certain_still_gets_a_question_that_checks_it(toy):
    sure = Copilot(toy.graph, weights=replace(toy.reasoner.weights, learned=False, temperature=0.1))
    consultation = coded("dyspnea pleuritic_chest_pain recent_surgery", "fever")
    assessment = sure.assess(consultation)
    check = assessment.questions[-1]
    assert assessment.differential[0].probability > 0.99 * (1 - sure.reasoner.weights.outside_pack)
    assert check.gain_bits == 0 and "pulmonary embolism" in check.why.lower()
    assert check not in sure.assess(consultation.then(Answered(unknown=check.findings))).questions
