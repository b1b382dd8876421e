"""A corrected exercise takes the place of the one that a learner has, and their work is kept."""

from contextlib import suppress
from dataclasses import replace

from django.db import transaction

from kschool.course import results
from kschool.course.answer_migration import migrate_answer
from kschool.course.exercise import Exercise
from kschool.course.questions.base import View
from kschool.course.reading import Fault
from kschool.course.results import Answer
from kschool.engine.simulation import SCHEDULER_FILE
from kschool.learn.benches import PRACTICAL, answer_in, starting_timeline
from kschool.learn.grading import saved_draft
from kschool.learn.models import Snapshot, Task
from kschool.workbench.models import Work
from kschool.workbench.revisions import Conflict, Precondition
from kschool.workbench.timeline import Timeline


def move(task: Task, exercise: Exercise) -> None:
    """The task stays as it is if its answer has no meaning in the new version, or is being changed just now."""
    with suppress(Fault, Conflict):
        old, new = task.question, exercise.question(task.variant)
        saved, last = saved_draft(task), task.submissions.last()
        draft = migrate_answer(saved, old, new) if saved else None
        if (saved and not draft) or (last and not migrate_answer(last.answer, last.question, new)):
            return
        work = Work.objects.filter(task=task).first() if old.type in PRACTICAL else None
        if work and not migrate_answer(Answer(), old, new):
            return
        moved = {"snapshot": Snapshot.of(exercise), "draft": draft and results.dump(draft)}
        with transaction.atomic():
            unchanged = Task.objects.filter(pk=task.pk, snapshot=task.snapshot_id, updated=task.updated)
            if unchanged.update(**moved) and work and starting_timeline(old.view) != starting_timeline(new.view):
                work.store(_rebuilt(work.timeline, old.view, new.view), Precondition())


def _rebuilt(timeline: Timeline, old: View, new: View) -> Timeline:
    """The student's commands, or the files that they changed, are put on the new start."""
    answer = answer_in(old, timeline)
    if new.type == "kubectl":
        start = starting_timeline(new)
        return replace(start, files=timeline.files, steps=(*start.steps, *answer.steps), shell=timeline.shell)
    files = new.files | {name: text for name, text in answer.files.items() if text != old.files[name]}
    start = starting_timeline(replace(new, files=files, scheduler=files.get(SCHEDULER_FILE, new.scheduler)))
    return replace(start, shell=timeline.shell)
