"""Read cells as people and spreadsheets spell them."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from functools import cache, lru_cache

from ehr_store.remedies import DECIMAL_MARK
from ehr_store.sources.visits import BadRow
from kg_builder.reading.types import Sex
from kg_builder.runtime.datafiles import read_table, split_list
from kg_builder.runtime.paths import ASSETS

OLDEST_YEARS = 125
_YEARS_PER = {"y": 1.0, "m": 1 / 12, "w": 7 / 365.25, "d": 1 / 365.25}
_UNIT_UNDER = {"12": "m", "52": "w", "7": "d", "365": "d"}  # 6/12 is six months
_AGE_PART = re.compile(
    r"(\d+(?:[.,]\d+)?) ?-?(y(?:ears?|rs?|/?o|\.o\.?)?|m(?:onths?|ths?|os?)?|w(?:eeks?|ks?)?|d(?:ays?)?)?"
)
_NUMBER = re.compile(
    r"[<>≤≥~]?=? ?([-+]?(?:\d[\d.,' ]*\d|\d|[.,]\d+))(?:e([-+]?\d{1,2}))? ?([^\d\s/.,:-].*|/[a-z].*)?", re.I
)
_NO_BIRTH_DATE = (date(1899, 12, 30), date(1899, 12, 31), date(1900, 1, 1))  # what databases write for none
_UNSTATED = datetime(4, 7, 15)  # a date without its day is mid-month, and one without its year is none


@lru_cache(maxsize=16384)
def words_of(text: str) -> str:
    """Reduce a column's name or a short value to lower-case words: `PatientID` and `patient_id` are one."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", plain).lower()))


@cache
def _spellings() -> Mapping[str, str]:
    rows = read_table(ASSETS / "records" / "values.psv")
    return {f"{row['kind']} {word}": row["meaning"] for _, row in rows for word in split_list(row["spellings"])}


def _meaning(kind: str, cell: str) -> str | None:
    return _spellings().get(f"{kind} {unicodedata.normalize('NFKC', cell).lower()}") if len(cell) < 30 else None


def is_blank(cell: str) -> bool:
    return not cell or _meaning("blank", cell) is not None


def read_sex(cell: str) -> Sex | None:
    meaning = _meaning("sex", cell.rstrip("."))
    return "male" if meaning == "male" else "female" if meaning == "female" else None


def is_sex(cell: str) -> bool:
    return _meaning("sex", cell.rstrip(".")) is not None


def read_answer(cell: str) -> bool | None:
    meaning = _meaning("answer", re.sub(r"(?<=^[01])[.,]0+$", "", cell))
    return None if meaning is None else meaning == "yes"


@lru_cache(maxsize=4096)
def read_age_years(cell: str, unit: str = "y") -> float | None:
    """Read `45`, `45,5`, `6 months`, `6/12`, `2y 3m`, `90+` or the middle of a band such as `40-49`."""
    if is_blank(cell):
        return None
    text = re.sub(r"[ -]*\bold$|^aged? ", "", unicodedata.normalize("NFKC", cell).lower())
    if band := re.fullmatch(r"\[?(\d{1,3}) ?(?:-|–|to) ?(\d{1,3})\)?(?: ?y\w*)?", text):
        years = (int(band[1]) + int(band[2])) / 2 * _YEARS_PER[unit]
    elif short := re.fullmatch(r"(\d{1,2}) ?/ ?(12|52|7|365)", text):
        years = int(short[1]) * _YEARS_PER[_UNIT_UNDER[short[2]]]
    elif re.fullmatch(r"(>|over|above) ?89.*", text):
        years = 90.0
    elif re.fullmatch(r"(<|under) ?1(?: ?y\w*)?", text):
        years = 0.5
    elif (parts := _AGE_PART.findall(text)) and not _AGE_PART.sub("", text).strip(" +>=≥"):
        years = sum(float(n.replace(",", ".")) * _YEARS_PER[(word or unit)[0]] for n, word in parts)
        years = -1 if len(parts) > 1 and not all(word for _, word in parts) else years
    else:
        years = -1
    if not 0 <= years <= OLDEST_YEARS:
        raise BadRow(f"the age is not between 0 and {OLDEST_YEARS} years.")
    return years


def read_number(cell: str, decimal_comma: bool | None, column: str) -> tuple[float, str] | None:
    """Return a number and the unit after it. `1,234` is a bad row unless the file shows which mark is decimal."""
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", cell).replace("−", "-"))
    if not found:
        return None
    digits = re.sub(r"[' ]", "", found[1])
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}[.,]\d{3}", digits):
        if decimal_comma is None and "," in digits:
            raise BadRow(f'a comma in "{column}" could mark decimals or thousands.', DECIMAL_MARK)
        mark = "," if decimal_comma else "."
    else:
        mark = max(".,", key=digits.rfind)
        mark = mark if digits.count(mark) == 1 else "none"
    try:
        whole, _, fraction = digits.partition(mark)
        return float(f"{re.sub('[.,]', '', whole)}.{fraction or 0}e{found[2] or 0}"), (found[3] or "").strip()
    except ValueError:
        return None


@lru_cache(maxsize=4096)
def read_dates(cell: str) -> tuple[date | None, date | None]:
    """Return a date as it reads with the day first and with the month first. Most spellings give the same twice."""
    from dateutil.parser import parse

    text = unicodedata.normalize("NFKC", cell).strip()[:60]
    if plain := re.fullmatch(r"(-?\d+)(?:[.,]\d+)?", text):
        return (found := _from_number(plain[1])), found
    try:
        read = parse(text, default=_UNSTATED, ignoretz=True)
    except (ValueError, ArithmeticError):
        return None, None
    year = read.year - 100 if read.year > date.today().year and str(read.year) not in text else read.year
    if either := re.search(r"(?<![\d./-])(\d\d?)[./ -]+(\d\d?)[./ -]+\d", text):
        return _date(year, either[2], either[1]), _date(year, either[1], either[2])
    return (found := _date(year, read.month, read.day)), found


def either_way(cell: str) -> str:
    """Spell a date so that it is the same whichever of its day and month was written first."""
    found = next(filter(None, read_dates(cell)), None)
    return f"{found.year} {sorted((found.month, found.day))}" if found else cell


def _from_number(digits: str) -> date | None:
    number = int(digits[:15])
    if len(digits) in (8, 12, 14) and (found := _date(digits[:4], digits[4:6], digits[6:8])):
        return found
    if 1880 <= number <= 2100:
        return date(number, 7, 1)
    if 0 < number < 80_000:  # a spreadsheet's count of days
        return date(1899, 12, 30) + timedelta(days=number)
    if 1e6 < abs(number) < 5e12:
        return date(1970, 1, 1) + timedelta(seconds=number if abs(number) < 5e9 else number // 1000)
    return None


def _date(year: int | str, month: int | str, day: int | str) -> date | None:
    try:
        return date(int(year), int(month), int(day)) if 1880 <= int(year) <= 2200 else None
    except (ValueError, OverflowError):
        return None


def age_between(born: date | None, seen: date | None) -> float | None:
    if not born or not seen or born in _NO_BIRTH_DATE:
        return None
    years = seen.year - born.year - ((seen.month, seen.day) < (born.month, born.day))
    if not 0 <= years <= OLDEST_YEARS:
        raise BadRow(f"the birth date and the visit's date give no age between 0 and {OLDEST_YEARS} years.")
    return float(years) if years >= 2 else (seen - born).days / 365.25
