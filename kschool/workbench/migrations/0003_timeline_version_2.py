"""Version 2 of a timeline calls a command `kubectl`, as the API does."""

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
            rows.filter(pk=pk).update(document=json.dumps(timeline | {"version": 2}))


class Migration(migrations.Migration):
    dependencies = (("workbench", "0002_work_relations"),)

    operations = (migrations.RunPython(upgrade, migrations.RunPython.noop),)
