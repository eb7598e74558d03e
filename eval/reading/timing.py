"""How much processor time the reader takes, and whether that grows in step with the text."""

import statistics
import time

from eval.written.cases import DATA, read_cases
from kg_builder.reading.reader import Reader
from kg_builder.reading.types import MAX_CHARACTERS

_WORDS = 300
_CROWDED = ("denies no not without fever ", "no pain ", "red swollen hot ")


def time_reader(reader: Reader) -> dict[str, str]:
    words = " ".join(case.text for case in read_cases(DATA / "safety" / "tune.jsonl")).split(" ")
    notes = [" ".join(words[start : start + _WORDS]) for start in range(0, len(words) - _WORDS, _WORDS)]
    reader.prepare()
    reader.read(notes[0])

    def milliseconds(text: str) -> float:
        started = time.process_time()
        reader.read(text)
        return (time.process_time() - started) * 1000

    times = [milliseconds(note) for note in notes[1:]]
    figures = {
        "a 300-word note": f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms, n = {len(times)}"
    }
    long = "\n\n".join(notes * 20)
    for size in (MAX_CHARACTERS // 10, MAX_CHARACTERS // 2, MAX_CHARACTERS):
        figures[f"{size:,} characters"] = f"{milliseconds(long[:size]):,.0f} ms"
    slowest = max(milliseconds((piece * MAX_CHARACTERS)[:MAX_CHARACTERS]) for piece in _CROWDED)
    figures[f"{MAX_CHARACTERS:,} characters of nothing but cues and symptoms"] = f"at most {slowest:,.0f} ms"
    return figures
