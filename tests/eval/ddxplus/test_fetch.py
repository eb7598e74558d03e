import hashlib
import io
import zipfile

import pytest

from eval.ddxplus.fetch import fetch_release
from kg_builder.runtime.errors import DxPilotError
from tests.loopback import file_server

TABLE, JSON = b"AGE,SEX\n" * 200, b'{"a": {}}' * 100
FILES = {"t.zip": (1, hashlib.sha256(TABLE).hexdigest()), "e.json": (2, hashlib.sha256(JSON).hexdigest())}


def zipped(content):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("table"), content)
    return buffer.getvalue()


def fetch(folder, archive, cuts=0):
    with file_server({"/1": archive, "/2": JSON}, cuts) as (address, requests):
        fetch_release(folder, address, FILES)
    return requests


def test_a_cut_download_resumes_and_a_good_one_is_not_repeated(tmp_path, quick_downloads):
    archive = zipped(TABLE)
    assert fetch(tmp_path, archive, cuts=1) == [("/1", 0), ("/1", len(archive) // 2), ("/2", 0)]
    assert (tmp_path / "t.zip").read_bytes() == archive and (tmp_path / "e.json").read_bytes() == JSON
    assert fetch(tmp_path, archive) == []


@pytest.mark.parametrize("archive", [zipped(b"other"), b"not a zip"])
def test_a_wrong_file_is_deleted(tmp_path, archive):
    with pytest.raises(DxPilotError, match="checksum"):
        fetch(tmp_path, archive)
    assert list(tmp_path.glob("t.zip*")) == []
