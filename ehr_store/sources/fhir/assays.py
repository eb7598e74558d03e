"""Laboratory tests that answer yes or no. Their labels name diseases, which a negative result must not give."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ehr_store.sources.fhir.concepts import meaning_of
from ehr_store.sources.fhir.resources import fhir_codes
from ehr_store.sources.visits import Observation


def verdict_of(result: Observation) -> str:
    """Return "positive", "negative" or "unclear" if the whole value is a word for that. Else return ""."""
    return meaning_of({"text": result.value}, fhir_codes()["verdicts"])


def sort_assays(results: Sequence[Observation]) -> tuple[list[Observation], list[Observation]]:
    """Return those to read, in the reader's words, and those that do not count. An unknown positive is in both."""
    plain = [replace(each, name=_known_name(each.name), value=verdict_of(each)) for each in results]
    positive = {each.name for each in plain if each.value == "positive"}
    read, uncounted = [], []
    for given, result in zip(results, plain, strict=True):
        if result.value == "positive":
            read.append(result)
            if not _found(result):
                uncounted.append(given)
        elif result.value == "unclear" or any("negative" not in finding for finding in _found(result)):
            uncounted.append(given)
        elif result.name not in positive:  # no influenza B does not undo influenza A
            read.append(result)
    return read, uncounted


def _known_name(label: str) -> str:
    if re.search(fhir_codes()["immunity_tests"], label):
        return label
    return next((name for name, pattern in fhir_codes()["assays"].items() if re.search(pattern, label)), label)


def _found(result: Observation) -> list[str]:
    """Return what the reader would state. Of an assay that it does not know, a denied history is a misreading too."""
    from kg_builder.reading.reader import default_reader

    reader, is_known = default_reader(), result.name in fhir_codes()["assays"]
    reading = reader.read(f"Results:\n- {result.name}: {result.value}", near_matches=False)
    return [
        each.finding
        for each in reading.mentions
        if each.status != "absent" or (not is_known and reader.vocabulary[each.finding].kind == "history")
    ]
