"""A question of the clinician's, its reply, and the model's answer from the reply's passages."""

import re
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field

from copilot_app.asking import Reply, stream_answer
from copilot_app.consultation.stored import Asked
from copilot_app.ui.jobs import Job


@dataclass(eq=False)
class Exchange:
    reply: Reply
    after: int = 0  # how many events stood when it was asked
    answer: Job[tuple[str, ...]] | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(4))

    @classmethod
    def restored(cls, asked: Asked) -> "Exchange":
        answer = Job(lambda _: [asked.sentences]) if asked.sentences else None
        if answer:
            answer.finished.wait()
        return cls(asked.reply, asked.after, answer, asked.id)

    @property
    def asked(self) -> Asked:
        return Asked(self.id, self.reply, self.after, (self.answer and self.answer.latest) or ())

    @property
    def busy(self) -> bool:
        return bool(self.answer and self.answer.running)

    @property
    def sentences(self) -> list[tuple[str, str]]:
        """Each sentence so far, and the number of the passage that it cites."""
        written = (self.answer and self.answer.latest) or ()
        return [(m[1], m[2]) for sentence in written if (m := re.fullmatch(r"(?s)(.*?)\s*\[(\d+)\]\W*", sentence))]

    def ask_model(self, owner: str) -> None:
        def write(job: Job[tuple[str, ...]]) -> Iterator[tuple[str, ...]]:
            for sentence in stream_answer(self.reply, cancel=job.cancel, owner=owner):
                yield (*(job.latest or ()), sentence)

        if self.reply.model_can_answer and not self.busy:
            self.answer = Job(write)

    def stop(self) -> None:
        if self.answer and self.answer.running:
            self.answer.cancel.set()
            self.answer = self.answer if self.answer.latest else None
