"""Keep a home folder as this release writes it: `python -m tests.homes.make`, once for each release.

Never remake an earlier release's. Every person in it is invented.
"""

import os
import tarfile
import tempfile
from importlib.metadata import version
from pathlib import Path

from copilot_app.consultation.events import Answered, RuledOut
from copilot_app.copilot import Copilot
from copilot_app.operations.audit import audited
from copilot_app.operations.sign_in import User
from copilot_app.prepare import learn
from copilot_app.ui.consult import finish
from copilot_app.ui.consult.auditing import note_shown
from copilot_app.ui.consult.session import Session
from ehr_store.importing.importer import import_records
from ehr_store.importing.plan import ImportOptions
from ehr_store.store import RecordStore
from kg_builder.library.library import Library
from kg_builder.packs.load import load_pack
from kg_builder.packs.overlay import Correction, add_corrections
from kg_builder.vocabulary.load import load_vocabulary

ADA = User("ada@example.org", "administrator")
SETTINGS = """\
[access]
sign_in = "proxy"
url = "https://dxpilot.example.org"
administrators = ["ada@example.org"]
proxy_sign_out_url = "/oauth2/sign_out"

[consultations]
keep_days = 36500

[model]
name = "none"

[records]
exact_below = 0
"""
NOTES = {
    "Pneumonia": "Cough with green sputum and fever for {} days.",
    "Pulmonary embolism": "Short of breath with pleuritic chest pain, {} days after surgery. No fever.",
}
GUIDE = b"# Pneumonia\n\n## Treatment\n\nThis invented guideline gives antibiotics within four hours.\n"


def fill(home: Path) -> None:
    (home / "settings.toml").write_text(SETTINGS)
    rows = [
        f'{name[:3]}{n},{50 + n},F,"{note.format(n + 2)}",{name}' for name, note in NOTES.items() for n in range(12)
    ]
    visits = "\n".join(["id,age,sex,note,diagnosis", *rows]).encode()
    store = RecordStore()
    with audited(ADA, "import_records") as counts:
        counts |= import_records(store, [("visits.csv", visits)], ImportOptions()).totals
    with audited(ADA, "add_documents"):
        Library().add_upload("pneumonia.md", GUIDE)
    with audited(ADA, "correct_knowledge"):
        correction = Correction("pulmonary_embolism", "Dr Invented", "2026-01-05", key="refer", value="Call ward 7.")
        add_corrections(load_pack(), [correction], load_vocabulary())
    with audited(ADA, "learn_knowledge", "site"):
        learn("site", False, print)
    copilot = Copilot(None, store)
    session = Session(lambda: copilot, ADA.name)
    session.say("65-year-old woman, sudden shortness of breath, pleuritic chest pain, surgery last week.")
    session.add(Answered(present=("hemoptysis",), absent=("fever",)))
    session.add(RuledOut("pneumothorax"))
    note_shown(session, ADA)
    finish.save(session, "An invented case")
    finish.report(session, "It did not ask about the calf.")
    store.close()


def anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    return entry.replace(uid=0, gid=0, uname="", gname="", deep=False)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DXPILOT_HOME"] = folder
        fill(Path(folder))
        with tarfile.open(Path(__file__).with_name(f"{version('dxpilot')}.tar.xz"), "x:xz") as archive:
            archive.add(folder, "home", filter=anonymous)
