"""The parts of a GA4GH phenopacket that make a case, in versions 1 and 2 of its schema."""

import re
from datetime import datetime
from typing import Annotated

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, StringConstraints, model_validator
from pydantic.alias_generators import to_camel

from kg_builder.reading.types import Patient, Sex

_MOST_FEATURES = 300
_DURATION = r"^P(?:(\d{1,3})Y)?(?:(\d{1,4})M)?(?:(\d{1,4})W)?(?:(\d{1,5})D)?(?:T[\d.HMS]+)?$"
_DAYS_A_YEAR = 365.25
_YEARS = (1, 1 / 12, 7 / _DAYS_A_YEAR, 1 / _DAYS_A_YEAR)  # in each part of a duration
_OLDEST = 125
_SEXES: dict[str, Sex] = {"MALE": "male", "FEMALE": "female"}

_Duration = Annotated[str, StringConstraints(pattern=_DURATION)]


class _Message(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: object) -> object:
        """In the schema's JSON, null stands for a field that is not set."""
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given


class OntologyClass(_Message):
    id: str = Field(max_length=100)
    label: str = Field("", max_length=300)


class PhenotypicFeature(_Message):
    type: OntologyClass
    excluded: bool = Field(False, validation_alias=AliasChoices("excluded", "negated"))
    resolution: dict[str, object] | None = None


class Age(_Message):
    duration: _Duration = Field(validation_alias=AliasChoices("iso8601duration", "age"))

    @property
    def years(self) -> float:
        parts = re.findall(_DURATION, self.duration)[0]
        return sum(int(count or 0) * years for count, years in zip(parts, _YEARS, strict=True))


class TimeElement(_Message):
    age: Age | None = None
    age_range: object = None
    gestational_age: object = None
    timestamp: datetime | None = None


class VitalStatus(_Message):
    status: str | int = ""


class Individual(_Message):
    id: str = Field("", max_length=100)
    sex: str = Field("", max_length=100)
    date_of_birth: datetime | None = None
    time_at_last_encounter: TimeElement = TimeElement()
    age_at_collection: Age | None = None
    vital_status: VitalStatus = VitalStatus()

    @property
    def has_died(self) -> bool:
        return self.vital_status.status in ("DECEASED", 2)

    @property
    def patient(self) -> Patient:
        years = self._years()
        return Patient(years if years is not None and 0 <= years <= _OLDEST else None, _SEXES.get(self.sex.upper()))

    @property
    def has_unreadable_sex(self) -> bool:
        return self.sex.upper() not in (*_SEXES, "OTHER_SEX", "UNKNOWN_SEX", "")

    @property
    def unread_age(self) -> list[str]:
        """Name what was given in place of an age that can be used."""
        if self.patient.age_years is not None:
            return []
        if self._years() is not None:
            return ["an impossible age"]
        seen = self.time_at_last_encounter
        given = {
            "a date of birth with no date of encounter": self.date_of_birth,
            "a range of ages": seen.age_range,
            "a gestational age": seen.gestational_age,
        }
        return [name for name, value in given.items() if value]

    def _years(self) -> float | None:
        seen = self.time_at_last_encounter
        if age := seen.age or self.age_at_collection:
            return age.years
        if seen.timestamp and self.date_of_birth:
            return (seen.timestamp.date() - self.date_of_birth.date()).days / _DAYS_A_YEAR
        return None


class Phenopacket(_Message):
    subject: Individual = Individual.model_validate({})
    phenotypic_features: list[PhenotypicFeature] = Field([], max_length=_MOST_FEATURES)
    measurements: list[object] = []
    diseases: list[object] = []
    interpretations: list[object] = []
    medical_actions: list[object] = []
    biosamples: list[object] = []


class Document(Phenopacket):
    """A phenopacket, a family or a cohort."""

    proband: Phenopacket | None = None
    members: list[object] = []
