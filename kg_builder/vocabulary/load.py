"""Read and check the vocabulary files."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from kg_builder.runtime.compiled import compiled
from kg_builder.runtime.datafiles import Problem, read_table, split_ids, split_list
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.patterns import Pattern, Term, parse_pattern
from kg_builder.vocabulary.types import KINDS, Finding, Head, Modifier, Site, Vocabulary, in_sentence

ID = re.compile(r"[a-z][a-z0-9_]*")
_QUESTIONS = {"sign": "On examination, any {}?", "test": "Do tests show {}?", "drug": "{Name}?"}
_ASIDE = re.compile(r", (?:not specified|as reported|\w+ not given)$")  # it qualifies a record, and not a question


@cache
def load_vocabulary() -> Vocabulary:
    """Return the vocabulary. It ships with the product, and the tests keep it free of problems."""
    return compiled("vocabulary", lambda: check_vocabulary(ASSETS / "vocabulary")[0])


def check_vocabulary(folder: Path) -> tuple[Vocabulary, list[Problem]]:
    """Return what can be read of a vocabulary, and what is wrong with the rest."""
    problems: list[Problem] = []
    heads, sites, modifiers = _read_parts(folder / "parts")
    written: dict[str, Finding] = {}
    for path in sorted((folder / "findings").glob("*.psv")):
        for place, row in read_table(path, problems):
            try:
                finding = _read_finding(row, place, problems)
                if finding.id in written:
                    raise ValueError(f"{finding.id} is already defined in {written[finding.id].place}")
                written[finding.id] = finding
            except (KeyError, ValueError) as error:
                problems.append(Problem(place, f"{error}."))

    aliases = {row["old"]: row["new"] for _, row in read_table(folder / "aliases.psv")}
    findings = _with_generated(written, list(_generate(heads, sites)), aliases)
    draft = Vocabulary(findings, aliases, heads, sites, modifiers, "")
    linked = {finding.id: _link(finding, draft, problems) for finding in findings.values()}
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(folder.rglob("*.psv"))))
    return replace(draft, findings=_parents_first(linked, problems), version=digest.hexdigest()[:12]), problems


def _read_parts(folder: Path) -> tuple[dict[str, Head], dict[str, Site], dict[str, Modifier]]:
    heads = {
        row["id"]: Head(
            row["id"],
            row["name"],
            row["at site"],
            row["kind"],
            float(row["rate"]),
            tuple(row["site classes"].split()),
            split_list(row["words"]),
        )
        for _, row in read_table(folder / "heads.psv")
    }
    sites = {
        row["id"]: Site(
            row["id"],
            row["name"],
            row["class"],
            split_ids(row["parents"]),
            float(row["share"]),
            split_list(row["words"]),
        )
        for _, row in read_table(folder / "sites.psv")
    }
    modifiers = {
        row["id"]: Modifier(row["id"], row["role"], split_list(row["words"]))
        for _, row in read_table(folder / "modifiers.psv")
    }
    return heads, sites, modifiers


def _question(name: str, kind: str) -> str:
    name = _ASIDE.sub("", name)
    kind = "" if kind == "test" and " on " in name else kind  # "Any pneumothorax on imaging?"
    return _QUESTIONS.get(kind, "Any {}?").format(in_sentence(name), Name=name)


def _read_finding(row: dict[str, str], place: str, problems: list[Problem]) -> Finding:
    if not ID.fullmatch(row["id"]) or not row["name"]:
        raise ValueError("a finding needs a lower-case id and a name")
    if row["kind"] not in KINDS:
        raise ValueError(f'"{row["kind"]}" is not one of {", ".join(KINDS)}')
    if not 0 < float(row["rate"]) < 1:
        raise ValueError("the rate must lie between 0 and 1")
    patterns = []
    for text in split_list(row["patterns"]):
        try:
            patterns.append(parse_pattern(text))
        except ValueError as error:
            problems.append(Problem(place, f"{error}."))
    phrases = split_list(row["synonyms"])
    return Finding(
        id=row["id"],
        name=row["name"],
        kind=row["kind"],
        parents=split_ids(row["parents"]),
        rate=float(row["rate"]),
        question=row["question"] or _question(row["name"], row["kind"]),
        synonyms=tuple(phrase for phrase in phrases if not phrase.startswith("!")),
        denials=tuple(phrase[1:].strip() for phrase in phrases if phrase.startswith("!")),
        patterns=tuple(patterns),
        place=place,
    )


def _generate(heads: dict[str, Head], sites: dict[str, Site]) -> Iterator[Finding]:
    def parent_of(site: Site, head: Head) -> Site | None:
        return next((sites[p] for p in site.parents if sites[p].site_class in head.site_classes), None)

    def share_of(site: Site | None, head: Head) -> float:
        return site.share * share_of(parent_of(site, head), head) if site else 1.0

    for head in heads.values():
        yield Finding(head.id, head.name, head.kind, (), head.rate, _question(head.name, head.kind), generated=True)
        for site in sites.values():
            if site.site_class in head.site_classes:
                parent = parent_of(site, head)
                name = head.at_site.format(site=site.name, Site=site.name.capitalize())
                yield Finding(
                    id=f"{site.id}_{head.id}",
                    name=name,
                    kind=head.kind,
                    parents=(f"{parent.id}_{head.id}" if parent else head.id,),
                    rate=head.rate * share_of(site, head),
                    question=_question(name, head.kind),
                    patterns=((Term("at", head.id, site.id),),),
                    generated=True,
                )


def _with_generated(
    written: dict[str, Finding], generated: list[Finding], aliases: dict[str, str]
) -> dict[str, Finding]:
    """Add each generated finding that no row replaces. A row that replaces one inherits its pattern and parent."""
    claims = {
        f"{pattern[0].site}_{pattern[0].value}": finding.id
        for finding in reversed(written.values())
        for pattern in finding.patterns
        if len(pattern) == 1 and pattern[0].kind == "at"
    }
    findings = dict(written)
    for made in generated:
        owner = made.id if made.id in written else aliases.get(made.id) or claims.get(made.id)
        if owner not in findings:
            findings[made.id] = made
            continue
        row = findings[owner]
        patterns = tuple(dict.fromkeys(row.patterns + made.patterns))
        findings[owner] = replace(row, patterns=patterns, parents=row.parents or made.parents)
        if owner != made.id:
            aliases[made.id] = owner
    return findings


def _link(finding: Finding, vocabulary: Vocabulary, problems: list[Problem]) -> Finding:
    """Give parents and pattern terms today's ids, and drop those that name nothing."""
    parents = []
    for parent in finding.parents:
        if not (current := vocabulary.resolve(parent)):
            problems.append(Problem(finding.place, f'the parent "{parent}" is not a finding.'))
        elif current != finding.id:
            parents.append(current)
    patterns: list[Pattern] = []
    for pattern in finding.patterns:
        try:
            patterns.append(tuple(_link_term(term, vocabulary) for term in pattern))
        except ValueError as error:
            problems.append(Problem(finding.place, f"{error}."))
    return replace(finding, parents=tuple(dict.fromkeys(parents)), patterns=tuple(patterns))


