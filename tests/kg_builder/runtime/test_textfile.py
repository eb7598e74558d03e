"""Text is read however it was saved."""

import pytest

from kg_builder.runtime.errors import InputError
from kg_builder.runtime.textfile import decode_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["", "no", "T 38°C", "5 µg", "café", "“Ménière’s” – 2 ½ days\r\n"])
def test_a_short_note_comes_out_as_it_was_typed(text, encoding):
    assert decode_text(text.encode(encoding), "note") == text


@pytest.mark.parametrize("data", [b"\xff\xd8\xff\xe0\x00\x10JFIF", bytes(range(256)), b"cough\x00fevers", bytes(64)])
def test_a_binary_file_is_refused(data):
    with pytest.raises(InputError, match=r"^scan: this is a binary file"):
        decode_text(data, "scan")
