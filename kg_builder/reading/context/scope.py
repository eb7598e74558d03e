"""Work out how far each cue reaches: negation, doubt, advice, the past, other people, and what became of a drug."""

from collections.abc import Iterator

from kg_builder.reading.clause import BE, CONJUNCTIONS, JOINS, Clause, Scope, Thing
from kg_builder.reading.matching.grammar import Grammar
from kg_builder.reading.matching.lexicon import Hit

_CLOSE = 5  # tokens from "not" to what it denies
_NEXT = 3
_FAR = 9
_COPULAS = BE | {"been", "has", "have", "had", "be", "also", "all", "both", "now"}
_OF_A_RESULT = ("test", "tests", "sign", "signs", "serology", "use", "which")
_NEGATIONS = ("no", "denies", "not")
_EFFECTS = ("worse", "better")


def mark_scopes(clause: Clause, grammar: Grammar, inherited: Scope) -> None:
    """Give each token its scope, starting from what its section or its list says."""
    clause.scopes = [Scope(**vars(inherited)) for _ in clause.tokens]
    reach = _Reach(clause, grammar)
    for cue, has in clause.cues.items():
        if "false_cue" in has:
            continue
        if "stop" in has or "verb" in has:
            reach.end_inherited(cue, inherited)
        _mark_negation(clause, reach, cue, has)
        for meaning, name, value in (
            ("possible", "possible", True),
            ("unreal", "unreal", True),
            ("past", "past", True),
            ("stopped", "event", "stopped"),
            ("missed", "event", "missed"),
            ("allergic", "event", "allergic"),
        ):
            if f"{meaning}_after" in has and (
                before := reach.backward(cue, strict=meaning in has or meaning == "unreal")
            ):
                _set(clause, before, name, value)
            elif meaning in has:
                within = _CLOSE if name == "event" or meaning == "possible" else _FAR
                tokens = reach.forward(cue, _NEXT if "next_only" in has else within, meaning)
                _set(clause, reach.first_item(tokens) if "next_only" in has else tokens, name, value)
        _mark_person(clause, reach, cue, has)


def _set(clause: Clause, tokens: range, name: str, value: object) -> None:
    for index in tokens:
        setattr(clause.scopes[index], name, value)


def _mark_negation(clause: Clause, reach: "_Reach", cue: Hit, has: frozenset[str]) -> None:
    if "no_after" in has and (before := reach.backward(cue, strict=not has.isdisjoint(_NEGATIONS) or cue.size == 1)):
        _set(clause, before, "denied", True)
    elif "normal_after" in has:
        reach.deny_result(cue)
    elif meaning := next((meaning for meaning in ("denies", "no", "not") if meaning in has), None):
        if "allergic" in has or "missed" in has:
            return
        word = clause.word(cue.first)
        if word == "without" and "cannot" in clause.words(clause.item(cue.first)[0], cue.first):
            return  # "cannot climb the stairs without breathlessness"
        tests = clause.hits["dipstick"] + clause.hits["measure"]
        if word == "negative" and cue.size == 1 and any(test.stop == cue.first for test in tests):
            return  # the result of the test before it, in a table that has lost its line breaks
        if word == "negative" and any(t.first == cue.stop and clause.word(t.stop) == "positive" for t in reach.things):
            return
        if word == "negative" and reach.opens_list_of_symptoms(cue):
            tokens = reach.forward(cue, _CLOSE, "denies")
        elif word in ("non", "(-)", "absent", "negative", "lack") and meaning == "no":
            tokens = reach.next_thing(cue, lists=word in ("(-)", "negative"))
            tokens = tokens[:1] if word == "non" and reach.is_qualifier(cue.stop) else tokens
        else:
            tokens = reach.forward(cue, _CLOSE if meaning == "not" else _FAR * 2, meaning)
        _set(clause, tokens, "denied", True)
        # "Rest does not relieve the pain" denies the relief, and not the pain.
        for effect in clause.marked(*_EFFECTS):
            if meaning == "not" and effect.first in tokens and effect.first - cue.stop <= 2:
                for thing in reach.things:
                    if thing.first >= effect.stop and thing.first in tokens and thing.parts[0].kind != "group":
                        _set(clause, range(thing.first, thing.stop), "denied", False)
    elif "no_after" in has and clause.word(cue.first) != "free":
        _set(clause, reach.forward(cue, _CLOSE, "not"), "denied", True)


