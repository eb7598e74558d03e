"""The numbers that say how a case is weighed."""

from dataclasses import dataclass, fields

from kg_builder.packs.types import Pack
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.paths import ASSETS


@dataclass(frozen=True)
class Weights:
    """With every factor at 1 and every penalty at 0, the score is plain Bayes over the findings' hierarchy."""

    learned: bool = False  # the fitted network scores the case, and the factors and penalties below are not used
    # Factors on a log-likelihood ratio.
    prevalence: float = 1.0
    age: float = 1.0
    sex: float = 1.0
    symptom: float = 1.0
    sign: float = 1.0
    test: float = 1.0
    history: float = 1.0  # also family history, exposures, drugs and allergies
    presenting: float = 1.0
    past: float = 1.0
    possible: float = 0.5
    second_parent: float = 1.0  # a finding that is only implied, and not by the closest parent
    related: float = 1.0  # each of several related findings but the strongest
    other_form: float = 1.0  # the condition has the parent finding, but usually in another form
    absent: float = 1.0
    # Penalties.
    routine_negatives: float = 0.0  # how fast a note's negatives lose weight as their list grows
    unreported: float = 0.0  # the chance that a full note reports a symptom that is there
    fullness_slope: float = 1.0  # how sharply a note goes from brief to full as its findings grow
    no_usual_complaint: float = 0.0  # none of the condition's presenting complaints is there
    unexplained_complaint: float = 0.0  # the patient's presenting complaint is not among its findings
    time_course: float = 0.0
    # Further signals.
    picture_words: float = 0.0
    picture_meaning: float = 0.0
    records: float = 0.0
    # Calibration.
    temperature: float = 1.0
    temperature_growth: float = 0.0  # findings overlap, so many of them say less than their sum
    doubt: float = 0.0  # the share of probability that is spread by half the score
    outside_pack: float = 0.0  # the probability kept for other conditions when no finding is explained
    # Thresholds.
    good_probability: float = 0.5
    good_explained: float = 0.6
    scope_explained: float = 0.35
    emergency_share: float = 0.25
    urgent_share: float = 0.3
    cannot_miss_probability: float = 0.003  # has no effect, and is accepted because sites' packs may set it
    settled_probability: float = 0.9


_BESIDE_THE_NETWORK = {
    *("records", "scope_explained", "emergency_share", "urgent_share"),
    *("cannot_miss_probability", "settled_probability"),
}


def load_weights(pack: Pack) -> Weights:
    """The network scores a written pack. One that is measured on whole records, or sets a factor, keeps to Bayes."""
    known = [field.name for field in fields(Weights)]
    if unknown := sorted(set(pack.reasoning) - set(known)):
        raise InputError(f'{pack.name}/pack.yaml: "{unknown[0]}" is not a key of `reasoning`. Use {", ".join(known)}.')
    learned = pack.floor is None and pack.reasoning.keys() <= _BESIDE_THE_NETWORK
    return Weights(**{"learned": learned, **read_yaml(ASSETS / "reasoning.yaml")["weights"], **pack.reasoning})
