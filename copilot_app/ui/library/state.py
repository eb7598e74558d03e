"""The Library page: search, add and remove documents."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from copilot_app.asking.answer import found_reply
from copilot_app.operations.audit import audited
from copilot_app.operations.sign_in import User
from copilot_app.ui.consult.exchange import Exchange
from copilot_app.ui.jobs import Job
from kg_builder.library.library import Library
from kg_builder.library.types import Outcome


@dataclass
class LibraryState:
    exchange: Exchange | None = None
    adding: Job[tuple[Outcome, ...]] | None = None
    uploads: int = 0

    @property
    def busy(self) -> bool:
        return bool((self.exchange and self.exchange.busy) or (self.adding and self.adding.running))

    def search(self, library: Library, question: str) -> None:
        self.forget()
        self.exchange = Exchange(found_reply(question, library.search(question)))

    def forget(self) -> None:
        if self.exchange:
            self.exchange.stop()
        self.exchange = None

    def remove(self, library: Library, document: int) -> str:
        """Return the document's name. What the page said of an earlier upload is now out of date."""
        self.forget()
        if self.adding and not self.adding.running:
            self.adding = None
        return library.remove(document).name

    def add(self, library: Library, uploads: Sequence[tuple[str, bytes]], user: User) -> None:
        def work(job: Job[tuple[Outcome, ...]]) -> Iterator[tuple[Outcome, ...]]:
            for name, content in uploads:

                def report(stage: str, done: int, total: int, name: str = name) -> None:
                    job.progress = f"Indexing {name}: {done:,} of {total:,} passages"

                job.progress = f"Reading {name}"
                with audited(user, "add_documents") as counts:
                    outcome = library.add_upload(name, content, report)
                    counts[outcome.result] = 1
                yield (*(job.latest or ()), outcome)

        self.adding, self.uploads = Job(work), self.uploads + 1