def _mark_person(clause: Clause, reach: "_Reach", cue: Hit, has: frozenset[str]) -> None:
    if has.isdisjoint(("relative", "other_person", "family")):
        return
    subject = "other" if "other_person" in has else "family"
    if "family" not in has:
        before = [clause.word(cue.first - back) for back in (1, 2)]
        if before[0] == "in" or (before[1] == "in" and before[0] in ("maternal", "paternal", "older", "younger")):
            _set(clause, reach.backward(cue, strict=False, skip=2), "subject", subject)
            return
        paired = before[0] == "and" and any(h.stop == cue.first - 1 for h in clause.marked("relative", "other_person"))
        joined = cue.first - 2 if paired else cue.first
        # "She lives with one older sister and uses an inhaler": the sentence stays the patient's.
        own = [hit for hit in clause.marked("the_patient") if hit.first == 0]
        gap = 2 if own and before[0] != "and" else 1
        companion = cue.size == 1 and any(joined - gap <= hit.stop <= joined for hit in clause.marked("companion"))
        companion |= bool(own) and cue.first == 2 and before[0] == "and"
        brought = any(hit.stop <= joined for hit in clause.marked("brought"))
        ill = "contact" in clause.words(joined - 3, joined) or (
            clause.word(cue.stop) in ("who", "with") and not brought
        )
        if (companion and not ill) or _is_object(clause, cue):
            return
        if any(0 <= hit.first - cue.stop <= 3 for hit in clause.marked("tells")) or _acts_on_patient(clause, cue):
            return
    elif clause.word(cue.first) in ("in", "runs"):
        _set(clause, reach.backward(cue, strict=False), "subject", subject)
        return
    _set(clause, reach.forward(cue, _FAR + 4, "person"), "subject", subject)


def _is_object(clause: Clause, person: Hit) -> bool:
    """ "He helped his brother move" and "a boy of Japanese parents has a fever" tell of the patient."""
    before = clause.words(person.first - 3, person.first)
    owned = bool(clause.tokens[person.first].before)
    if clause.word(person.first) == "parents" and not owned and before[1:2] in (["of"], ["to"]):
        return True
    acted_on = person.first > 0 and clause.tokens[person.first - 1].ending in ("ed", "ing")
    told = any(cue.stop == person.first for cue in clause.marked("tells"))
    ill = clause.word(person.stop) in _COPULAS | {"who", "with", "died"}
    return owned and acted_on and not (told or ill)


def _acts_on_patient(clause: Clause, person: Hit) -> bool:
    """ "Dad swung her by the hands" and "his wife made him come" tell of the patient."""
    if clause.word(person.stop) == "had" and clause.word(person.stop + 2) in ("him", "me"):
        return True
    if person.stop >= len(clause.tokens) or clause.word(person.stop) in _COPULAS | JOINS:
        return False
    after = clause.word(person.stop + 1)
    her = clause.tokens[person.stop].after == "her" and after in ("by", "in", "up", "to", "on", "at", "off", "out", ",")
    return her or after in ("him", "me")


