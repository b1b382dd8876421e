"""The two remedies for a near miss, as changes to an exercise's text."""

import json
from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext_lazy as _

from kschool.course.checks.near_misses import Suggestion
from kschool.course.prose import Prose
from kschool.engine.problems import Path
from kschool.studio.document import Document, listed, mapped
from kschool.yaml_edit.writing import block


def as_texts(data: Any) -> Any:
    """In a document every value is text."""
    if isinstance(data, dict):
        return {name: as_texts(part) for name, part in data.items()}
    if isinstance(data, list):
        return list(map(as_texts, data))
    return data if isinstance(data, str) else str(data).lower()


def goal_for(suggestion: Suggestion, languages: Collection[str]) -> dict[str, Any]:
    """Return a goal whose only case is the suggested one."""

    def spoken(texts: dict[str, str]) -> dict[str, str]:
        return {language: text for language, text in texts.items() if language in languages}

    say = Prose.said(_("The answer also holds in each of these further cases."))
    return {"say": spoken(say.texts), "cases": [{"say": spoken(suggestion.say), **as_texts(suggestion.case)}]}


def offer(suggestion: Suggestion, languages: Collection[str]) -> dict[str, Any]:
    """Return what the editor needs to show a near miss, and the values that its two buttons send."""
    return {
        "suggestion": suggestion,
        "what_if": "\n".join(block(suggestion.case)),
        "goal": json.dumps(goal_for(suggestion, languages)),
        "answer": json.dumps(as_texts(suggestion.answer)),
    }


def with_what_if(document: Document, path: Path, goal: dict[str, Any]) -> Document:
    """What-ifs gather in one goal, so that the list stays short."""
    for index, other in enumerate(listed(document.get(*path))):
        if mapped(other).get("say") == goal["say"]:
            return with_item(document.listing(path), (*path, index, "cases"), goal["cases"][0])
    return document.append(path, goal)


def with_item(document: Document, path: Path, item: Any) -> Document:
    return document if item in listed(document.get(*path)) else document.append(path, item)
