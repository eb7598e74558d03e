"""An entry of the rare list. It has no probability: how common these diseases are is not known well enough."""

from dataclasses import asdict, dataclass


@dataclass(frozen=True)
class Feature:
    id: str  # of an HPO term
    name: str
    note: str = ""  # for the clinician: "partly: it has long fingers", "denied, but very frequent in it"

    def __str__(self) -> str:
        return f"{self.name} ({self.note})" if self.note else self.name


@dataclass(frozen=True)
class RareDisease:
    id: str  # ORPHA:558
    name: str
    matched: tuple[Feature, ...]  # the patient's features that it explains, the most telling first
    unmatched: tuple[Feature, ...]  # those that it does not explain, and its usual features that were denied
    look_for: tuple[Feature, ...]  # its usual features that are still unknown, the most telling first

    def as_json(self) -> dict[str, object]:
        return {key: list(value) if isinstance(value, tuple) else value for key, value in asdict(self).items()}
