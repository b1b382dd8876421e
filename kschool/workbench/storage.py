"""A timeline as JSON. A change to this format needs a new version, and `load` must keep reading the old ones."""

import json

from kschool.engine.manifests import Json
from kschool.engine.steps import Apply, Command, Edit, Step, Wait
from kschool.workbench.timeline import File, Start, TerminalEntry, Timeline

VERSION = 1


def dump(timeline: Timeline) -> str:
    """For a text column: a student's text can hold a null character, which PostgreSQL's JSON type refuses."""
    stored = {
        "version": VERSION,
        "start": timeline.start._asdict(),
        "files": [file._asdict() for file in timeline.files],
        "steps": list(map(_dump_step, timeline.steps)),
        "undone": list(map(_dump_step, timeline.undone)),
        "drafts": dict(timeline.drafts),
        "picks": dict(timeline.picks),
        "scrollback": [entry._asdict() for entry in timeline.scrollback],
    }
    return json.dumps(stored)


def load(document: str) -> Timeline:
    stored = json.loads(document)
    if stored["version"] != VERSION:
        raise ValueError(f"A timeline of version {stored['version']} needs a newer kschool")
    return Timeline(
        Start(**stored["start"]),
        tuple(File(**file) for file in stored["files"]),
        tuple(map(_load_step, stored["steps"])),
        tuple(map(_load_step, stored["undone"])),
        stored["drafts"],
        stored["picks"],
        tuple(map(_load_terminal_entry, stored["scrollback"])),
    )


def _dump_step(step: Step) -> Json:
    match step:
        case Apply(text, file):
            return {"apply": text, "file": file}
        case Edit(text, file):
            return {"edit": text, "file": file}
        case Command(line, files):
            return {"command": line, "files": dict(files)}
        case Wait(seconds):
            return {"wait": seconds}


def _load_step(stored: Json) -> Step:
    if "apply" in stored:
        return Apply(stored["apply"], stored["file"])
    if "edit" in stored:
        return Edit(stored["edit"], stored["file"])
    if "command" in stored:
        return Command(stored["command"], stored["files"])
    return Wait(stored["wait"])


def _load_terminal_entry(stored: Json) -> TerminalEntry:
    return TerminalEntry(stored["line"], stored["output"], stored["ok"], tuple(stored["advice"]))
