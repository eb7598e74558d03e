"""The text of a note that was pasted or exported as HTML or RTF."""

import html
import re
from html.entities import html5

from kg_builder.documents.characters import visible
from kg_builder.runtime.errors import InputError

_RTF = re.compile(r"\{\\rtf\d")
# What striprtf would lose: a superscript and the end of a cell.
_RTF_MEANS = {r"\\super\b ?": r"\\super ^", r"\\cell\b": r"\\tab"}
_RTF_TOKEN = re.compile(r"\\(?P<word>[a-zA-Z]+)(?P<number>-?\d+)? ?|\\'\w\w|\\.|[{}]|[^\\{}]+", re.S)
_RTF_UNSEEN = ("v", "strike", "striked", "deleted")  # hidden, struck out once or twice, and a tracked deletion
_RTF_CHARACTERS = ("u", "bullet", "emdash", "endash", "lquote", "rquote", "ldblquote", "rdblquote")
_TAG = re.compile(r"</(?:p|div|span|font|b|i|u|em|strong|sup|li|td|tr|pre|body|html|h\d)>|<(?:br ?/?|p|li)>", re.I)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,6}|#x[\da-fA-F]{1,5});")


def without_markup(text: str) -> str:
    """Return the text of HTML or RTF, with tabs between cells. In any other, as "CRP <5, Hb >10", nothing is a tag."""
    if rtf := _RTF.search(text):
        return text[: rtf.start()] + _from_rtf(text[rtf.start() :])
    if _TAG.search(text):
        from kg_builder.documents.webpage import read_html

        return visible(read_html(text, keep_lines="<body" not in text.lower()).text).strip("\n")
    return _ENTITY.sub(lambda name: html.unescape(name[0]) if "#" in name[0] else html5.get(name[0][1:], name[0]), text)


def _from_rtf(text: str) -> str:
    from striprtf.striprtf import rtf_to_text

    for written, meant in _RTF_MEANS.items():
        text = re.sub(written, meant, text)
    try:
        return visible(rtf_to_text(_without_unseen(text), errors="replace"))
    except (ValueError, LookupError) as error:
        raise InputError("The RTF text is broken. Copy it again, as plain text.") from error


def _without_unseen(rtf: str) -> str:
    """Drop hidden and struck-out text, which striprtf would show. A format lasts to its group's end, or a reset."""
    kept: list[str] = []
    outer: list[frozenset[str]] = []
    unseen: frozenset[str] = frozenset()
    for token in _RTF_TOKEN.finditer(rtf):
        word = token["word"]
        if token[0] == "{":
            outer.append(unseen)
        elif token[0] == "}":
            unseen = outer.pop() if outer else frozenset()
        elif word == "plain":
            unseen = frozenset()
        elif word in _RTF_UNSEEN:
            form = word.replace("striked", "strike")
            unseen = unseen - {form} if token["number"] == "0" else unseen | {form}
        elif unseen and token[0] != r"\*" and (word is None or word in _RTF_CHARACTERS):
            continue
        kept.append(token[0])
    return "".join(kept)
