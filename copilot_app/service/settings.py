"""The `[api]` and `[ehr]` sections of the settings."""

from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, field_validator

from copilot_app.operations.sign_in import is_loopback
from kg_builder.runtime.settings import Section, load_section


class ApiSettings(Section):
    workers: int = Field(1, ge=1, le=64)  # 1 assesses in the server's own process
    requests_per_minute: int = Field(3000, ge=1)  # for each caller
    request_megabytes: float = Field(10.0, gt=0, le=200)


def is_secure(url: str) -> bool:
    parts = urlsplit(url)
    return bool(parts.hostname) and (
        parts.scheme == "https" or (parts.scheme == "http" and is_loopback(parts.hostname or ""))
    )


class EhrSystem(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    fhir_url: str
    client_id: str = ""  # turns SMART launch on
    client_secret: str = Field("", repr=False)
    cds_issuer: str = ""  # turns CDS Hooks on: the `iss` of the EHR's tokens
    cds_keys: str = ""  # its public keys: the address or the path of a JWK set

    @field_validator("fhir_url")
    @classmethod
    def _base(cls, url: str) -> str:
        if not is_secure(url):
            raise ValueError("fhir_url must start with https://. Plain http is only for loopback")
        return url.rstrip("/")

    @field_validator("cds_keys")
    @classmethod
    def _keys(cls, place: str) -> str:
        if "://" in place and not is_secure(place):
            raise ValueError("cds_keys must be a path, or start with https://")
        return place


class EhrSettings(Section):
    systems: tuple[EhrSystem, ...] = ()
    timeout_s: float = Field(15.0, ge=0.1, le=300)  # for reading one chart


def api_settings() -> ApiSettings:
    return load_section("api", ApiSettings)


def ehr_settings() -> EhrSettings:
    return load_section("ehr", EhrSettings)
