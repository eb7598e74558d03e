"""People's names. A rule finds one word of a name, and the name then grows over its neighbours."""

from collections.abc import Iterator

from ehr_store.deidentify.findings import finding_length, is_clinical_here
from ehr_store.deidentify.note import Note
from ehr_store.deidentify.words import Identifier

_LONGEST = 4


def find_names(note: Note) -> Iterator[Identifier]:
    seen: set[str] = set()
    index = 0
    while index < len(note.words):
        if rule := _rule(note, index):
            first, index = _grow(note, index)
            seen.update(note[i].key for i in range(first, index + 1) if len(note[i].key) > 2)
            yield note.identifier(first, index, "NAME", rule)
        index += 1
    for index, word in enumerate(note.words):
        if word.key in seen and (word.capitalised or note.rare(index)) and not is_clinical_here(note, index):
            yield note.identifier(index, index, "NAME", "named elsewhere in the note")


def _rule(note: Note, index: int) -> str | None:
    word, sort = note[index], note.sort(index)
    if note.cue(index - 1, "titles") and note.follows(index) and _fits_title(note, index):
        return "after a title"
    if sort == "grammar" or index in note.eponyms or note.cue(index, "titles") or note.in_region(index):
        return None
    if len(word.text) > 1 and word.text.upper() == word.text.lower():
        return "in a script without capitals"
    if _is_subject(note, index):
        return "before what a person does"
    if _labelled(note, index):
        return "after a label"
    if _fills_field(note, index) or _is_relative(note, index):
        return "beside a person's role"
    if _is_marked_as_person(note, index):
        return "with an initial"
    if sort == "word":
        return None
    if _starts_full_name(note, index):
        return "first name and surname"
    if (note.rare(index) or note.common_name(index)) and _has_credential(note, index):
        return "before a credential"
    if sort == "both":
        given = word.key in note.lists.given and word.key not in note.lists.clinical
        introduced = note.cue(index - 1, "people") and word.gap in (" ", ", ", ": ", " (")
        if given and (note.proper(index) or word.possessive or note.rare(index)) and word.capitalised:
            return "first name" if introduced or note.ends_phrase(index) or note.rare(index) else None
        kin = note.cue(index - 1, "relatives") and note.ends_phrase(index) and not note.cue(index, "modals")
        return "after a person" if introduced and given and (note.rare(index) or kin) else None
    if note.looks_like_drug(index) and not note.common_name(index):
        return None
    if sort == "name":
        return "listed name" if word.capitalised or len(word.key) > 4 or note.common_name(index) else None
    return "unlisted proper name" if note.proper(index) and note.strange(index) else None


def _is_subject(note: Note, index: int) -> bool:
    """A name that is also a word shows itself by its verb: "Bill reports", "Hope Green came"."""
    if not note[index].capitalised or note.sort(index) == "word" or note[index].key in note.lists.clinical:
        return False
    if note.cue(index, "people") or not note[index + 1].joined:
        return False
    if note[index + 1].capitalised and note.common_name(index + 1):
        introduced = note[index + 2].key == "is" and note[index + 3].key in ("a", "an")
        return note[index + 2].joined and (introduced or note.cue(index + 2, "personal_verbs"))
    return note[index].key in note.lists.given and note.cue(index + 1, "personal_verbs")


def _fits_title(note: Note, index: int) -> bool:
    word, title = note[index], note[index - 1]
    if _is_initial(note, index):
        return title.capitalised or not note.cue(index - 1, "weak_titles") or note.follows(index + 1)
    if note.sort(index) == "grammar":
        return word.capitalised and title.capitalised and word.key in note.lists.names and len(title.key) < 4
    if word.gap != " " and len(title.key) > 4:  # a whole word that ends a sentence
        return False
    if word.capitalised and title.capitalised and (len(title.key) < 5 or note.sort(index) != "word"):
        return True
    if not note.cue(index - 1, "weak_titles") or title.key == "dr":
        return note.sort(index) != "word"
    return note.strange(index) or (note.common_name(index) and (len(title.key) < 3 or note.rare(index)))


