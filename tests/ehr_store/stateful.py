"""Random imports, deletions, corrections, saves, kills and restores, checked against a simple model of the home folder.

The suite takes a few steps. For a long run: `python -m tests.ehr_store.stateful --steps 1000 --seed 1`.
Every patient is invented. Each text names animals that no other does, so that a trace of it can be found in any file.
"""

import argparse
import copy
import itertools
import os
import random
import signal
import sys
import tempfile
import traceback
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from copilot_app.consultation.kept import kept_cases
from copilot_app.operations import backup, erasure
from ehr_store import history
from ehr_store.deletion import NobodyNamed, Target
from ehr_store.store import RecordStore
from kg_builder.packs.load import load_pack
from kg_builder.packs.overlay import Correction, add_corrections, read_overlay
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.paths import home_dir
from kg_builder.vocabulary.load import load_vocabulary
from tests.ehr_store.helpers import all_bytes, found, load, save_consultation
from tests.toy import write_pack

ANIMALS = ("ferrets", "goats", "sheep", "horses", "rabbits", "ducks", "geese", "ponies", "cows")
DIAGNOSES = ("Pneumonia", "Pulmonary embolism", "Common cold")
HEADER = "visit id,patient id,MRN,name,age,sex,diagnosis,note\n"
STEPS = {
    "import_": 8,
    "clash": 1,
    "rule_out": 1,
    "undo": 2,
    "delete": 3,
    "save": 3,
    "correct": 1,
    "back_up": 1,
    "restore": 1,
}
KILLED_SHARE = 0.3
WRITING_CALLS = {"execute", "executemany", "replace", "rename", "unlink", "fsync", "rmdir"}


@dataclass
class Model:
    records: dict = field(default_factory=dict)  # (diagnosis, note) by (patient, visit)
    imports: list = field(default_factory=list)  # for each, what its visits were before it
    deleted: set = field(default_factory=set)
    saved: dict = field(default_factory=dict)  # (patient, text) by case
    corrections: list = field(default_factory=list)

    def change(self, visits):
        before = {visit: self.records.get(visit) for visit, row in visits.items() if self.records.get(visit) != row}
        self.put(visits)
        if before:
            self.imports = [*self.imports, before][-history.UNDOABLE :]

    def put(self, visits):
        self.records = {visit: row for visit, row in (self.records | visits).items() if row}

    def delete(self, patient):
        self.deleted.add(patient)
        self.records = {visit: row for visit, row in self.records.items() if visit[0] != patient}
        self.imports = [{visit: row for visit, row in each.items() if visit[0] != patient} for each in self.imports]
        self.saved = {case: kept for case, kept in self.saved.items() if kept[0] != patient}

    def knows(self, patient):
        earlier = [visit for each in self.imports for visit, row in each.items() if row]
        return patient in {each[0] for each in (*self.records, *earlier, *self.saved.values())}

    def visible(self):
        return sorted(self.records.values()), sorted(self.saved), self.corrections


def row(visit, diagnosis, note, other_person=False):
    patient = visit[0]
    age, sex = 20 + patient % 40 + 25 * other_person, "MF"[(patient + other_person) % 2]
    return f"V{patient}-{visit[1]},P{patient},MRN7{patient:04},Ottoline Quennell,{age},{sex},{diagnosis},{note}\n"


