"""The `[access]` settings: how people sign in, the role that each has, and when a sign-in lapses."""

import ipaddress
import re
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import Field

from kg_builder.runtime.errors import InputError
from kg_builder.runtime.settings import Names, Section, load_section

Role = Literal["clinician", "administrator"]
GROUP = "group:"

_NAME_LENGTH = 256


class AccessSettings(Section):
    sign_in: Literal["none", "oidc", "proxy"] = "none"
    url: str = ""  # where browsers find DxPilot
    administrators: Names = ()  # names, and groups as "group:NAME"
    clinicians: Names = ()  # the same; empty admits everyone who signs in
    idle_minutes: float = Field(15.0, ge=0, le=1440)
    oidc_issuer: str = ""
    oidc_client_id: str = ""
    oidc_client_secret: str = Field("", repr=False)
    oidc_scopes: Names = ("openid", "email", "profile")
    oidc_name_claim: str = "email"
    oidc_groups_claim: str = "groups"
    proxy_user_header: str = "X-Forwarded-User"
    proxy_groups_header: str = ""  # off unless named, since a proxy that does not set it would pass on a browser's own
    proxy_sign_out_url: str = ""

    @property
    def sign_out_url(self) -> str:
        """Where a browser must go to end its session with the proxy, if anywhere."""
        return self.proxy_sign_out_url if self.sign_in == "proxy" else ""

    @property
    def discovery_url(self) -> str:
        return f"{self.oidc_issuer.rstrip('/')}/.well-known/openid-configuration"


@dataclass(frozen=True)
class User:
    name: str
    role: Role

    def may(self, role: Role) -> bool:
        return self.role in (role, "administrator")


LOCAL = User("local", "administrator")  # without sign-in, whoever sits at the machine


class NotAdmitted(InputError):
    """Someone who may not use DxPilot. `name` is empty if nobody vouched for them."""

    def __init__(self, message: str, name: str = "") -> None:
        super().__init__(message)
        self.name = name


def access_settings() -> AccessSettings:
    settings = load_section("access", AccessSettings)
    mode = settings.sign_in
    if mode == "none":
        # Else a site that forgot one line would make every visitor an administrator.
        for key in ("url", "administrators", "clinicians", "oidc_issuer"):
            if getattr(settings, key):
                raise InputError(f'The setting access.{key} needs sign-in. Set access.sign_in to "oidc" or "proxy".')
        return settings
    oidc = ("oidc_issuer", "oidc_client_id", "oidc_client_secret", "oidc_name_claim")
    for key in ("url", *(oidc if mode == "oidc" else ("proxy_user_header",))):
        if not getattr(settings, key):
            raise InputError(f'The setting access.{key} is needed when access.sign_in is "{mode}".')
    _check_url(settings.url, "url", with_path=False)
    if mode == "oidc":
        _check_url(settings.oidc_issuer, "oidc_issuer", with_path=True)
        if "openid" not in settings.oidc_scopes:
            raise InputError("The setting access.oidc_scopes must include openid.")
    elif settings.proxy_sign_out_url and not re.match(r"/(?![/\\])", settings.proxy_sign_out_url):
        _check_url(settings.proxy_sign_out_url, "proxy_sign_out_url", with_path=True)
    for key in ("proxy_user_header", "proxy_groups_header"):
        if not re.fullmatch(r"[A-Za-z0-9-]*", getattr(settings, key)):
            raise InputError(f"The setting access.{key} must be a header's name, such as X-Forwarded-User.")
    return settings


def _check_url(url: str, key: str, *, with_path: bool) -> None:
    try:
        parts = urlsplit(url)
        secure = parts.scheme == "https" or (parts.scheme == "http" and is_loopback(parts.hostname or ""))
        bare = not (parts.path.strip("/") or parts.query or parts.fragment)
        if secure and parts.hostname and parts.port != 0 and (with_path or bare):
            return
    except ValueError:
        pass
    form = "https://host/path" if with_path else "https://host, with no path"
    raise InputError(f"The setting access.{key} must look like {form}. Plain http is only for loopback.")


