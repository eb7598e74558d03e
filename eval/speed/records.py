"""How fast records are imported and searched. The import is the real command, in a process of its own."""

import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from ehr_store.records import Record
from ehr_store.search.chroma_process import Chroma
from ehr_store.search.similarity import Cohort, Floats, Query, profile_of
from ehr_store.settings import RecordSettings
from ehr_store.simulated import simulate
from ehr_store.store import RecordStore
from eval.intervals import Estimate, mean
from kg_builder.packs.load import find_pack, load_pack
from kg_builder.packs.types import Pack
from kg_builder.reading.types import Patient
from kg_builder.runtime.cpus import usable_cpus
from kg_builder.runtime.embedding import load_embedder
from kg_builder.runtime.errors import DxPilotError
from kg_builder.vocabulary.load import load_vocabulary
from kg_builder.vocabulary.types import in_sentence

Figures = dict[str, Any]
Case = tuple[list[str], list[str], Patient]

_TOP = 10
_BATCH = 5000
_BARE_LIMIT = 100_000
_NOTE_WORDS = 200


def measure(count: int, queries: int, notes: int, pack_name: str | None, say: Callable[[str], None]) -> Figures:
    pack, folder = load_pack(pack_name), find_pack(pack_name)
    with tempfile.TemporaryDirectory(prefix="dxpilot-speed-") as temporary:
        work = Path(temporary)
        say(f"Importing {count:,} simulated records")
        coded = ((record, "; ".join(record.present)) for record in simulate(pack, count, seed=1))
        figures = {"cpus": usable_cpus(), "import": _import(work / "coded", "symptoms", coded, folder)}
        store = RecordStore(work / "coded" / "records")
        store.settings = RecordSettings()  # a site's own Chroma server is left alone
        say("Searching")
        figures["search"] = _search(store, _cases(pack, queries))
        say("Adding the same vectors to bare Chroma")
        figures["bare_chroma"] = _bare_chroma(store, work / "bare", min(count, _BARE_LIMIT))
        store.close()
        if notes:
            say(f"Importing {notes:,} notes")
            written = ((record, _note(record)) for record in simulate(pack, notes, seed=3))
            figures["notes"] = _import(work / "notes", "note", written, folder) | {"embedded": bool(load_embedder())}
    return figures


def describe(figures: Figures) -> str:
    coded, search, bare = figures["import"], figures["search"], figures["bare_chroma"]
    lines = [
        f"Import of {coded['n']:,} simulated coded records on {figures['cpus']} cores: "
        f"{coded['per_second']:,} a second ({coded['seconds']} s, {coded['cpu_seconds']} s of CPU), "
        f"peak {coded['peak_mb']:,} MB",
        f"Bare Chroma, {bare['n']:,} vectors: {bare['per_second']:,} a second",
        f"Search, {search['n']} cases: median {search['median_ms']} ms, 95th percentile {search['p95_ms']} ms "
        f"({search['p95_interval_ms'][0]} to {search['p95_interval_ms'][1]}); the first took {search['first_ms']} ms",
        f"Recall@{_TOP} against exact search: {Estimate(**search['recall'])}",
    ]
    if notes := figures.get("notes"):
        lines.append(
            f"Import of {notes['n']:,} notes of {_NOTE_WORDS} words: {notes['per_second']} a second "
            f"({notes['cpu_seconds']} s of CPU){'' if notes['embedded'] else ', without the embedding model'}"
        )
    return "\n".join(lines)


def _import(home: Path, column: str, rows: Iterable[tuple[Record, str]], pack: Path) -> Figures:
    table = home.with_suffix(".csv")
    with table.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "age", "sex", "diagnosis", column])
        writer.writerows([r.id, r.age_years, r.sex, r.diagnosis, cell] for r, cell in rows)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DXPILOT_RECORDS_")}
    command = [sys.executable, "-m", "copilot_app", "records", "import", str(table), "--json", "--pack", str(pack)]
    started = time.perf_counter()
    with subprocess.Popen(command, env=environment | {"DXPILOT_HOME": str(home)}, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if status:
        raise DxPilotError("The import failed, as it says above.")
    added = json.loads(output)["added"]
    return {
        "n": added,
        "seconds": round(seconds, 1),
        "cpu_seconds": round(usage.ru_utime + usage.ru_stime, 1),
        "per_second": round(added / seconds, 1 if added < 1000 else None),
        "peak_mb": round(usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)),
    }