def _labelled(note: Note, index: int) -> bool:
    before = index - 2 if note[index - 1].key in ("is", "by") else index - 1
    gap = note[index].gap.strip(" \t")
    if gap not in ("", ":", ",", "-", "=") or note.cue(index, "name_labels", "people"):
        return False
    if note.cue(before, "name_labels"):
        if note[before].key == "name" and gap == ":":
            return note.sort(index) != "word" or note.sort(before - 1) == "grammar" or note.cue(before - 1, "people")
        return note.strange(index) or (note.sort(index) != "word" and (note[index].capitalised or note.rare(index)))
    if not note.cue(index - 1, "people"):
        return False
    if note.strange(index):
        return len(note[index].key) > 3 or note[index].capitalised
    paired = note[index + 1].joined and note.sort(index + 1) != "grammar" and note.sort(index) == "both"
    return paired and note.rare(index) and (note.rare(index + 1) or _is_initial(note, index + 1))


def _fills_field(note: Note, index: int) -> bool:
    """A form's field holds a name, however ordinary its words: "PATIENT: LONG, DAWN", "Next of kin: Frank"."""
    word, after = note[index], note[index + 1]
    if word.gap.strip(" \t") != ":" or not note.cue(index - 1, "people") or not word.text[0].isupper():
        return False
    if after.text[0].isupper() and after.gap in (" ", ", "):
        turned = after.gap == ", " and _is_first_name(note, index + 1)
        return note.common_name(index) and (turned or (_is_first_name(note, index) and note.common_name(index + 1)))
    return _is_first_name(note, index) and not after.joined


def _is_relative(note: Note, index: int) -> bool:
    """Find "daughter Hope phoned" and "Frank (husband)", but not "Father Gout" or "Stroke (mother)"."""
    word, after = note[index], note[index + 1]
    if not word.capitalised or word.key in note.lists.clinical:
        return False
    if after.gap == " (" and note.cue(index + 1, "relatives") and note.text.startswith(")", after.end):
        return _is_first_name(note, index)
    if word.gap != " " or not note.cue(index - 1, "relatives") or note[index - 1].possessive:
        return False
    acts = after.joined and note.cue(index + 1, "personal_verbs", "auxiliaries")
    return _is_first_name(note, index) or (acts and not finding_length(note, index))


def _is_first_name(note: Note, index: int) -> bool:
    key = note[index].key
    return key in note.lists.given and key not in note.lists.clinical and note.sort(index) != "grammar"


def _is_marked_as_person(note: Note, index: int) -> bool:
    """In ", Word K.," the commas and the initial say that it is a name, though the lists hold it only as a word."""
    if note.cue(index, "lettered") or not note[index + 1].joined or not _is_initial(note, index + 1):
        return False
    if note.proper(index) and note.unusual(index) and note[index + 1].text.isupper():
        return note.sort(index) != "word" or note[index + 2].gap.startswith(".,")
    marked = note[index].gap == ", " and note[index + 2].gap.startswith(".,")
    return marked and (note.proper(index) or note.unusual(index))


def _starts_full_name(note: Note, index: int) -> bool:
    word, after = note[index], note[index + 1]
    given = word.key in note.lists.given
    if after.gap == ", " and (word.text.isupper() or word.capitalised) and after.text[0].isupper():  # "Brown, Mary"
        return note.common_name(index) and after.key in note.lists.given and note.rare(index + 1)
    if not after.joined or word.possessive or index + 1 in note.eponyms:
        return False
    if _is_initial(note, index + 1):
        dotted = note.text.startswith(".", after.end)
        if word.key in note.lists.clinical or note.cue(index, "lettered"):
            return given and dotted
        if given:
            return dotted or word.capitalised or note.rare(index) or note.ends_phrase(index + 1)
        return dotted and (note.rare(index) or (note.proper(index) and note[index + 2].gap.startswith(".,")))
    if note.sort(index + 1) == "grammar":
        return False
    if note.strange(index) and note.strange(index + 1):
        return True
    if word.capitalised and after.capitalised:
        if note.sort(index + 1) == "word":
            return given and note.proper(index) and note.rare(index)
        return given or (note.rare(index) and (note.rare(index + 1) or note.common_name(index + 1)))
    if word.capitalised or after.capitalised or note.cue(index, "modals"):
        return False
    surname = after.key in note.lists.surnames
    if given and (surname or note.strange(index + 1) or (after.key == "doe")):
        return note.rare(index) or note.rare(index + 1) or note.ends_phrase(index + 1)
    return note.strange(index) and (surname or note.rare(index + 1)) and len(word.key) > 3


