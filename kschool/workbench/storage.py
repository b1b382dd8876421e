"""A timeline is stored as JSON. A change to this format needs a new version, and a migration to it."""

import json

from kschool.engine.manifests import Json
from kschool.engine.steps import dump_step, load_step
from kschool.workbench.timeline import File, Start, TerminalEntry, Timeline

VERSION = 2


def dump(timeline: Timeline) -> str:
    """The result goes in a text column, since PostgreSQL's JSON type refuses a student's null character."""
    stored = {
        "version": VERSION,
        "start": timeline.start._asdict(),
        "files": [file._asdict() for file in timeline.files],
        "steps": list(map(dump_step, timeline.steps)),
        "undone": list(map(dump_step, timeline.undone)),
        "drafts": dict(timeline.drafts),
        "picks": dict(timeline.picks),
        "scrollback": [entry._asdict() for entry in timeline.scrollback],
    }
    return json.dumps(stored)


def load(document: str) -> Timeline:
    stored = json.loads(document)
    if stored["version"] != VERSION:
        raise ValueError(f"A timeline of version {stored['version']} needs another release of kschool")
    return Timeline(
        Start(**stored["start"]),
        tuple(File(**file) for file in stored["files"]),
        tuple(map(load_step, stored["steps"])),
        tuple(map(load_step, stored["undone"])),
        stored["drafts"],
        stored["picks"],
        tuple(map(_load_terminal_entry, stored["scrollback"])),
    )


def _load_terminal_entry(stored: Json) -> TerminalEntry:
    return TerminalEntry(stored["line"], stored["output"], stored["ok"], tuple(stored["advice"]))