class _Reach:
    def __init__(self, clause: Clause, grammar: Grammar) -> None:
        things = [thing for thing in clause.things if not grammar.is_course(thing.finding)]
        self.clause, self.things = clause, things
        self.symptoms = [thing for thing in things if grammar.vocabulary[thing.finding].kind == "symptom"]
        self.history_ends = {thing.stop for thing in things if grammar.vocabulary[thing.finding].kind == "history"}
        self.starts = {part.first for thing in things for part in thing.parts}
        self.inside = {index for thing in things for part in thing.parts for index in range(part.first, part.stop)}
        self.cue_at = {cue.first: has for cue, has in clause.cues.items()}
        self.details = {hit.first for hit in clause.hits["quality"] + clause.hits["factor"] + clause.hits["site"]}
        self.details |= {hit.first for hit in clause.hits["group"] + clause.hits["finding"] + clause.hits["dipstick"]}

    def end_inherited(self, cue: Hit, inherited: Scope) -> None:
        if inherited.denied:
            _set(self.clause, range(cue.first, len(self.clause.tokens)), "denied", False)

    def forward(self, cue: Hit, first_within: int, meaning: str) -> range:
        """Return the tokens after a cue that it governs."""
        clause = self.clause
        reached = False
        for index in range(cue.stop, len(clause.tokens)):
            word, has = clause.word(index), self.cue_at.get(index, frozenset())
            if not reached and index - cue.stop >= first_within:
                return range(cue.stop, index)
            has -= {"soft_stop"} if clause.word(index - 1) == "or" else set()  # "never vomits or uses laxatives"
            if self._ends(word, has, meaning, reached, index - cue.stop):
                return range(cue.stop, index)
            if not reached and index > cue.stop and self._main_verb(cue, index):
                return range(cue.stop, index)
            if word == ")" and "(" in clause.words(cue.first - 4, cue.first):
                return range(cue.stop, index)
            if word == ":" and reached and meaning != "person":
                return range(cue.stop, max(cue.stop, self._label_start(index)))
            if word in (",", "and") and index not in self.inside and not self._goes_on(cue, index, meaning, reached):
                return range(cue.stop, index)
            if reached and meaning in _NEGATIONS and self._starts_anew(cue, index, meaning):
                return range(cue.stop, index)
            if meaning == "past" and index in self.history_ends and self._is_statement(index):
                return range(cue.stop, index)  # "previous DVT calf swollen"
            unjoined = index > cue.stop and clause.word(index - 1) not in CONJUNCTIONS | {"of", "any", "other"}
            if meaning == "no" and unjoined and index - 1 not in self.details and self._is_statement(index):
                return range(cue.stop, index)
            reached = reached or index in self.starts
        return range(cue.stop, len(clause.tokens))

    def _main_verb(self, cue: Hit, index: int) -> bool:
        """In "a man without a mask has cramps" and "a woman with no past became confused", the verb ends the denial."""
        aside = self.clause.word(cue.first) == "without" or self.clause.words(cue.first - 1, cue.stop) == ["with", "no"]
        return aside and self.clause.word(index) in ("is", "was", "has", "had", "became", "developed")

    def opens_list_of_symptoms(self, cue: Hit) -> bool:
        """ "Neg fever, chills" denies both, and "neg Murphy, tender RLQ" only the first."""
        following = next((thing for thing in self.things if 0 <= thing.first - cue.stop <= 2), None)
        opens = not any(thing.first < cue.first for thing in self.things) or self.clause.word(cue.first - 1) == ":"
        return opens and following in self.symptoms

    def is_qualifier(self, index: int) -> bool:
        """Say whether the word here only qualifies the thing after it: "bilious vomiting", "itchy rash"."""
        heads = self.clause.hits["head"]
        if any(head[:2] == (index, index + 1) for head in heads):
            return any(0 < head.first - index <= _NEXT for head in heads)
        phrases = {thing.parts[0][:2] for thing in self.things if thing.parts[0].kind == "finding"}
        return any(first == index and (first + 1, stop) in phrases for first, stop in phrases)

    def first_item(self, tokens: range) -> range:
        """Cut a stretch short after its first thing, and those that overlap it or are joined to it."""
        stop = None
        for thing in self.things:
            if thing.first in tokens:
                if stop is not None and thing.first >= stop and self.clause.word(thing.first - 1) not in CONJUNCTIONS:
                    return range(tokens.start, thing.first)
                stop = max(stop or 0, thing.stop)
        return tokens

    def _is_terse(self, cue: Hit) -> bool:
        """Say whether a "no" follows another item with no word or mark between: "red eyes no discharge"."""
        ends = {hit.stop for hit in self.clause.hits["site"]} | {thing.stop for thing in self.things}
        return self.clause.word(cue.first) in ("no", "nil") and cue.first in ends

    def _is_statement(self, index: int) -> bool:
        """Say whether a part of the body starts here with what is said of it, as in "lips cracked"."""
        clause = self.clause
        for thing in self.things:
            last = clause.tokens[thing.stop - 1]
            described = last.ending == "ed" or any(cue.stop == thing.stop for cue in clause.marked("state"))
            led = any(site.first == index and site.stop < thing.stop <= site.stop + 2 for site in clause.hits["site"])
            if described and (led or (thing.first == index and thing.stop - index > 1)):
                return clause.word(thing.stop) in JOINS | {"", "no"} or thing.stop in self.starts | self.details
        return False

    def _starts_anew(self, cue: Hit, index: int, meaning: str) -> bool:
        """In a note without commas, say whether the next item has begun: "cough no fever headache PMH asthma"."""
        clause = self.clause
        if any(hit.first == index for hit in clause.marked("heading")) and clause.word(index - 1) not in JOINS:
            return clause.word(index - 1) not in ("any", "significant", "known", "family", "past", "medical")
        ended = [thing for thing in self.things if thing.stop == index and not thing.bare]
        begun = [thing for thing in self.things if thing.first == index and not thing.bare]
        spanned = any(thing.first < index < thing.stop for thing in self.things)
        describes = clause.tokens[index - 1].ending in ("ing", "ed") or clause.word(index - 1).endswith(
            ("y", "al", "ic")
        )
        if not ended or not begun or spanned or meaning == "denies" or self._closed_by_or(index):
            return False
        counted = clause.word(begun[0].stop) in ("++", "x")
        alone = any(thing.stop <= cue.first for thing in self.things) and "," not in clause.words(0, len(clause.tokens))
        return counted or ((alone or self._is_terse(cue)) and not describes)

    def _label_start(self, colon: int) -> int:
        return next((thing.first for thing in self.things if thing.stop == colon), colon)

    def _ends(self, word: str, has: frozenset[str], meaning: str, reached: bool, distance: int) -> bool:
        if meaning == "person":
            if word in ("who", "which") or not has:
                return False
            return ("stop" in has and (reached or word in ("but", "presents"))) or (
                "the_patient" in has and distance > 0
            )
        if meaning == "unreal":
            return word in ("but", "however", "because", "although") or (reached and word in ("presents", "reports"))
        if meaning == "not" and word in ("since", "after", "when", "while", "before"):
            return True
        if "stop" in has:
            return reached or word not in ("just", "only", "so", "associated", "significant", "complains", "yet")
        if meaning not in _NEGATIONS and not has.isdisjoint(_NEGATIONS) and reached:
            return True
        return reached and "soft_stop" in has and not (meaning == "past" and word == "with")

    def _goes_on(self, cue: Hit, join: int, meaning: str, reached: bool) -> bool:
        """Say whether a cue reaches over a comma or an "and"."""
        clause = self.clause
        if meaning == "person" and clause.word(join + 1) == "no" and clause.word(join) == "," and not reached:
            return False
        if meaning == "unreal" and not self.cue_at.get(join + 1, frozenset()).isdisjoint((*_NEGATIONS, "the_patient")):
            return False
        if (
            meaning == "person"
            and (clause.scopes[cue.first].denied or cue.size > 1)
            and "family" not in clause.cues[cue]
        ):
            return self._closed_by_or(join) or (clause.word(join) == "and" and reached)
        if meaning == "unreal" and clause.word(cue.first) == "no":
            return self._closed_by_or(join)
        if meaning in ("person", "unreal"):
            return (
                meaning == "person"
                or clause.word(cue.first) != "if"
                or self._closed_by_or(join)
                or not reached
                or (clause.word(join) == "and" or cue.first > 0)
            )
        stop = clause.item(join + 1)[1] if join + 1 < len(clause.tokens) else join + 1
        if self._closed_by_or(join):
            return meaning != "not" or reached or self._listed(join)
        if meaning == "no" and "soft_stop" in self.cue_at.get(join + 1, ()):
            return False
        if any("verb" in self.cue_at.get(index, ()) for index in range(join + 1, stop)):
            return meaning == "denies" and clause.word(join) == ","
        listing = clause.word(join) == "and" or "past_list" in clause.cues[cue]
        if meaning in ("denies", "allergic") or (meaning == "past" and listing):
            return True
        if clause.word(cue.first) == "without" and clause.word(join) == ",":
            return False
        if not reached and any(site.stop == join for site in clause.hits["site"]):
            return True  # "without arm and leg weakness"
        if meaning in ("possible", "past") or (not reached and (meaning == "not" or clause.word(join) == "and")):
            return False
        plain = not any(
            token.word[0].isdigit() or token.word in ("for", "since", "x") for token in clause.tokens[join:stop]
        )
        described = any(join < hit.first < stop and hit.first not in self.inside for hit in clause.hits["quality"])
        if not plain or described or clause.tokens[min(join + 1, stop - 1)].before in ("a", "an", "the"):
            return False
        if clause.word(join) == "and":
            return True
        # "No fever, chills" is one list. In "cough, no fever, headache" each item stands alone.
        others = [
            other for other in clause.meaning("no") if other.first != cue.first and clause.word(other.first) == "no"
        ]
        earlier = any(thing.stop < cue.first and thing.parts[0].kind != "denial" for thing in self.things)
        alone = self._is_terse(cue) or (earlier and "," in clause.words(0, cue.first))
        return meaning == "no" and not others and not alone

    def _listed(self, join: int) -> bool:
        return join - 1 in self.details

    def _closed_by_or(self, join: int) -> bool:
        for index in range(join + 1, len(self.clause.tokens)):
            has = self.cue_at.get(index, frozenset())
            if self.clause.word(index) in ("or", "nor"):
                return True
            if index not in self.inside and has & {"stop", "no", "not", "denies", "verb"}:
                return False
            if "soft_stop" in has and self.clause.word(index - 1) in JOINS:
                return False
        return False

    def next_thing(self, cue: Hit, lists: bool) -> range:
        """Return the one thing after a cue such as "non", with those joined to it by slashes."""
        clause, stop = self.clause, cue.stop
        while stop < len(clause.tokens):
            ends = [thing.stop for thing in self.things if thing.first == stop]
            if ends:
                ends += [thing.stop for thing in self.things if stop < thing.first < max(ends)]
                stop = max(ends)
                if not (lists and clause.word(stop) in ("/", "or")) and stop not in self.starts:
                    break
                stop += stop not in self.starts
                if not lists:
                    return range(cue.stop, max(ends))
            elif lists and stop - cue.stop < 4 and clause.word(stop) not in (",", ":"):
                stop += 1
            else:
                return range(cue.stop, stop + (stop == cue.stop))
        return range(cue.stop, stop)

    def backward(self, cue: Hit, strict: bool, skip: int = 0) -> range:
        """Return the things just before a cue. If `strict`, the cue must also end its item."""
        clause = self.clause
        if strict and not self._ends_item(cue):
            return range(0)
        index, plural = cue.first - 1, False
        while index >= 0 and index not in self.inside and cue.first - index <= 4:
            word = clause.word(index)
            if word in JOINS or not (word in _COPULAS or word in ":(" or word in _OF_A_RESULT or skip > 0):
                return range(0)
            skip -= 1
            plural |= word in ("are", "were", "all", "both", "have")
            index -= 1
        if index not in self.inside:
            return range(0)
        first = index
        for thing in self._before(index):
            between = clause.words(thing.stop, first)
            if thing.stop <= first and not all(w in (JOINS if plural else ("/", "or")) for w in between):
                break
            if thing.stop == first and first != index and not thing.bare:
                break
            first = min(first, thing.first)
        return range(first, index + 1)

    def _before(self, index: int) -> Iterator[Thing]:
        return iter(sorted((thing for thing in self.things if thing.first <= index), key=lambda thing: -thing.stop))

    def _ends_item(self, cue: Hit) -> bool:
        following = self.clause.word(cue.stop)
        if (
            following
            in ("", ",", ")", "(", "but", "bilaterally", "on", "in", "at", "today", "now", "currently", "by", "x")
            or following in CONJUNCTIONS
        ):
            return True
        # So does the next row of a table: "HBsAg negative anti-HCV positive".
        if self.clause.word(cue.first) == "negative" and following != "for" and cue.first - 1 in self.inside:
            return True
        # On a form that has lost its line breaks, the next label follows: "Cough: no Fever: yes".
        return self.clause.word(cue.first - 1) == ":" and ":" in self.clause.words(cue.stop + 1, cue.stop + 4)

    def deny_result(self, cue: Hit) -> None:
        tokens = self.backward(cue, strict=True)
        _set(self.clause, tokens, "denied", True)
