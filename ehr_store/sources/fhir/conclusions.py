"""A report's conclusion, point by point. Without the report's name, a point reads as history or as an opinion."""

import re

from ehr_store.sources.fhir.resources import fhir_codes

# A name stays with its title or initial, by which de-identification knows it.
_FULL_STOP = r"(?<=\.)(?<!\b[A-Z]\.)(?<!\b(?i:dr|mr|ms|st|vs)\.)(?<!\b(?i:drs|mrs)\.)(?<!\b(?i:prof)\.)"
_BETWEEN_POINTS = re.compile(rf"(?:^|(?<=\.)\s+)\d\d?[.)]\s+|{_FULL_STOP}\s+(?=[A-Z])")


def points_of(conclusion: str) -> list[str]:
    return list(filter(None, _BETWEEN_POINTS.split(conclusion)))


def known_name(test: str, point: str) -> str:
    """Return the test's name as the reader knows it, unless the point may be no result of this test."""
    if _says("no_result", point):
        return test
    return next((name for name, pattern in fhir_codes()["report_names"].items() if re.search(pattern, test)), test)


def named_conclusion(test: str, conclusion: str) -> str:
    """Name the test before the first point, and in a scan's report before each later one that finds something."""
    if not conclusion or test.lower() in conclusion.lower():
        return conclusion
    if not re.search(fhir_codes()["scans"], test):
        return f"{test}: {conclusion}"
    return "\n".join(
        f"{known_name(test, point)}: {point}" if place == 0 or _finds_something(point) else point
        for place, point in enumerate(points_of(conclusion))
    )


def _finds_something(point: str) -> bool:
    """Under the test's name, "Otherwise normal" would undo the points before it."""
    return not (_says("no_result", point) or _says("normal", point))


def _says(kind: str, point: str) -> bool:
    return bool(re.search(rf"(?i)\b({'|'.join(fhir_codes()['point_words'][kind])})\b", point))