class Machine:
    def __init__(self, seed, backups):
        self.chance, self.model, self.store = random.Random(seed), Model(), RecordStore()
        self.done, self.backups, self.folder = Counter(), [], backups
        self.texts, self.numbers = {}, itertools.count()
        self.phrases = map(" ".join, itertools.product(ANIMALS, repeat=4))

    def run(self, steps):
        """Take each kind of step once, then any at random."""
        for name in [*STEPS, *self.chance.choices(list(STEPS), list(STEPS.values()), k=steps - len(STEPS))]:
            getattr(self, name)()
            self.done[name] += 1
            assert self.visible() == self.model.visible(), name
            assert len(found(self.store, "cough", limit=5)) == min(5, len(self.model.records))
        assert b"Quennell" not in all_bytes(home_dir())
        self.store.close()
        return self.done

    def visible(self):
        records = sorted((each.diagnosis, each.note) for each in self.store.records())
        return records, sorted({case for case, _ in kept_cases()}), [each.value for each in read_overlay("toy")]

    def patient(self):
        """Patients come and go, so that there are always some who were never deleted."""
        return self.chance.randrange(10) + self.done["delete"] * 2 // 3

    def text(self, patient):
        phrase = next(self.phrases)
        self.texts.setdefault(patient, []).append(f"keeps {phrase}".encode())
        return f"Has a cough and keeps {phrase}."

    def was_killed(self, work):
        """Now and then, do the work in a process that dies at one of its writes."""
        if self.chance.random() >= KILLED_SHARE:
            return False
        calls_left = self.chance.randrange(1, 60)

        def count(_frame, event, function):
            nonlocal calls_left
            if event == "c_call" and function.__name__ in WRITING_CALLS and not isinstance(function.__self__, str):
                calls_left -= 1
                if not calls_left:
                    os.kill(os.getpid(), signal.SIGKILL)

        self.store.close()
        if not (child := os.fork()):
            try:
                sys.setprofile(count)
                work(RecordStore())
            except BaseException:
                traceback.print_exc()
                os._exit(1)
            os.kill(os.getpid(), signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        self.done["kill"] += 1
        return True

    def import_(self):
        visits = {(self.patient(), self.chance.randrange(3)): None for _ in range(self.chance.randint(1, 4))}
        visits = {visit: (self.chance.choice(DIAGNOSES), self.text(visit[0])) for visit in visits}
        self.load(HEADER + "".join(row(visit, *content) for visit, content in visits.items()), visits)

    def rule_out(self):
        if self.model.records:
            visit, named = self.chance.choice(sorted(self.model.records)), self.chance.choice(DIAGNOSES)
            gone = {visit: None} if self.model.records[visit][0] == named else {}
            self.load(HEADER + row(visit, f"{named} ruled out", ""), gone)

    def load(self, content, visits):
        before = set(self.model.records.values())
        self.model.change({visit: each for visit, each in visits.items() if visit[0] not in self.model.deleted})
        if self.was_killed(lambda store: load(store, content)):
            after = set(self.model.records.values())
            assert before & after <= set(self.visible()[0]) <= before | after
        load(self.store, content)

    def clash(self):
        if self.model.records:
            with pytest.raises(InputError, match="--source"):
                load(self.store, HEADER + row(self.chance.choice(sorted(self.model.records)), "Gout", "Hot toe.", True))

    def undo(self):
        if not (last := history.last_import(self.store.database)):
            assert not any(self.model.imports)
            return
        while not (before := self.model.imports.pop()):
            pass
        self.model.put(before)
        self.was_killed(lambda store: history.undo_import(store.database, last))
        if history.last_import(self.store.database) == last:
            history.undo_import(self.store.database, last)
        self.store.update_index()

    def delete(self):
        patient = self.patient()
        target = [Target(f"MRN7{patient:04}")]
        if not self.model.knows(patient):
            with pytest.raises(NobodyNamed):
                erasure.plan_erasure(self.store, target)
            return
        planned = erasure.plan_erasure(self.store, target)
        self.model.delete(patient)
        if self.was_killed(lambda store: erasure.erase(store, planned)) and self.is_begun(planned):
            erasure.finish_erasures(self.store)
        else:
            erasure.erase(self.store, planned)
        written = all_bytes(home_dir())
        assert not [text for each in self.model.deleted for text in self.texts.get(each, ()) if text in written]

    def is_begun(self, planned):
        return "deletion" in self.store.database.meta() and erasure.was_deleted(self.store, planned.deletion.keys)

    def save(self):
        if (patient := self.patient()) not in self.model.deleted:
            case, text = f"{next(self.numbers):016x}", f"MRN7{patient:04}. {self.text(patient)}"
            save_consultation(case, text)
            self.model.saved[case] = patient, text

    def correct(self):
        value = f"Call ward {next(self.numbers)}."
        correction = Correction("pneumonia", "Ada", "2026-01-01", key="refer", value=value)
        add_corrections(load_pack("toy"), [correction], load_vocabulary())
        self.model.corrections.append(value)

    def back_up(self):
        path = self.folder / f"{next(self.numbers)}.zip"
        self.was_killed(lambda store: backup.back_up(store, path))
        if not path.exists():
            backup.back_up(self.store, path)
        self.backups.append((path, copy.deepcopy(self.model)))

    def restore(self):
        if self.backups:
            path, model = self.chance.choice(self.backups[-3:])
            killed = self.was_killed(lambda store: backup.restore(store, path, replace=True))
            if killed and not backup.restore_was_cut_short() and self.visible() != model.visible():
                return  # nothing may have changed, and the user gives up
            backup.restore(self.store, path, replace=True)
            self.model = copy.deepcopy(model)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"DXPILOT_HOME": f"{folder}/home", "DXPILOT_KNOWLEDGE_PACK": "toy"}
        write_pack(home_dir() / "packs" / "toy")
        done = Machine(arguments.seed, Path(folder)).run(arguments.steps)
    print(f"Nothing was lost or leaked in {arguments.steps:,} steps: {dict(done)}")


if __name__ == "__main__":
    main()
