"""How a command stops early."""

from kschool.engine.problems import Problem


class Failure(Exception):
    """The message is what the real program prints; the problems are our advice."""

    def __init__(self, message: str, *problems: Problem) -> None:
        super().__init__(message)
        self.message, self.problems = message, problems
