"""The ways out of a refused import or deletion, as the command and the page word them."""

from kg_builder.runtime.errors import Remedy

DATE_ORDER = Remedy("Pass --day-first or --month-first.", "Say which, under Options.")
DECIMAL_MARK = Remedy("Pass --decimal-comma or --decimal-point.", "Say which, under Options.")
UNREAD_COLUMNS = Remedy("--map reads one, and --dry-run shows how each is read.")
REPEATED_ID = Remedy(
    'If the ids are patients\', pass --map "COLUMN=patient"; if each file numbers its own rows, --map "COLUMN=ignore".',
    "If the ids are patients', have the column read as the patient's id; if each file numbers its rows, as dropped.",
)
OTHER_PEOPLE = Remedy(
    "If they are other people, pass --source NAME to keep both. If they are corrections, pass --replace.",
    "If they are other people, name their source under Options to keep both. If they are corrections, allow replacing.",
)
SHARED_PATIENT_ID = Remedy(
    "If this is another person, import the row apart with --source NAME. If not, pass --replace.",
    "If this is another person, import the row apart and name its source under Options. If not, allow replacing.",
)
NUMBERED_AFRESH = Remedy(
    "If the sheet is numbered afresh, they are other people: it needs --source NAME, after `dxpilot records undo`.",
    "If the sheet is numbered afresh, they are other people: undo any import of it, and name its source under Options.",
)
EMPTIER = Remedy("Import the whole visit, or pass --replace.", "Import the whole visit, or allow replacing.")
BRING_BACK = Remedy("Pass --bring-back to import it all the same.", "To import it all the same, say so under Options.")
REMEMBERED = Remedy("--map and --match override these, and `dxpilot records choices --forget` drops them.")
SOURCE = Remedy('Say which with --source NAME, or --source "" for the unnamed one.', "Choose the source.")
PATIENT_OR_VISIT = Remedy(
    "Which is meant? Pass --patient ID or --visit ID.", "Which is meant? Choose the patient or the visit."
)


def map_column(role: str) -> Remedy:
    return Remedy(f'Pass --map "COLUMN={role}".', f'Below, have a column read as "{role}".')
