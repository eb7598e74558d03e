"""Write a pack as a workbook, with a row for each thing that a reviewer can correct."""

import io
from collections.abc import Iterator

from kg_builder.packs.conditions import FIELDS
from kg_builder.packs.overlay import KEYS, REMOVE
from kg_builder.packs.types import BANDS, PREVALENCES, Condition, Edge, Pack
from kg_builder.vocabulary.types import Vocabulary

FINDING = "finding"
WIDTHS = {
    **{"Category": 18, "Condition": 30, "Item": 15, "Finding": 36, "Value": 60, "Reviewer": 18, "Date": 12},
    **{"Origin": 28, "Condition id": 10, "Finding id": 10, "As exported": 10},
}
_GUIDE = (
    "Correct a Value on the Review sheet, and put your name under Reviewer. A name alone confirms the row as it is.",
    f"A finding's value is {', '.join(BANDS)}, a share such as 40%, or {REMOVE}.",
    f"To add a finding, add a row with Condition, the Item `{FINDING}`, a name from the Findings sheet and a Value.",
    "Write a Date as 2031-04-30, or leave it empty for the day of import. Leave the last three columns as they are.",
    "Import the workbook with: dxpilot kg import FILE",
)
_UNITS = (("y", 365.25), ("mo", 30.44), ("w", 7.0), ("d", 1.0), ("h", 1 / 24), ("min", 1 / 1440), ("s", 1 / 86400))


def _period(days: float) -> str:
    whole = (
        f"{round(days / size)}{unit}"
        for unit, size in _UNITS
        if abs(days / size - round(days / size)) < 1e-3 < days / size
    )
    return next(whole, f"{days:.3f}d") if days else "0"


def written(condition: Condition, key: str) -> str:
    """Return a key's value as a pack writes it."""
    value = getattr(condition, FIELDS[key][0])
    if key in ("age", "peak", "duration"):
        return "-".join(_period(end * (1 if key == "duration" else 365.25)) for end in value or ())
    if key == "prevalence":
        return next((name for name, share in PREVALENCES.items() if share == value), f"{value:.9f}".rstrip("0"))
    return "; ".join(value) if isinstance(value, tuple) else f"{value:g}" if isinstance(value, float) else str(value)


def written_frequency(edge: Edge) -> str:
    return edge.band if edge.frequency == BANDS[edge.band] else f"{edge.frequency * 100:.3g}%"


def _rows(condition: Condition, vocabulary: Vocabulary) -> Iterator[list[str]]:
    start = [condition.category, condition.name]
    for key in KEYS:
        value, origin = written(condition, key), condition.reviewed.get(key, condition.origin)
        yield [*start, key, "", value, "", "", str(origin), condition.id, "", value]
    for edge in condition.edges:
        name, value = vocabulary[edge.finding].name, written_frequency(edge)
        yield [*start, FINDING, name, value, "", "", str(edge.origin), condition.id, edge.finding, value]


def as_workbook(pack: Pack, vocabulary: Vocabulary) -> bytes:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font

    book = openpyxl.Workbook(write_only=True)
    review, findings, guide = (book.create_sheet(name) for name in ("Review", "Findings", "How to review"))
    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)

    def cell(text: str, heading: bool = False) -> object:
        text = ILLEGAL_CHARACTERS_RE.sub(" ", text)
        if not heading and len(text) <= WIDTHS["Value"] and not text.startswith("="):
            return text or None
        made = WriteOnlyCell(review, text)
        made.data_type = "s"  # never a formula
        made.alignment = wrapped
        if heading:
            made.font = bold
        return made

    for letter, width in zip("ABCDEFGHIJK", WIDTHS.values(), strict=True):
        review.column_dimensions[letter].width = width
    review.freeze_panes = "C2"
    review.append([cell(name, heading=True) for name in WIDTHS])
    count = 1
    for condition in pack.conditions.values():
        for row in _rows(condition, vocabulary):
            review.append([cell(text) for text in row])
            count += 1
    review.auto_filter.ref = f"A1:K{count}"
    findings.column_dimensions["A"].width = 60
    for finding in sorted(vocabulary.findings.values(), key=lambda finding: finding.name):
        findings.append([finding.name, finding.kind.replace("_", " ")])
    for line in (f"The {pack.name} pack, version {pack.version}. {pack.notice}", *_GUIDE):
        guide.append([line])
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
