"""A timeline is stored as JSON. A change to this format needs a new version, and a migration to it."""

import hashlib
import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from kschool.engine.manifests import Json
from kschool.engine.shell_state import ShellState
from kschool.engine.steps import dump_step, load_step
from kschool.workbench.timeline import File, History, Start, TerminalEntry, Timeline

VERSION = 2
LONG_TEXT = 32 * 1024
_REFERENCE = "long text"
"""No tab or pod has a space in its name, so no other object has this key."""


class Dumped(NamedTuple):
    document: str
    texts: dict[str, bytes]
    """These are the long texts that the document names, by digest."""


def dump(timeline: Timeline) -> str:
    """The result goes in a text column, since PostgreSQL's JSON type refuses a student's null character."""
    return json.dumps(_as_json(timeline))


def dump_apart(timeline: Timeline) -> Dumped:
    """The document names each long text by its digest."""
    texts: dict[str, bytes] = {}
    return Dumped(json.dumps(_shortened(_as_json(timeline), texts)), texts)


def _shortened(value: object, texts: dict[str, bytes]) -> object:
    """The long texts move to `texts`. As a closure this would be a cycle, and hold them until the next collection."""
    if isinstance(value, dict):
        return {key: _shortened(each, texts) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_shortened(each, texts) for each in value]
    if not isinstance(value, str) or len(value) < LONG_TEXT:
        return value
    content = value.encode(errors="surrogatepass")
    digest = hashlib.sha256(content).hexdigest()
    texts[digest] = content
    return {_REFERENCE: digest}


def digests_in(document: str) -> set[str]:
    """No text can pass for a reference, as the quotes in a text are escaped."""
    return set(re.findall(rf'{{"{_REFERENCE}": "(\w{{64}})"}}', document))


def _as_json(timeline: Timeline) -> Json:
    shell = timeline.shell.dump()
    return {
        "version": VERSION,
        **content_of(timeline),
        "scrollback": [entry._asdict() for entry in timeline.scrollback],
        "history": timeline.history._asdict(),
        **({"shell": shell} if shell else {}),
    }


def load(document: str, text_of: Callable[[str], str] | None = None) -> Timeline:
    """A document from `dump_apart` needs `text_of`, which gives the long text that has a digest."""

    def lengthened(found: Json) -> object:
        return text_of(found[_REFERENCE]) if text_of and _REFERENCE in found else found

    stored = json.loads(document, object_hook=lengthened)
    if stored["version"] != VERSION:
        raise ValueError(f"A timeline of version {stored['version']} needs another release of kschool")
    scrollback = tuple(map(_load_terminal_entry, stored["scrollback"]))
    history, shell = _load_history(stored["history"]), ShellState.load(stored.get("shell", {}))
    return with_content(Timeline(Start(""), scrollback=scrollback, history=history, shell=shell), stored)


def content_of(timeline: Timeline) -> Json:
    """The content is all that Undo restores. The stored history is patches of it, so a migration must change both."""
    return {
        "start": timeline.start._asdict(),
        "files": [file._asdict() for file in timeline.files],
        "steps": list(map(dump_step, timeline.steps)),
        "drafts": dict(timeline.drafts),
        "picks": dict(timeline.picks),
    }


def with_content(timeline: Timeline, content: Json) -> Timeline:
    return replace(
        timeline,
        start=Start(**content["start"]),
        files=tuple(File(**file) for file in content["files"]),
        steps=tuple(map(load_step, content["steps"])),
        drafts=content["drafts"],
        picks=content["picks"],
    )


def _load_history(stored: Json) -> History:
    return History(tuple(stored["undo"]), tuple(stored["redo"]), stored["typing"])


def _load_terminal_entry(stored: Json) -> TerminalEntry:
    return TerminalEntry(stored["line"], stored["output"], stored["ok"], tuple(stored["advice"]))
