"""All that the ranker is fitted on, read and split into folds."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from copilot_app.reasoning.text_similarity import TextSimilarity
from eval.training.cases import LabelledCase, invented_cases, study_cases
from eval.training.examples import Example, read_examples
from eval.training.visits import INJURIES, SYMPTOMS, Visit, read_visits

# The network must learn how far to trust the frequencies on visits that they were not measured on.
_HELD_OUT = {"emergency": (2017, 3000), "primary_care": (2018, 700)}  # the year, and how many of its visits to read
_SOURCE = {"emergency": "emergency visits", "primary_care": "office visits"}


@dataclass(frozen=True, eq=False)
class Corpus:
    visits: Sequence[Visit]
    written: Sequence[Example]
    held_out_visits: Sequence[Example]


def is_held_out(visit: Visit) -> bool:
    return visit.year == _HELD_OUT[visit.setting][0]


def read_corpus(data: Path, text: TextSimilarity) -> Corpus:
    written = read_examples("study", study_cases(data), text) + read_examples("invented", invented_cases(), text)
    visits = [
        visit for kind in ("emergency", "office") for visit in read_visits(data / "visits" / f"{kind}_study.csv.gz")
    ]
    sample = []
    for setting, (_, size) in _HELD_OUT.items():
        own = [v for v in visits if v.setting == setting and is_held_out(v)]
        own = [v for v in own if v.first_reason in SYMPTOMS or v.first_reason in INJURIES]
        sample += random.Random(0).sample(own, min(size, len(own)))
    return Corpus(visits, written, read_examples("visits", [_labelled(n, v) for n, v in enumerate(sample)], text))


def _labelled(number: int, visit: Visit) -> LabelledCase:
    """Every third visit is told by its reasons alone, as at a reception desk."""
    source = "injury visits" if visit.first_reason in INJURIES else _SOURCE[visit.setting]
    text = visit.text if number % 3 else f"{visit.patient}. {', '.join(visit.reasons).lower()}."
    return LabelledCase(f"visit-{number}", source, text, icd10=visit.icd10, setting=visit.setting)
