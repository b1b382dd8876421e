"""Release 0.1.0 said what a task or a timeline belongs to only in its scope or key. This fills in the foreign keys."""

from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery, Value
from django.db.models.functions import Concat


def link_assignments(apps: Any, _editor: object) -> None:
    tasks, works = apps.get_model("learn.Task").objects, apps.get_model("workbench.Work").objects
    attempts = apps.get_model("classes.Attempt").objects.order_by()
    for assignment in apps.get_model("classes.Assignment").objects.values_list("pk", flat=True):
        tasks.filter(scope=f"assignment/{assignment}").update(assignment=assignment)
        works.filter(key__startswith=f"assignment/{assignment}/").update(assignment=assignment)
    for assignment, number in attempts.values_list("assignment", "number").distinct():
        own = attempts.filter(assignment=assignment, number=number, user__learner=OuterRef("learner"))
        drawn = tasks.filter(scope=f"assignment/{assignment}/{number}")
        drawn.update(attempt=Subquery(own.values("pk")))
        drawn.exclude(attempt=None).update(assignment=assignment)
    # What is left belongs to a deleted assignment, or was drawn for an attempt that never started.
    tasks.filter(scope__startswith="assignment/", assignment=None).delete()
    works.filter(key__startswith="assignment/", assignment=None).delete()


def link_drafts(apps: Any, _editor: object) -> None:
    tasks, works = apps.get_model("learn.Task").objects, apps.get_model("workbench.Work").objects
    for draft in apps.get_model("studio.Draft").objects.values_list("pk", flat=True):
        tasks.filter(scope__startswith=f"preview/{draft}/").update(previewed_draft=draft)
        # The keys of an assignment's preview start alike, with the id of an edition.
        previews = works.filter(key__startswith=f"preview/{draft}/", key__regex=r"^preview/\d+/(all|\d+)/\d+/")
        previews.update(previewed_draft=draft)
    files = set(apps.get_model("studio.DraftFile").objects.values_list("pk", flat=True))
    for pk, key in list(works.filter(key__startswith="studio/").values_list("pk", "key")):
        file = int(key.split("/")[2])
        if file in files:
            works.filter(pk=pk).update(draft_file=file)
        else:
            works.filter(pk=pk).delete()


def number_practice(apps: Any, _editor: object) -> None:
    practice = apps.get_model("learn.Task").objects.filter(scope__startswith="practice/").order_by()
    for scope in set(practice.values_list("scope", flat=True)):
        _practice, quiz, attempt = scope.split("/")
        practice.filter(scope=scope).update(practice_quiz=quiz, practice_attempt=int(attempt))


def link_tasks(apps: Any, _editor: object) -> None:
    tasks = apps.get_model("learn.Task").objects.order_by().annotate(key=Concat("scope", Value("/"), "name"))
    own = tasks.filter(learner=OuterRef("learner"), key=OuterRef("key"))
    apps.get_model("workbench.Work").objects.update(task=Subquery(own.values("pk")[:1]))


class Migration(migrations.Migration):
    dependencies = (("classes", "0002_late_waiver"), ("workbench", "0002_work_relations"))

    operations = tuple(
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (link_assignments, link_drafts, number_practice, link_tasks)
    )
