"""How a command stops early."""

from collections.abc import Sequence

from kschool.engine.apiserver import StatusError
from kschool.engine.problems import Problem


class Failure(Exception):
    """The message is what the real program prints; the problems are our advice."""

    def __init__(self, message: str, *problems: Problem, causes: Sequence[str] = ()) -> None:
        """`causes` are the errors that the message reports, without its lead-in, for a verb that words them anew."""
        super().__init__(message)
        self.message, self.problems = message, problems
        self.causes = causes or [message.removeprefix("error: ")]

    @classmethod
    def of(cls, refusal: StatusError) -> "Failure":
        return cls(refusal.message, *refusal.problems, causes=[refusal.detail])
