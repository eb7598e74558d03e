"""A note's words, with the questions that the rules for names and places ask about them."""

import re

from ehr_store.deidentify.lexicon import is_slip, lexicon, sort_of
from ehr_store.deidentify.words import Identifier, Word, split_words

_NOTHING = Word(" ", "", 0, 1, "\n")
_DOSE = re.compile(r" ?\d[\d.]* ?([a-z]+)", re.I)


class Note:
    """Any index may be asked about: beyond either end there is an empty word."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lists = lexicon()
        self.words = split_words(text)
        self._sorts = [sort_of(word.key) for word in self.words]
        self.eponyms = self._find_eponyms()

    def __getitem__(self, index: int) -> Word:
        return self.words[index] if 0 <= index < len(self.words) else _NOTHING

    def sort(self, index: int) -> str:
        return self._sorts[index] if 0 <= index < len(self.words) else "grammar"

    def cue(self, index: int, *lists: str) -> bool:
        key = self[index].key
        return any(key in self.lists.cues[name] for name in lists)

    def proper(self, index: int) -> bool:
        """It has a capital that the start of a sentence does not explain."""
        return self[index].capitalised and not self[index].opens_sentence

    def common_name(self, index: int) -> bool:
        key = self[index].key
        return self.sort(index) != "grammar" and (key in self.lists.given or key in self.lists.surnames)

    def strange(self, index: int) -> bool:
        """It is a name and nothing else, or no list has it and it is not a slip of the keyboard."""
        sort = self.sort(index)
        return sort == "name" or (sort == "unknown" and not is_slip(self[index].key))

    def rare(self, index: int) -> bool:
        """It could be a name, and is neither an everyday word nor a clinical one."""
        key = self[index].key
        if self.sort(index) == "both":
            return len(key) > 2 and key not in self.lists.everyday and key not in self.lists.clinical
        return self.sort(index) in ("name", "unknown")

    def unusual(self, index: int) -> bool:
        """It is neither plain English nor a usual clinical word, though the long medical list may have it."""
        key, lists = self[index].key, self.lists
        listed = key in lists.english or key in lists.everyday or key in lists.clinical
        return len(key) > 2 and self.sort(index) != "grammar" and not listed and not lists.endings.search(key)

    def in_region(self, index: int) -> bool:
        """It is part of a country's or a state's name of two words."""
        pairs = (f"{self[first].key} {self[first + 1].key}" for first in (index - 1, index))
        return not self.lists.regions.isdisjoint(pairs)

    def follows(self, index: int) -> bool:
        """It runs on from the previous word, or from the full stop of an initial or a short form such as "St."."""
        if self[index].joined:
            return True
        short = len(self[index - 1].key) == 1 or self.cue(index - 1, "titles", "saints")
        return short and self[index].gap in (".", ". ")

    def ends_phrase(self, index: int) -> bool:
        return not self[index + 1].joined or self.sort(index + 1) == "grammar" or self[index].possessive

    def looks_like_drug(self, index: int) -> bool:
        dose = _DOSE.match(self.text, self[index].end)
        after = dose[1].lower() if dose else self[index + 1].key if self[index + 1].joined else ""
        return after in self.lists.cues["dose_units"] or (self[index].joined and self.cue(index - 1, "drug_cues"))

    def identifier(self, first: int, last: int, kind: str, rule: str) -> Identifier:
        word = self[last]
        return Identifier(self[first].start, word.start + len(word.text) if kind == "NAME" else word.end, kind, rule)

    def _find_eponyms(self) -> set[int]:
        found = set()
        for index, word in enumerate(self.words):
            if word.key == "of" and self.cue(index - 1, "eponym_owners"):
                found.add(index + 1)
            elif self._stands_alone(index):
                found.add(index)
            elif self.cue(index, "eponym_heads") and (word.joined or word.gap in ("' ", "’ ")):
                last = index - 1
                while last > index - 4 and self.cue(last, "eponym_links") and self[last].joined:
                    last -= 1
                first = last
                while first > last - 3 and self[first].joined and self._continues_eponym(first):
                    first -= 1
                found.update(range(first, index))
        keys = [word.key for word in self.words]
        for phrase in map(str.split, self.lists.cues["eponym_phrases"]):
            for index in range(len(keys)) if phrase[0] in keys else ():
                if keys[index : index + len(phrase)] == phrase:
                    found.update(range(index, index + len(phrase)))
        return found

    def _stands_alone(self, index: int) -> bool:
        """A well-known eponym needs no head: "Wilson's was considered", "Murphy positive"."""
        if not self.cue(index, "bare_eponyms") or (self[index].joined and self[index - 1].key in self.lists.given):
            return False
        owns_nothing = not self[index + 1].joined or self.sort(index + 1) == "grammar"
        is_result = self[index + 1].joined and self.cue(index + 1, "results") and self[index + 2].key != "for"
        return is_result or (self[index].possessive and owns_nothing)

    def _continues_eponym(self, index: int) -> bool:
        """Names that are linked belong together, but in "Mary Wilson's disease" Mary is somebody."""
        before = self[index - 1].key
        if "grammar" in (self.sort(index), self.sort(index - 1)) and self[index].gap.isspace():
            return False
        if not self[index].gap.isspace() or before in self.lists.cues["particles"]:
            return True
        return f"{before} {self[index].key}" in self.lists.towns or before not in self.lists.given