def is_loopback(address: str) -> bool:
    try:
        return address == "localhost" or ipaddress.ip_address(address).is_loopback
    except ValueError:
        return False


def check_listening(address: str, settings: AccessSettings) -> None:
    """Refuse an address at which someone could use DxPilot without signing in."""
    if is_loopback(address) or settings.sign_in == "oidc":
        return
    if settings.sign_in == "proxy":
        raise InputError(
            f"--address {address}: other machines could send the proxy's header themselves. "
            "Use 127.0.0.1, with the proxy on this machine."
        )
    raise InputError(
        f"--address {address}: other machines could reach this, and there is no sign-in. "
        "Use 127.0.0.1, or set access.sign_in."
    )


def from_claims(claims: Mapping[str, Any], settings: AccessSettings) -> User:
    """Return the user that an ID token describes."""
    name, groups = claims.get(settings.oidc_name_claim), claims.get(settings.oidc_groups_claim)
    if not isinstance(name, str) or not name.strip():
        raise NotAdmitted(
            f"The identity provider sent no {settings.oidc_name_claim}. "
            "Ask an administrator to check the setting access.oidc_name_claim."
        )
    if settings.oidc_name_claim == "email" and claims.get("email_verified") in (False, "false"):
        raise NotAdmitted("Your email address is not verified. Verify it with the identity provider.")
    return _admit(name, map(str, groups) if isinstance(groups, list | tuple) else [str(groups or "")], settings)


def from_headers(header: Callable[[str], list[str]], settings: AccessSettings) -> User:
    """Return the user that the proxy names. `header` gives every value of a header."""
    names = header(settings.proxy_user_header)
    if len(names) != 1 or not names[0].strip():
        raise NotAdmitted(f"The proxy did not say who you are. Open DxPilot at {settings.url}.")
    groups = header(settings.proxy_groups_header) if settings.proxy_groups_header else []
    return _admit(names[0], groups[0].split(",") if len(groups) == 1 else [], settings)


def _admit(name: str, groups: Iterable[str], settings: AccessSettings) -> User:
    name = name.strip().lower()  # directories ignore case, and one person must not become two
    if len(name) > _NAME_LENGTH or name == LOCAL.name or name.startswith(GROUP):
        raise NotAdmitted("DxPilot cannot use this account's name. Sign in with another.")
    known_as = {name, *(GROUP + group.strip().lower() for group in groups)}

    def among(listed: tuple[str, ...]) -> bool:
        return any(entry.strip().lower() in known_as for entry in listed)

    if among(settings.administrators):
        return User(name, "administrator")
    if among(settings.clinicians) or not settings.clinicians:
        return User(name, "clinician")
    raise NotAdmitted(f"{name} may not use DxPilot. Ask an administrator for access.", name)


@dataclass(frozen=True)
class SignIn:
    key: str  # differs for each time that someone signs in
    made_at: float


class Attendance:
    """When each sign-in was last used. One that has lapsed or ended stays so: only a new one gets in again."""

    def __init__(self, idle_s: float, clock: Callable[[], float] = time.time) -> None:
        self._idle_s, self._clock = idle_s or float("inf"), clock
        self._used_at: dict[SignIn, float | None] = {}
        self._lock = threading.Lock()

    def is_live(self, sign_in: SignIn) -> bool:
        used_at = self._used_at.get(sign_in, sign_in.made_at)
        return used_at is not None and self._clock() - used_at < self._idle_s

    def use(self, sign_in: SignIn) -> bool:
        """Keep a live sign-in live. Return whether this is its first use."""
        with self._lock:
            if not self.is_live(sign_in):
                return False
            first = sign_in not in self._used_at
            if first:  # forget those that their own age now keeps out
                oldest = self._clock() - self._idle_s
                self._used_at = {s: at for s, at in self._used_at.items() if max(s.made_at, at or 0) > oldest}
            self._used_at[sign_in] = self._clock()
            return first

    def end(self, sign_in: SignIn) -> bool:
        """Return whether it had been in use until now."""
        with self._lock:
            in_use = self._used_at.get(sign_in) is not None
            self._used_at[sign_in] = None
            return in_use
