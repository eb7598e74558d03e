"""Check the token with which an EHR signs each CDS Hooks call."""

import json
import time
from functools import lru_cache
from pathlib import Path

import httpx
from joserfc import jws, jwt
from joserfc.errors import JoseError
from joserfc.jwk import KeySet

from copilot_app.service.fhir_connection import http_client
from copilot_app.service.settings import EhrSystem, ehr_settings
from kg_builder.runtime.errors import DxPilotError

_ALGORITHMS = ["ES256", "ES384", "ES512", "RS256", "RS384", "RS512", "PS256", "PS384"]  # never none, or a shared secret
_KEYS_KEPT_S = 300
_LEEWAY_S = 30
_LONGEST_LIFE_S = 3600

_seen: dict[tuple[str, str], float] = {}  # each token's issuer and id, until it expires


class BadToken(Exception):
    """Its message names the cause."""


def signer(token: str, audience: str) -> EhrSystem:
    """Return the listed EHR that signed a token for this address. The token's own `jku` is never followed."""
    try:
        issuer = json.loads(jws.extract_compact(token.encode()).payload)["iss"]
        system = next(
            (s for s in ehr_settings().systems if s.cds_keys and s.cds_issuer and s.cds_issuer == issuer), None
        )
        if system is None:
            raise BadToken("The token's issuer is not one that this site lists.")
        claims = jwt.decode(token, _keys(system.cds_keys, int(time.time() // _KEYS_KEPT_S)), _ALGORITHMS).claims
        jwt.JWTClaimsRegistry(
            leeway=_LEEWAY_S,
            aud={"essential": True, "value": audience},
            exp={"essential": True},
            iat={"essential": True},
            jti={"essential": True},
        ).validate(claims)
    except JoseError as error:
        hint = f" Its audience must be {audience}." if getattr(error, "claim", "") == "aud" else ""
        raise BadToken(f"The token is not valid ({error.error}).{hint}") from error
    except (ValueError, LookupError, TypeError) as error:
        raise BadToken("Send the EHR's signed token as `Authorization: Bearer TOKEN`.") from error
    _use_once(issuer, str(claims["jti"]), claims["exp"])
    return system


def _use_once(issuer: str, token_id: str, expires: float) -> None:
    now = time.time()
    if expires > now + _LONGEST_LIFE_S + _LEEWAY_S:
        raise BadToken("The token lasts over an hour.")
    for key, until in list(_seen.items()):
        if until + _LEEWAY_S < now:
            _seen.pop(key, None)
    if (issuer, token_id) in _seen:
        raise BadToken("The token was used before.")
    _seen[issuer, token_id] = expires


@lru_cache(maxsize=16)
def _keys(place: str, _period: int) -> KeySet:
    try:
        content = http_client().get(place).raise_for_status().content if "://" in place else Path(place).read_bytes()
        return KeySet.import_key_set(json.loads(content))
    except (httpx.HTTPError, OSError, JoseError, ValueError, LookupError, TypeError) as error:
        raise DxPilotError("The EHR's public keys could not be read. Check cds_keys in [[ehr.systems]].") from error
