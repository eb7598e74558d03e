"""Streamlit's options and secrets. They travel with the package, so no config.toml can change them."""

import secrets
import tomllib
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from copilot_app.operations.sign_in import AccessSettings
from kg_builder.runtime.paths import ASSETS

CALLBACK_PATH = "/oauth2callback"
_LOOPBACK_NAMES = ["localhost", "127.0.0.1", "::1"]


def streamlit_options(address: str, port: int, settings: AccessSettings) -> dict[str, Any]:
    options = dict(_flat(tomllib.loads((ASSETS / "pages" / "streamlit.toml").read_text(encoding="utf-8"))))
    # Without a list of hosts, a web site could point its own name at 127.0.0.1 and use the page.
    return options | {
        "server.address": address,
        "server.port": port,
        "server.allowedHosts": [*_LOOPBACK_NAMES, urlsplit(settings.url).hostname or address],
    }


def streamlit_secrets(settings: AccessSettings) -> dict[str, Any]:
    """Return what Streamlit's own login reads."""
    if settings.sign_in != "oidc":
        return {}
    auth = {
        "redirect_uri": settings.url.rstrip("/") + CALLBACK_PATH,
        "cookie_secret": secrets.token_hex(32),  # never stored, so a restart signs everyone out
        "client_id": settings.oidc_client_id,
        "client_secret": settings.oidc_client_secret,
        "server_metadata_url": settings.discovery_url,
        # Without this prompt the provider would unlock an idle browser for whoever sat down at it.
        "client_kwargs": {"scope": " ".join(settings.oidc_scopes), "prompt": "login"},
    }
    return {"auth": auth}


def _flat(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        yield from _flat(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]