def _cases(pack: Pack, count: int) -> list[Case]:
    """Draw patients who are not in the store. Half give only two or three findings, and half all, with denials."""
    chance, cases = random.Random(0), []
    for number, record in enumerate(simulate(pack, count, seed=2)):
        present, absent = list(record.present), []
        if number % 2:
            present = chance.sample(present, min(len(present), chance.choice((2, 3))))
        else:
            had = load_vocabulary().with_ancestors(present)
            lacking = [
                edge.finding for edge in pack.conditions[record.condition or ""].edges if edge.finding not in had
            ]
            absent = chance.sample(lacking, min(len(lacking), 2))
        cases.append((present, absent, Patient(record.age_years, record.sex)))
    return cases


def _search(store: RecordStore, cases: list[Case]) -> Figures:
    times_ms, found = [], []
    for case in [cases[-1], *cases]:
        started = time.perf_counter()
        found.append([match.similarity for match in store.search(*case, origins=["site"], limit=_TOP)])
        times_ms.append((time.perf_counter() - started) * 1000)
    # Many records are equally similar, so one counts as found if it is as similar as the exact search's tenth.
    recalls = [
        sum(similarity >= exact[-1] - 1e-4 for similarity in got) / len(exact)
        for got, exact in zip(found[1:], _exact(store, cases), strict=True)
        if len(exact)
    ]
    resampled = np.percentile(np.random.default_rng(0).choice(times_ms[1:], (1000, len(cases))), 95, axis=1)
    return {
        "n": len(cases),
        "first_ms": round(times_ms[0]),
        "median_ms": round(float(np.median(times_ms[1:])), 1),
        "p95_ms": round(float(np.percentile(times_ms[1:], 95)), 1),
        "p95_interval_ms": np.percentile(resampled, [2.5, 97.5]).round(1).tolist(),
        "recall": mean(recalls).to_json(),
    }


def _cohorts(store: RecordStore, limit: int | None = None) -> Iterator[Cohort]:
    records = islice(store.records(), limit)
    while batch := list(islice(records, _BATCH)):
        yield Cohort(store.space, [profile_of(record) for record in batch])


def _exact(store: RecordStore, cases: list[Case]) -> list[Floats]:
    """Return each case's highest similarities over all the records, the highest first."""
    queries = [Query.of(store.space, *case) for case in cases]
    leaders = [np.zeros(0, np.float32) for _ in cases]
    for cohort in _cohorts(store):
        for number, query in enumerate(queries):
            similarities = cohort.similarities(query)
            leaders[number] = -np.sort(-np.append(leaders[number], similarities[similarities > 0]))[:_TOP]
    return leaders


def _bare_chroma(store: RecordStore, folder: Path, count: int) -> Figures:
    chroma, added, seconds = Chroma(folder, RecordSettings()), 0, 0.0
    for cohort in _cohorts(store, count):
        vectors = cohort.vectors()
        started = time.perf_counter()
        chroma.add("bare", range(added, added + len(vectors)), vectors)
        seconds += time.perf_counter() - started
        added += len(vectors)
    chroma.close()
    return {"n": added, "per_second": round(added / seconds)}


def _note(record: Record) -> str:
    """Write an invented note that is dense in findings, with a few identifiers."""
    vocabulary, chance = load_vocabulary(), random.Random(record.id)
    symptoms = [finding.name for finding in vocabulary.findings.values() if finding.kind == "symptom"]
    sentences = [
        f"Seen by Dr Orsolya Quennell on {chance.randint(1, 28)} March 2021, MRN {chance.randint(10**6, 10**7)}.",
        *(f"The patient reports {in_sentence(vocabulary[finding].name)}." for finding in record.present),
        f"BP {chance.randint(95, 170)}/{chance.randint(55, 100)}, pulse {chance.randint(55, 120)}, temp 37.2 C.",
    ]
    while sum(len(sentence.split()) for sentence in sentences) < _NOTE_WORDS:
        first, second = map(in_sentence, chance.sample(symptoms, 2))
        sentences.append(f"When asked about the last {chance.randint(2, 9)} days, denies {first} or {second}.")
    return " ".join(" ".join(sentences).split()[:_NOTE_WORDS])
