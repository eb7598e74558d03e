"""Find a pack, read it and check it."""

import hashlib
from dataclasses import replace
from pathlib import Path

from kg_builder.packs.conditions import read_conditions
from kg_builder.packs.overlay import apply_overlay, read_overlay
from kg_builder.packs.tables import Tables
from kg_builder.packs.types import Condition, Pack, QuestionGroup
from kg_builder.runtime.compiled import CODE, compiled
from kg_builder.runtime.datafiles import Problem, read_table, read_yaml, refuse
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.paths import ASSETS, home_dir
from kg_builder.runtime.settings import Section, load_section
from kg_builder.vocabulary.load import load_vocabulary
from kg_builder.vocabulary.types import Vocabulary

FORMAT = 1


class KnowledgeSettings(Section):
    pack: str = "general"


def pack_folders() -> dict[str, Path]:
    """Return the packs by name. A site's pack in the home folder hides a shipped one of the same name."""
    roots = (ASSETS / "packs", home_dir() / "packs")
    return {file.parent.name: file.parent for root in roots for file in sorted(root.glob("[!.]*/pack.yaml"))}


def find_pack(name: str | None) -> Path:
    """Return the folder of the pack with this name or path, or of the configured pack."""
    name = name or load_section("knowledge", KnowledgeSettings).pack
    folders = pack_folders()
    if name in folders:
        return folders[name]
    if len(name) < 256 and (Path(name) / "pack.yaml").is_file():
        return Path(name).resolve()
    raise InputError(f'There is no pack named "{name}". Choose from: {", ".join(folders)}.')


def sources(name: str) -> tuple[Path, ...]:
    """Return the files and the code that a shipped pack is compiled from."""
    return ASSETS / "packs" / name, CODE / "packs"


def load_pack(name: str | None = None) -> Pack:
    folder = find_pack(name)

    def read() -> Pack:
        pack, problems = check_pack(folder, load_vocabulary())
        refuse(problems)
        return replace(pack, shipped=folder.is_relative_to(ASSETS))

    pack = compiled(f"pack-{folder.name}", read, *sources(folder.name)) if folder.is_relative_to(ASSETS) else read()
    return apply_overlay(pack, read_overlay(pack.name), load_vocabulary())[0]


def check_pack(folder: Path, vocabulary: Vocabulary) -> tuple[Pack, list[Problem]]:
    """Return what can be read of a pack, and what is wrong with the rest."""
    about = read_yaml(folder / "pack.yaml")
    if not isinstance(about, dict) or not isinstance(about.get("format"), int):
        raise InputError(f"{folder / 'pack.yaml'}, line 1: the file needs `format: {FORMAT}`.")
    if about["format"] > FORMAT:
        raise InputError(f"{folder}: this pack was made by a newer DxPilot. Upgrade to use it.")
    problems: list[Problem] = []
    conditions: dict[str, Condition] = {}
    whole = True
    for path in sorted((folder / "conditions").glob("*.yaml")):
        before = len(problems)
        read = list(read_conditions(path, vocabulary, str(about.get("source", "")), problems))
        if not read and len(problems) > before:
            whole = False
        for condition in read:
            if condition.id in conditions:
                first = conditions[condition.id].place
                problems.append(Problem(condition.place, f"{condition.id} is already defined in {first}."))
            else:
                conditions[condition.id] = condition
    if not conditions:
        problems.append(Problem(str(folder / "conditions"), "a pack needs at least one condition."))
    files = sorted(path for path in folder.rglob("*") if path.suffix in (".yaml", ".psv"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files) + vocabulary.version.encode())
    # If a whole file could not be read, every row that names one of its conditions would bury that error.
    later = problems if whole else []
    try:
        aliases = {str(old): str(new) for old, new in (about.get("aliases") or {}).items()}
        tables = Tables(folder, vocabulary, conditions.keys(), aliases, later)
        families = tables.families()
        return Pack(
            name=folder.name,
            version=digest.hexdigest()[:12],
            notice=str(about.get("notice", "")),
            conditions={c.id: _link(c, conditions, aliases, later) for c in conditions.values()},
            aliases=aliases,
            families=families,
            normal_results=tables.normal_results(),
            confirming_results=tables.confirming_results(),
            treatment_clashes=tables.treatment_clashes(families),
            questions=_read_questions(folder / "questions.psv", vocabulary, later),
            stories=_read_stories(folder / "stories", conditions, aliases, later),
            record_origins=tuple(about.get("record_origins", ["site"])),
            floor=float(about["floor"]) if "floor" in about else None,
            reasoning={key: float(value) for key, value in (about.get("reasoning") or {}).items()},
        ), problems
    except (AttributeError, TypeError, ValueError) as error:
        raise InputError(
            f"{folder / 'pack.yaml'}: `floor` is a number, `reasoning` maps names to numbers and `aliases` ids to ids."
        ) from error


def _link(
    condition: Condition, conditions: dict[str, Condition], aliases: dict[str, str], problems: list[Problem]
) -> Condition:
    def known(others: tuple[str, ...]) -> dict[str, str]:
        current = {other: aliases.get(other, other) for other in others}
        for other in others:
            if current[other] not in conditions:
                problems.append(Problem(condition.place, f'{condition.id} names "{other}", which is not a condition.'))
        return {old: new for old, new in current.items() if new in conditions and new != condition.id}

    return replace(
        condition,
        tell_apart={new: condition.tell_apart[old] for old, new in known(tuple(condition.tell_apart)).items()},
        complications=tuple(known(condition.complications).values()),
        caused_by=tuple(known(condition.caused_by).values()),
    )


def _read_stories(
    folder: Path, conditions: dict[str, Condition], aliases: dict[str, str], problems: list[Problem]
) -> dict[str, tuple[str, ...]]:
    """Read the optional tables `condition | story`."""
    stories: dict[str, tuple[str, ...]] = {}
    for path in sorted(folder.glob("*.psv")):
        for place, row in read_table(path, problems):
            named = row.get("condition", "")
            if (condition := aliases.get(named, named)) in conditions and row.get("story"):
                stories[condition] = (*stories.get(condition, ()), row["story"])
            elif named and row.get("story"):
                problems.append(Problem(place, f'"{named}" is not a condition of this pack.'))
            else:
                problems.append(Problem(place, "a row needs a `condition` of this pack, and its `story`."))
    return stories


def _read_questions(path: Path, vocabulary: Vocabulary, problems: list[Problem]) -> tuple[QuestionGroup, ...]:
    """Read the optional table `id | text | choose | needs | findings`, where `choose` is `one` or `any`."""

    def findings(text: str, place: str) -> tuple[str, ...]:
        problems.extend(Problem(place, f'"{f}" is not a finding.') for f in text.split() if not vocabulary.resolve(f))
        return tuple(dict.fromkeys(filter(None, map(vocabulary.resolve, text.split()))))

    if not path.exists():
        return ()
    try:
        return tuple(
            QuestionGroup(
                row["id"],
                row["text"],
                findings(row["findings"], place),
                findings(row["needs"], place),
                single=row["choose"] == "one",
            )
            for place, row in read_table(path, problems)
        )
    except KeyError as error:
        raise InputError(f"{path.name}: the header lacks the column {error}.") from error
