"""A language model that says what it is told to, behind the real interface."""

import re


class FakeModel:
    """`reply` is a text, or a function from the user's message to one. `error` is raised once it has been said."""

    def __init__(self, reply="", *, error=None, name="fake", prefers=""):
        self.prefers = prefers
        self.name = name
        self.reply = reply
        self.error = error
        self.requests = []

    def generate(self, system, user, *, grammar=None, max_tokens, cancel=None, owner=""):
        self.requests.append({"system": system, "user": user, "grammar": grammar, "owner": owner})
        reply = self.reply(user) if callable(self.reply) else self.reply
        for piece in re.findall(r"\s*\w+|\s*\S|\s+", reply)[:max_tokens]:
            if cancel is not None and cancel.is_set():
                return
            yield piece
        if self.error:
            raise self.error

    def first_token(self, system, user, labels, *, cancel=None, owner=""):
        """The option named `prefers` is the likeliest. Without it, the first letter is."""
        self.requests.append({"system": system, "user": user, "grammar": None, "owner": owner})
        if cancel is not None and cancel.is_set():
            return []
        preferred = re.search(rf"(?m)^(\w)\. {re.escape(self.prefers)}$", user)
        return [0.0 if label == (preferred[1] if preferred else labels[0]) else -3.0 for label in labels]
