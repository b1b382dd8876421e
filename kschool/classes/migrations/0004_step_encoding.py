"""Release 0.1.0 wrote a step of an answer or a result as `{"step": "command", "line": ...}`. It gets the API's form."""

from typing import Any

from django.db import migrations


def encode(old: dict[str, Any]) -> dict[str, Any]:
    """Defaults are left out, as in a new answer, so that the same answer given again still counts once."""
    match old["step"]:
        case "apply" if old["file"] == "STDIN":
            return {"apply": old["text"]}
        case "apply" | "edit":
            return {old["step"]: old["text"], "file": old["file"]}
        case "command" if old["files"]:
            return {"kubectl": old["line"], "files": old["files"]}
        case "command":
            return {"kubectl": old["line"]}
    return {"wait": old["seconds"]}


def upgrade(apps: Any, _editor: object) -> None:
    for model in ("learn.Submission", "learn.Grade", "classes.Rescore"):
        rows = apps.get_model(model).objects.order_by()
        for pk, document in rows.values_list("pk", "document").iterator(chunk_size=100):
            if document is None:  # A regrade has not got to it.
                continue
            # An answer has steps of its own, and a result has them in the replay of each missed goal.
            holders = [document, *(goal["show_me"] for goal in document.get("goals", ()))]
            with_steps = [holder for holder in holders if holder and holder.get("steps")]
            for holder in with_steps:
                holder["steps"] = [encode(step) for step in holder["steps"]]
            if with_steps:
                rows.filter(pk=pk).update(document=document)


class Migration(migrations.Migration):
    dependencies = (("classes", "0003_link_work"), ("learn", "0003_task_revision"))

    operations = (migrations.RunPython(upgrade, migrations.RunPython.noop),)
