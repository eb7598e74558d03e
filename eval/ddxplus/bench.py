"""Set the product up on DDXPlus with a store of its own, and run patients through it on every core."""

import multiprocessing
import os
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import numpy as np

from copilot_app.consultation.events import Consultation
from copilot_app.consultation.replay import build_case
from copilot_app.copilot import Copilot
from copilot_app.reasoning.also_consider import MOST_RECORDS, AlsoConsider, learn_also_consider
from copilot_app.reasoning.assessment import Assessment
from ehr_store.settings import RecordSettings
from ehr_store.sources.ddxplus import Presentation, code_book, to_record
from ehr_store.store import RecordStore
from eval.ddxplus import baselines
from eval.ddxplus.fit import PACK
from eval.ddxplus.patient import RowPatient
from eval.ddxplus.protocols import Outcome, Protocol, run_protocol
from eval.ddxplus.release import find_split, read_json, read_patients, split_path
from kg_builder.graph.graph import Floats
from kg_builder.runtime.cpus import usable_cpus
from kg_builder.runtime.embedding import load_embedder
from kg_builder.runtime.errors import InputError

STORED_RECORDS = 5000  # of the training file, from its start
SIDE_PATIENTS = 2000  # baselines and side experiments run on this many, from the start
_CHUNK = 25
_WORTH_PROCESSES = 100  # patients

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Options:
    data: Path
    protocol: Protocol
    noise: float = 0.0
    limit: int | None = None
    split: str = "test"


@dataclass(eq=False)
class Bench:
    """All that a worker process needs. It is never given a label of the patients under test."""

    options: Options
    folder: Path
    release: Mapping[str, Any]
    learnt_differential: AlsoConsider | None = None
    index: baselines.TextIndex | None = None

    @cached_property
    def copilot(self) -> Copilot:
        store = RecordStore(self.folder / "records")
        store.settings = RecordSettings(exact_below=STORED_RECORDS)  # exact, and never the site's Chroma server
        copilot = Copilot(PACK, store)
        copilot.learnt_differential = lambda: self.learnt_differential
        return copilot

    def consult(self, row: int, seen: Presentation, sides: bool = False) -> tuple[Assessment, Outcome]:
        patient = RowPatient(row, seen, self.options.noise)
        assessment, outcome = run_protocol(self.copilot, self.options.protocol, patient, self.release, sides)
        if sides:
            outcome = replace(outcome, systems=baselines.without_model(self.copilot, assessment.case, self.index))
        return assessment, outcome

    def outcome(self, numbered: tuple[int, Presentation]) -> Outcome:
        return self.consult(*numbered, sides=numbered[0] < SIDE_PATIENTS)[1]

    def vector(self, seen: Presentation) -> Floats:
        patient, vocabulary = RowPatient(0, seen), self.copilot.vocabulary
        if self.options.protocol is Protocol.TEXT:
            return baselines.embed(patient.as_text(self.release))
        case = build_case(Consultation((patient.whole(),)), vocabulary)
        return baselines.embed(baselines.case_text(case, vocabulary))


@contextmanager
def open_bench(options: Options, say: Callable[[str], None], vectors: bool = True) -> Iterator[Bench]:
    training = split_path(options.data, "train")
    release = _release_wording(options.data) if options.protocol is Protocol.TEXT else {}
    with TemporaryDirectory(prefix="dxpilot-eval-") as folder:
        bench = Bench(options, Path(folder), release)
        store = bench.copilot.store
        try:
            say("Filling a temporary store from the training patients")
            rows = list(islice(read_patients(training), STORED_RECORDS))
            records = [to_record(seen, label, store.key) for seen, label in rows]
            store.add(records, index=False)
            examples = list(records)
            if options.split == "test" and (more := find_split(options.data, "validate")):
                examples += [to_record(*row, store.key) for row in islice(read_patients(more), MOST_RECORDS)]
            bench.learnt_differential = learn_also_consider(bench.copilot.graph, examples)
            if vectors and load_embedder():
                say("Embedding the training patients, for the vector baseline")
                found = in_parallel(bench, Bench.vector, (seen for seen, _ in rows[:SIDE_PATIENTS]))
                bench.index = baselines.TextIndex(records[:SIDE_PATIENTS], np.array(list(found)))
            yield bench
        finally:
            store.close()


def _release_wording(data: Path) -> dict[str, Any]:
    release = read_json(data, "release_evidences.json")
    for code in code_book().evidences:
        if "question_en" not in release.get(code, {}):
            raise InputError(f"{data / 'release_evidences.json'}: {code} is missing. Run `dxpilot-eval fetch`.")
    return release


def in_parallel(bench: Bench, work: Callable[[Bench, Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Yield each item's result in order, reading only a little ahead so that memory stays flat."""
    items, cores = iter(items), min(usable_cpus(), 8)
    ahead = list(islice(items, _WORTH_PROCESSES))
    if len(ahead) < _WORTH_PROCESSES or cores == 1:
        yield from (work(bench, item) for part in (ahead, items) for item in part)
        return
    saved = bench.folder / "bench.pickle"
    saved.write_bytes(pickle.dumps(replace(bench)))
    pending: deque[Future[list[Result]]] = deque()
    remaining = (item for part in (ahead, items) for item in part)
    with _one_thread_each():
        pool = ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"))
        try:
            while chunk := list(islice(remaining, _CHUNK)):
                pending.append(pool.submit(_work_on, saved, work, chunk))
                if len(pending) > 3 * cores:
                    yield from pending.popleft().result()
            while pending:
                yield from pending.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)


@contextmanager
def _one_thread_each() -> Iterator[None]:
    """The workers fill the cores, so their matrix library must not start threads as well."""
    added = {"OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"} - os.environ.keys()
    os.environ.update(dict.fromkeys(added, "1"))
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]


@cache
def _worker_bench(saved: Path) -> Bench:
    return pickle.loads(saved.read_bytes())  # written by this run, in its private folder


def _work_on(saved: Path, work: Callable[[Bench, Item], Result], chunk: list[Item]) -> list[Result]:
    return [work(_worker_bench(saved), item) for item in chunk]
