"""Invented records, and the command in a process of its own."""

import json
import random
import subprocess
import sys
from datetime import UTC, datetime

from copilot_app.consultation import saved
from copilot_app.consultation.events import Consultation, Said
from copilot_app.operations.erasure import erase, plan_erasure
from ehr_store.deletion import Target
from ehr_store.importing.importer import import_records
from ehr_store.importing.plan import ImportOptions
from ehr_store.records import Record
from kg_builder.reading.types import Patient

COMMAND = [sys.executable, "-m", "copilot_app", "records"]
FINDINGS = ("cough", "fever", "dyspnea", "headache", "nausea", "sore_throat", "sneezing", "fatigue", "diarrhea")


def record(key, present, diagnosis="Pneumonia", condition="pneumonia", **more):
    return Record(key, more.pop("origin", "site"), key, diagnosis, condition, present=tuple(present.split()), **more)


def delete_patients(store, ids):
    """As `dxpilot records delete` does."""
    return erase(store, plan_erasure(store, [Target(given) for given in ids]))


def many(count):
    chance = random.Random(0)
    return [record(f"r{number}", " ".join(chance.sample(FINDINGS, 3))) for number in range(count)]


def table(path, count, prefix="v"):
    rows = (f"{prefix}{n},{20 + n % 60},F,Pneumonia,{';'.join(r.present)}\n" for n, r in enumerate(many(count)))
    path.write_text("id,age,sex,diagnosis,symptoms\n" + "".join(rows))
    return path


def load(store, content, name="visits.csv", **options):
    data = content.encode() if isinstance(content, str) else content
    return import_records(store, [(name, data)], ImportOptions(**options))


def diagnoses(store):
    return sorted(each.diagnosis for each in store.records())


def save_consultation(case_id, text):
    consultation = Consultation((Said(text),))
    saved.save(saved.Saved(case_id, "ada", "A case", datetime.now(UTC), consultation, {}, ""))


def found(store, present, **options):
    return [each.record.id for each in store.search(present.split(), [], Patient(), origins=["site"], **options)]


def run(*arguments, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=300, **options)


def totals(result):
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout.splitlines()[-1])


def all_bytes(folder):
    return b"\n".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
