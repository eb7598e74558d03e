"""Accuracy on sampled real visits, put into words."""

import random
from collections.abc import Iterable, Sequence

from copilot_app.consultation.events import Consultation, Said, SettingChosen
from copilot_app.copilot import Copilot
from eval.intervals import Estimate, proportion
from eval.training.labels import Labeller
from eval.training.visits import SYMPTOMS, Visit, is_diagnosis


def eligible(visits: Sequence[Visit], limit: int | None) -> list[Visit]:
    """Return the visits that began with a symptom and ended with a diagnosis, or a seeded sample of them."""
    chosen = [visit for visit in visits if visit.first_reason in SYMPTOMS and is_diagnosis(visit.icd10)]
    return random.Random(0).sample(chosen, limit) if limit and limit < len(chosen) else chosen


def score(copilot: Copilot, visits: Iterable[Visit], tell_setting: bool) -> dict[str, Estimate]:
    """A condition is right if one of its codes is in the ICD-10 category of the visit's first diagnosis."""
    labeller, hits, covered = Labeller(copilot.graph.pack), [], 0
    for visit in visits:
        consultation = Consultation((Said(visit.text), SettingChosen(visit.setting if tell_setting else None)))
        right = labeller.in_category(visit.icd10)
        hits.append([one.condition.id in right for one in copilot.assess(consultation).differential])
        covered += bool(right)
    figures = {f"top-{k}": proportion(sum(any(own[:k]) for own in hits), len(hits)) for k in (1, 3, 10)}
    return figures | {"category is in the pack": proportion(covered, len(hits))}