def _has_credential(note: Note, index: int) -> bool:
    return note.cue(index + 1, "credentials") and note[index + 1].gap in (" ", ", ") and note.ends_phrase(index + 1)


def _is_initial(note: Note, index: int) -> bool:
    word = note[index]
    if len(word.key) != 1 or not note.follows(index) or note.text.startswith(("/", "-"), word.end):
        return False
    if note.text.startswith(".", word.end) or word.possessive:
        return True
    if word.text == "A" and note[index - 2].text.isupper() and note[index - 1].gap == ", ":  # "SMITH, JOHN A"
        return True
    return word.key not in "ai" and (word.text.isupper() or note.ends_phrase(index))


def _grow(note: Note, index: int) -> tuple[int, int]:
    first = last = index
    while last - index < _LONGEST and not note[last].possessive:
        turned = last == index and note[last + 1].gap == ", " and _is_first_name_after_comma(note, last + 1)
        runs_on = note.follows(last + 1) and _belongs(note, last + 1, index) and not _is_finding(note, last + 1, index)
        if not (turned or runs_on or _is_initial(note, last + 1) or _is_wrapped_surname(note, last + 1)):
            break
        last += 1
    while (
        index - first < _LONGEST and note.follows(first) and not note.cue(first - 1, "titles", "people", "name_labels")
    ):
        dotted_initial = len(note[first - 1].key) == 1 and note[first].gap.startswith(".")
        if note[first - 1].possessive or not (dotted_initial or _belongs(note, first - 1, index)):
            break
        first -= 1
    return first, last


def _is_finding(note: Note, index: int, seed: int) -> bool:
    """The name has ended in "Mr Okafor Chest pain" and "Ada Okafor Cough", but not in "Mr Rob Pain"."""
    if note.sort(index) in ("name", "unknown"):
        return False
    length = finding_length(note, index)
    return length > 1 or (length == 1 and index > seed + 1 and not note.common_name(index))


def _is_wrapped_surname(note: Note, index: int) -> bool:
    """A line can break between a first name and its surname."""
    word = note[index]
    if word.gap.strip(" ") not in ("\n", "\r\n") or not _is_first_name(note, index - 1):
        return False
    is_heading = note.text.startswith(":", word.end)
    return word.capitalised and note.common_name(index) and not is_heading and not finding_length(note, index)


def _is_first_name_after_comma(note: Note, index: int) -> bool:
    alike = note[index].text[0].isupper() and note[index].capitalised == note[index - 1].capitalised
    return alike and note.sort(index) != "grammar" and note[index].key in note.lists.given


def _belongs(note: Note, index: int, seed: int) -> bool:
    word, sort = note[index], note.sort(index)
    if index > seed and note.proper(index) and note.cue(index, "particles", "short_names"):
        return True
    if sort == "grammar" or note.cue(index, "credentials") or (index > seed and index in note.eponyms - {seed + 1}):
        return False
    if note.cue(index, "particles"):
        return index < seed or (note[index + 1].joined and note.sort(index + 1) not in ("grammar", "word"))
    if index > seed and word.gap.startswith("."):  # after an initial, this may be a new sentence
        middle = note[index - 1].joined and note.sort(index) != "word" and note.ends_phrase(index)
        return note.common_name(index) or note.strange(index) or (middle and note[index + 1].gap.startswith(","))
    if note[seed].capitalised or (len(note[seed].key) == 1 and word.capitalised):
        return word.capitalised and (note.proper(index) or note.rare(index) or note.common_name(index))
    if note.rare(index) and (sort != "unknown" or abs(index - seed) == 1):
        return True
    if index < seed:
        opens_aside = word.gap == ", " and note.unusual(index)
        return opens_aside or (word.key in note.lists.given and not note.cue(index, "modals"))
    if note.ends_phrase(index) and (word.key == "doe" or (note.unusual(index) and not note.looks_like_drug(index))):
        return True
    next_to_seed = index == seed + 1 and sort == "both" and not note[index + 1].joined
    return word.key in note.lists.surnames or word.gap == "-" or next_to_seed
