"""The engine's explanations and advice, as prose."""

import re

from kschool.course.prose import Prose
from kschool.course.results import Remark
from kschool.engine.problems import Problem
from kschool.explain.advice import advise
from kschool.explain.sentence import Sentence

_MARKUP = re.compile(r"[\\`*_\[\]<>&~]")


def code(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    pad = " " * (len(fence) > 1)
    return f"{fence}{pad}{' '.join(text.split())}{pad}{fence}"


def markdown(*sentences: Sentence) -> str:
    """Each sentence becomes a paragraph. A student's text stays text."""
    return "\n\n".join(
        "".join(code(part.text) if part.code else _MARKUP.sub(r"\\\g<0>", part.text) for part in sentence.parts)
        for sentence in sentences
        if sentence
    )


def remark(problem: Problem) -> Remark:
    return Remark(problem.file, problem.line, Prose.made(lambda: advise(problem)))
