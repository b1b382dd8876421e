"""A timeline is stored as JSON. A change to this format needs a new version, and a migration to it."""

import json
from dataclasses import replace

from kschool.engine.manifests import Json
from kschool.engine.steps import dump_step, load_step
from kschool.workbench.timeline import File, History, Start, TerminalEntry, Timeline

VERSION = 2


def dump(timeline: Timeline) -> str:
    """The result goes in a text column, since PostgreSQL's JSON type refuses a student's null character."""
    stored = {
        "version": VERSION,
        **content_of(timeline),
        "scrollback": [entry._asdict() for entry in timeline.scrollback],
        "history": timeline.history._asdict(),
    }
    return json.dumps(stored)


def load(document: str) -> Timeline:
    stored = json.loads(document)
    if stored["version"] != VERSION:
        raise ValueError(f"A timeline of version {stored['version']} needs another release of kschool")
    scrollback = tuple(map(_load_terminal_entry, stored["scrollback"]))
    return with_content(Timeline(Start(""), scrollback=scrollback, history=_load_history(stored["history"])), stored)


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
