"""Version 2 of a timeline calls a command `kubectl`, as the API does, and keeps its undone steps as patches."""

import json
from typing import Any

from django.db import migrations


def upgrade(apps: Any, _editor: object) -> None:
    for model in ("Work", "Share"):
        rows = apps.get_model("workbench", model).objects.order_by()
        for pk, document in rows.values_list("pk", "document").iterator(chunk_size=10):  # One may hold 32 MiB.
            timeline = json.loads(document)
            for step in (*timeline["steps"], *timeline["undone"]):
                if "command" in step:
                    step["kubectl"] = step.pop("command")
            history = {"undo": [], "redo": _redo_entries(timeline, timeline.pop("undone")), "typing": ""}
            rows.filter(pk=pk).update(document=json.dumps(timeline | {"version": 2, "history": history}))


def _redo_entries(timeline: Any, undone: list[Any]) -> list[str]:
    """Each entry adds its step, and an edit also puts its text in its tab. In both lists the last comes back first."""
    names, entries = [file["name"] for file in timeline["files"]], []
    for count, step in enumerate(reversed(undone), len(timeline["steps"])):
        parts: list[Any] = [["steps", {"keep": [count, 0], "put": [step]}]]
        if "edit" in step and step["file"] in names:
            text = {"parts": [["text", {"put": step["edit"]}]]}
            parts.append(["files", {"parts": [[names.index(step["file"]), text]]}])
        elif "edit" in step:
            file = {"name": step["file"], "text": step["edit"], "live": True}
            parts.append(["files", {"keep": [len(names), 0], "put": [file]}])
            names.append(step["file"])
        entries.append(json.dumps({"parts": parts}))
    return entries[::-1]


class Migration(migrations.Migration):
    dependencies = (("workbench", "0002_work_relations"),)

    operations = (migrations.RunPython(upgrade, migrations.RunPython.noop),)
