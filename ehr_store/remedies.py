"""The ways out of a refused import or deletion, as the command and the page word them."""

from kg_builder.runtime.errors import Remedy

DATE_ORDER = Remedy("Pass --day-first or --month-first.", "Say which, under Options.")
DECIMAL_MARK = Remedy("Pass --decimal-comma or --decimal-point.", "Say which, under Options.")
UNREAD_COLUMNS = Remedy("--map reads one, and --dry-run shows how each is read.")
REPEATED_ID = Remedy(
    'If the ids are patients\', pass --map "COLUMN=patient"; if each file numbers its own rows, --map "COLUMN=ignore".',
    "If the ids are patients', have the column read as the patient's id; if each file numbers its rows, as dropped.",
)


def map_column(role: str) -> Remedy:
    return Remedy(f'Pass --map "COLUMN={role}".', f'Below, have a column read as "{role}".')
