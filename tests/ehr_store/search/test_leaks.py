"""Chroma writes uncleared memory to its files. Every patient here is invented."""

import ctypes
import io

import numpy as np
import openpyxl

from ehr_store.importing.importer import preview
from tests.ehr_store.helpers import all_bytes, delete_patients, load, run, table

TRACES = (b"Okonkwo", b"900123", b"Larch Avenue")
NOTE = "Mrs Okonkwo (07700 900123) of 14 Larch Avenue has a cough."


def workbook(round_):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["MRN", "Patient Name", "Clinical Notes", "Diagnosis"])
    book.active.append([f"0041234{round_}", "Margaret Okonkwo", f"{NOTE} Day {round_}.", "Pneumonia"])
    book.active.append(["00598812", "Rhys Lyle", "Breathless.", "PE"])
    book.save(file)
    return file.getvalue()


def litter_the_heap():
    """Leave the note in freed memory of every size, as a long-running server does."""
    libc = ctypes.CDLL(None)
    libc.malloc.restype, libc.free.argtypes = ctypes.c_void_p, [ctypes.c_void_p]
    sizes = [size for size in (400, 4000, 120_000, 170_000) for _ in range(40)]
    blocks = [(libc.malloc(size), size) for size in sizes]
    for block, size in blocks:
        ctypes.memmove(block, NOTE.encode() * (size // len(NOTE) + 1), size)
    for block, _ in blocks:
        libc.free(block)


def test_no_byte_of_the_home_folder_has_an_identifier_or_a_deleted_vector(store, home):
    for round_ in range(9):
        content = workbook(round_)
        preview([("visits.xlsx", content)])
        litter_the_heap()
        load(store, content, "visits.xlsx")
        assert not any(trace in all_bytes(home) for trace in TRACES)
        rows = store.database.read("SELECT note_vector FROM records WHERE diagnosis = 'Pneumonia'")
        vectors = [np.frombuffer(vector, np.float16).astype(np.float32).tobytes() for (vector,) in rows if vector]
        assert all(vector in all_bytes(home) for vector in vectors)
        litter_the_heap()
        assert delete_patients(store, [f"0041234{round_}"]) == 1
        written = all_bytes(home)
        assert any(store.index.folder.glob("*/*/data_level0.bin"))
        assert not any(trace in written for trace in (*TRACES, *(vector[64:128] for vector in vectors)))


def test_the_working_folder_is_never_read(store, tmp_path):
    """Chroma's import looks there for `.env`, which fails under `sudo -u` in another user's folder."""
    (tmp_path / ".env").write_bytes(b"CHROMA_SERVER_HTTP_PORT=\xff none")
    assert run("import", table(tmp_path / "visits.csv", 2), cwd=tmp_path).returncode == 0
