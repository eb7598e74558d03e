"""Download one file, resuming where the last try stopped. Only explicit download commands call this."""

import hashlib
import os
import ssl
from pathlib import Path
from urllib.parse import urlsplit

from kg_builder.runtime.errors import DxPilotError


class Refused(DxPilotError):
    """The server will not give this file, so trying again is no use."""


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def trusted_certificates() -> ssl.SSLContext:
    """Trust the system's authorities, certifi's, and any that the usual variables name, such as a hospital's own."""
    import certifi

    context = ssl.create_default_context()  # reads SSL_CERT_FILE and SSL_CERT_DIR
    context.load_verify_locations(certifi.where())
    for variable in ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        if place := os.environ.get(variable):
            try:
                context.load_verify_locations(*((None, place) if Path(place).is_dir() else (place,)))
            except OSError as error:
                raise DxPilotError(f"{variable}: {place} holds no certificates. Correct or unset it.") from error
    return context


def download(
    url: str,
    target: Path,
    sha256: str | None = None,
) -> Path:
    """Save `url` as `target`, which appears only once it is whole and checked. A good `target` costs no request."""
    from filelock import FileLock

    partial = target.with_name(target.name + ".part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(f".{target.name}.lock")):
            if target.is_file() and sha256 in (None, sha256_of(target) if sha256 else None):
                return target
            # What an earlier run left may be of another version of the file, so it earns one fresh start.
            for _ in range(2 if partial.exists() else 1):
                _transfer(url, partial)
                if sha256 is None or sha256_of(partial) == sha256:
                    return partial.replace(target)
                partial.unlink()
    except OSError as error:
        cause = f"{error.strerror}. Free some space or choose another folder" if error.strerror else "it was cut short"
        raise DxPilotError(f"{target}: {cause}.") from error
    raise DxPilotError(f"{target.name}: the download does not match its checksum and was deleted. Try again later.")


def _transfer(url: str, partial: Path) -> None:
    """Use the hub's client, which resumes and honours Retry-After. This call of it sends no token and no telemetry."""
    import httpx2
    from huggingface_hub import set_client_factory
    from huggingface_hub.errors import HfHubHTTPError
    from huggingface_hub.file_download import http_get

    set_client_factory(lambda: httpx2.Client(verify=trusted_certificates(), follow_redirects=True))
    host = urlsplit(url).hostname or url
    try:
        with partial.open("ab") as file:
            headers = {"Accept-Encoding": "identity"}
            http_get(url, file, resume_size=file.tell(), headers=headers, displayed_filename=partial.stem)
        return
    except HfHubHTTPError as error:
        status = error.response.status_code
        failure = f"HTTP {status}"
        if status == 416:
            partial.unlink()
        elif status < 500 and status not in (408, 429):
            raise Refused(f"{host} refused {partial.stem} ({failure}).") from error
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:  # the last two are a bad proxy setting
        failure = str(error) or type(error).__name__
    raise DxPilotError(
        f"{partial.stem} could not be downloaded from {host} ({failure}). "
        "Check the connection and any proxy, and run the command again: it resumes."
    )
