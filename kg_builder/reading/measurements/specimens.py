"""Which specimen each name is about: in "CSF: WCC 840" the white cells are not the blood's."""

from kg_builder.reading.measurements.pieces import Name, Piece, Pieces

FLUIDS = ("urine", "csf", "other_fluid")
GASES = ("venous", "arterial")
_STRIP = "dipstick"  # urine, of which a pad has been read


def specimens_at(pieces: Pieces, opening: str) -> tuple[list[str], str]:
    """Return the specimen at each piece, and the one that the rest of the line is about. Blood is ""."""
    dipstick = pad_read = opening == _STRIP
    now = lasting = "urine" if dipstick else opening
    specimens, once = [], False
    for index, piece in enumerate(pieces):
        if not piece.meanings:
            specimens.append(now)
            continue
        named = next((specimen for specimen in (*FLUIDS, *GASES) if specimen in piece.meanings), None)
        following = pieces.at(index + 1 + (pieces.at(index + 1).text in ("is", "was")))
        if named and (not piece.means("everyday") or following.means("name", "tested", "panel")):
            # "Urine sodium 20, glucose 6" is about urine only once.
            now, once = named, piece.means("everyday") and not following.means("tested") and not _is_pad(following)
            lasting = named if ":" in (following.text, pieces.at(index + 2).text) and not following.names else lasting
            dipstick, pad_read = named == "urine" and not piece.means("everyday"), False
        elif piece.means("blood") or (now in FLUIDS and _is_only_in_blood(piece)):
            now = lasting = now if now in GASES and not piece.panel else ""
        elif now == "urine" and (_is_summary(pieces, index) or (dipstick and pad_read and _is_off_the_strip(piece))):
            now = lasting = ""
        pad_read |= _is_pad(piece)
        specimens.append(now)
        if once and piece.names:
            now, once = lasting, False
    return specimens, _STRIP if lasting == "urine" and dipstick and pad_read else lasting


def _is_pad(piece: Piece) -> bool:
    return any("pad" in name.analyte.traits for name in piece.names)


def _is_off_the_strip(piece: Piece) -> bool:
    """In "dip: nitrites positive, K 6.1" the potassium is the blood's, because no dipstick has it."""
    plain = any(name.role != "terse" for name in piece.names)
    return plain and all(name.analyte.traits.isdisjoint({"pad", "in_urinalysis"}) for name in piece.names)


def _is_only_in_blood(piece: Piece) -> bool:
    return bool(piece.names) and all(name.analyte.specimen == "any" for name in piece.names) and len(piece.text) > 1


def _is_summary(pieces: Pieces, index: int) -> bool:
    """After "dipstick clear," nothing more is said of the urine."""
    before = index - 1 - pieces.at(index - 1).means("filler")
    return (
        pieces[index].means("pad_negative") and pieces.at(before).means("urine") and pieces.at(index + 1).means("join")
    )


def name_in(pieces: Pieces, index: int, specimen: str) -> list[Name]:
    """Return what a name can mean in a specimen. "Protein ++" is a dipstick's anywhere."""
    if not (names := pieces.at(index).names):
        return []
    if specimen not in FLUIDS and _is_graded(pieces, index):
        specimen = (
            "urine" if _is_pad(pieces.at(index)) and not pieces[index].text.lower().startswith("blood") else specimen
        )
    own = [name for name in names if specimen and name.analyte.specimen == specimen]
    if own and specimen == "urine" and _is_a_concentration(pieces, index):
        own, specimen = [], ""
    others = ("any",) if specimen in FLUIDS else ("any", "")
    return own or [name for name in names if name.analyte.specimen in others]


def _is_graded(pieces: Pieces, index: int) -> bool:
    grade, sign = pieces.at(index + 1), pieces.at(index + 2)
    counted = grade.text in ("1", "2", "3", "4") and sign.text == "+" and sign.start == grade.end
    return counted or any(piece.text.startswith("++") for piece in pieces[max(index - 1, 0) : index + 2])


def _is_a_concentration(pieces: Pieces, index: int) -> bool:
    """In "dip ketones 3+, glucose 28.4" the glucose is the blood's, because a dipstick gives no such number."""
    number = index + 1 + pieces.at(index + 1).means("filler")
    exact = not pieces.at(number).text.isdigit() or pieces.at(number + 1).text.lower() == "mmol"
    in_blood = any(not name.analyte.specimen for name in pieces[index].names)
    return in_blood and pieces.at(number).means("number") and exact and not pieces.at(index - 1).means("urine")