def _link_term(term: Term, vocabulary: Vocabulary) -> Term:
    def need(found: object, value: str, what: str) -> None:
        if not found:
            raise ValueError(f'"{value}" is not {what}')

    if term.kind in ("finding", "family"):
        current = vocabulary.resolve(term.value)
        need(current, term.value, "a finding")
        return replace(term, value=current or "")
    if term.kind == "at":
        need(term.value in vocabulary.heads, term.value, "a head")
        need(term.site in vocabulary.sites, term.site, "a site")
    elif term.kind == "to":
        need(term.value in vocabulary.sites, term.value, "a site")
    elif term.kind in ("is", "worse", "better"):
        role = "quality" if term.kind == "is" else "factor"
        modifier = vocabulary.modifiers.get(term.value)
        need(modifier and modifier.role == role, term.value, f"a {role}")
    return term


def _parents_first(findings: dict[str, Finding], problems: list[Problem]) -> dict[str, Finding]:
    ordered: dict[str, Finding] = {}

    def visit(finding: Finding, path: tuple[str, ...]) -> None:
        if finding.id in ordered:
            return
        parents = tuple(parent for parent in finding.parents if parent not in path)
        if parents != finding.parents:
            problems.append(Problem(finding.place, f"{finding.id} is its own ancestor."))
            finding = replace(finding, parents=parents)
        for parent in parents:
            visit(findings[parent], (*path, finding.id))
        ordered[finding.id] = finding

    for finding in findings.values():
        visit(finding, ())
    return ordered
