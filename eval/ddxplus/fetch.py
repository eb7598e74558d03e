"""Download the DDXPlus release (Fansi Tchango et al. 2022, CC BY 4.0) from figshare."""

import hashlib
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from kg_builder.runtime.download import download
from kg_builder.runtime.errors import DxPilotError

SOURCE = "https://ndownloader.figshare.com/files"
# Each file's id and SHA-256. A zip's is that of the table inside, as others publish it: it was not checked by download.
FILES = {
    "release_conditions.json": (62561569, "56edf4682d8e86a4209fc3a33932e50ce03d1cc1fecc326c26d5ef8fa5c24890"),
    "release_evidences.json": (40278013, "281c78b044ae60514e28ecc9052d08a8225dd3e2db3f00f8788b99c47b05e0c0"),
    "release_test_patients.zip": (40278016, "f7ac3eae934c85780fc9b109a6cac5771540619a02690bee6fc0ab402baec186"),
    "release_validate_patients.zip": (40278022, "b84733533bff01daa1d47d27a0cd4d684bb54a0fc20d80aaee1250ff8ff989ed"),
    "release_train_patients.zip": (40278019, "93933e9a9a7a00d618a931deda7767485af299fe4635bf189a7c63b510e8b172"),
}


def fetch_release(folder: Path, source: str = SOURCE, files: Mapping[str, tuple[int, str]] = FILES) -> None:
    """Get what is missing or damaged. A file takes its name only once it has been checked."""
    for name, (number, digest) in files.items():
        url, target = f"{source}/{number}", folder / name
        if target.suffix != ".zip":
            download(url, target, digest)
        elif not _holds(target, digest):
            unchecked = download(url, folder / f"{name}.unchecked")
            if not _holds(unchecked, digest):
                unchecked.unlink()
                raise DxPilotError(
                    f"{name}: the download does not match its checksum and was deleted. Try again later."
                )
            unchecked.replace(target)


def _holds(archive: Path, digest: str) -> bool:
    try:
        with zipfile.ZipFile(archive) as files, files.open(max(files.infolist(), key=lambda f: f.file_size)) as table:
            return hashlib.file_digest(table, "sha256").hexdigest() == digest  # type: ignore[call-overload]
    except (OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        return False
