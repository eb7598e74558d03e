"""A signature is a feature that points to one disease by itself, as fibrofolliculomas do to Birt-Hogg-Dubé syndrome."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from copilot_app.rare.diagnosed import is_stated
from copilot_app.rare.phenotypes import Phenotype
from copilot_app.reasoning.assessment import Assessment
from kg_builder.packs.names import name_key
from kg_builder.rare.lexicon import load_lexicon, term_of
from kg_builder.rare.release import RULES
from kg_builder.runtime.datafiles import read_table, split_list


class Signature(NamedTuple):
    term: str
    disease: str  # ORPHA:122
    names: Sequence[str]  # of the disease


def signatures_in(phenotypes: Iterable[Phenotype]) -> list[Signature]:
    known = load_signatures()
    return [known[p.term] for p in phenotypes if p.status == "present" and p.term in known]


def is_news(signature: Signature, assessment: Assessment) -> bool:
    """Whether its disease neither leads the differential nor is one that the patient is said to have."""
    leader = "".join(f" {name_key(first.condition.name)} " for first in assessment.differential[:1])
    leads = any(f" {name_key(name)} " in leader for name in signature.names)
    return not leads and not is_stated(assessment.case, signature.names)


@cache
def load_signatures() -> Mapping[str, Signature]:
    signatures = {}
    for place, row in read_table(RULES / "signatures.psv"):
        for name in split_list(row["terms"]):
            term = term_of(name, load_lexicon().matcher, place)
            signatures[term] = Signature(term, row["disease"], split_list(row["names"]))
    return signatures
