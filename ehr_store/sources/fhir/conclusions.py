"""A report's conclusion, point by point. Without the report's name, a point reads as history or as an opinion."""

import re

from ehr_store.sources.fhir.resources import fhir_codes

# A name stays with its title or initial, by which de-identification knows it.
_FULL_STOP = r"(?<=\.)(?<!\b[A-Z]\.)(?<!\b(?i:dr|mr|ms|st|vs)\.)(?<!\b(?i:drs|mrs)\.)(?<!\b(?i:prof)\.)"
_BETWEEN_POINTS = re.compile(rf"(?:^|(?<=\.)\s+)\d\d?[.)]\s+|{_FULL_STOP}\s+(?=[A-Z])")

_BULLET = r"[ \t]*(?:[-*•]|\d\d?[.)])[ \t]+"
_WRAPPED_AT = 60
_SENTENCE_START = re.compile(r"[A-Z][a-z]+\b")
_UNFINISHED = re.compile(r"(?i)(,|\b(of|for|or|and|no|not|with|without|the|to|acute))$")
# It ends at another heading, or at a blank line before anything but a further point.
_IMPRESSION = re.compile(
    rf"(?ms)^[ \t]*(?i:impression|conclusion)s?[ \t]*(?::|$)\s*(.+?)(?=\n[ \t]*\n(?!\s*{_BULLET})|\n[A-Z][A-Z ]+:|\Z)"
)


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
    return _named_points(test, points_of(conclusion))


def _named_points(test: str, points: list[str]) -> str:
    return "\n".join(
        f"{known_name(test, point)}: {point}" if place == 0 or _finds_something(point) else point
        for place, point in enumerate(points)
    )


def named_report(test: str, report: str) -> str:
    """Head a scan's whole report with its name, which the text often lacks, and name the points of its impression."""
    if not re.search(fhir_codes()["scans"], test):
        return report

    def named(impression: re.Match[str]) -> str:
        items = _unwrapped(impression[1])
        if any(each.endswith(":") for each in items):  # as in "Negative for:", which the points would lose
            return impression[0]
        points = [point for item in items for point in points_of(item)]
        return "\n".join(
            ["Results:", _named_points(test, points)]
        )  # under "Impression" they would be a working diagnosis

    heading = "" if test.lower() in report.lower() else f"{test}\n"
    return heading + _IMPRESSION.sub(named, report.replace("\r\n", "\n"))


def _unwrapped(text: str) -> list[str]:
    """Join a line that was wrapped, but not two points, since the first one's "no" would reach the second."""
    items: list[str] = []
    before = ""
    for line in filter(None, map(str.strip, text.splitlines())):
        is_wrapped = len(before) >= _WRAPPED_AT and not _SENTENCE_START.match(line)
        goes_on = line[0].islower() or is_wrapped or _UNFINISHED.search(before)
        if items and goes_on and not re.match(_BULLET, line):
            items[-1] += f" {line}"
        else:
            items.append(re.sub(f"^{_BULLET}", "", line))
        before = line
    return items


def _finds_something(point: str) -> bool:
    """Under the test's name, "Otherwise normal" would undo the points before it."""
    return not (_says("no_result", point) or _says("normal", point))


def _says(kind: str, point: str) -> bool:
    return bool(re.search(rf"(?i)\b({'|'.join(fhir_codes()['point_words'][kind])})\b", point))
