"""Links learn the place that they were made from, copies where they began, and personal work its size."""

import json
from typing import Any

from django.db import migrations
from django.db.models import F
from django.db.models.functions import Length

PLAYGROUND = "playground/"
PRESETS = ("three-nodes", "five-nodes", "three-zones", "gpu-pool", "thousand-nodes")


def upgrade(apps: Any, _editor: object) -> None:
    works, shares = (apps.get_model("workbench", model).objects.order_by() for model in ("Work", "Share"))
    playgrounds = works.filter(key__startswith=PLAYGROUND)
    for share in shares.iterator(chunk_size=10):
        shared = json.loads(share.document)
        for work in playgrounds.filter(learner=share.learner_id).order_by("pk").iterator(chunk_size=10):
            if json.loads(work.document)["start"] == shared["start"]:
                shares.filter(pk=share.pk).update(place=work.key.removeprefix(PLAYGROUND))
                break

    copies = playgrounds.exclude(key__in=[PLAYGROUND + place for place in PRESETS])
    for work in copies.exclude(key__startswith=f"{PLAYGROUND}import-").iterator(chunk_size=10):
        share = shares.filter(token=work.key.removeprefix(PLAYGROUND)).first()
        if share is None:  # Its link is gone, so it begins as it now stands.
            works.filter(pk=work.pk).update(start_document=F("document"))
        elif _content(share.document) != _content(work.document):
            works.filter(pk=work.pk).update(start_document=share.document)

    personal = works.filter(assignment=None, task__assignment=None, previewed_draft=None, draft_file=None)
    personal.update(size=Length("document") + Length("start_document"))
    shares.update(size=Length("document"))


def _content(document: str) -> list[object]:
    timeline = json.loads(document)
    return [timeline[part] for part in ("start", "files", "steps", "drafts", "picks")]


class Migration(migrations.Migration):
    dependencies = (("workbench", "0004_texts_and_copies"), ("learn", "0002_task_relations"))

    operations = (migrations.RunPython(upgrade, migrations.RunPython.noop),)
