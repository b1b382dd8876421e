"""The migrations from the two ways in which 0.1.0 stored a step to the one that remains."""

import json
from functools import reduce

from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from kschool.classes.grades.models import Rescore
from kschool.course import results
from kschool.engine.steps import Apply, Command, Edit, Wait
from kschool.learn.models import Grade, Submission
from kschool.workbench import history
from kschool.workbench.models import Share, Work
from kschool.workbench.timeline import File
from tests.released.test_relations import migrate, released  # noqa: F401

STEPS = (Apply("a"), Apply("a", "f"), Edit("e", "f"), Command("get"), Command("apply", {"step": "command"}), Wait(3))
IN_A_TIMELINE = [
    {"apply": "a", "file": "STDIN"},
    {"apply": "a", "file": "f"},
    {"edit": "e", "file": "f"},
    {"command": "get", "files": {}},
    {"command": "apply", "files": {"step": "command"}},
    {"wait": 3},
]
IN_AN_ANSWER = [
    {"step": "apply", "text": "a", "file": "STDIN"},
    {"step": "apply", "text": "a", "file": "f"},
    {"step": "edit", "text": "e", "file": "f"},
    {"step": "command", "line": "get", "files": {}},
    {"step": "command", "line": "apply", "files": {"step": "command"}},
    {"step": "wait", "seconds": 3},
]
TIMELINE = {
    "version": 1,
    "start": {"cluster": "\0 \ud800 宿舍", "scheduler": "", "imported": False},
    "files": [],
    "steps": IN_A_TIMELINE,
    "undone": IN_A_TIMELINE,
    "drafts": {},
    "picks": {},
    "scrollback": [],
}
GOAL = {"say": {"texts": {"en": "Run"}}, "points": 1, "show_me": None}
RESULT = {"status": "failed", "goals": [GOAL, GOAL | {"show_me": {"scheduler": "", "steps": IN_AN_ANSWER}}]}


def test_every_kind_of_step_opens_wherever_it_was_stored(released):  # noqa: F811
    def create(model, **fields):
        return released.get_model(model).objects.create(**fields)

    learner, snapshot = create("accounts.Learner"), create("learn.Snapshot", digest="d")
    create("workbench.Work", learner=learner, key="playground/mine", document=json.dumps(TIMELINE))
    create("workbench.Share", learner=learner, document=json.dumps(TIMELINE))
    task = create("learn.Task", learner=learner, scope="course", name="lesson/must", snapshot=snapshot, seed=1)
    answer = {"files": {}, "steps": IN_AN_ANSWER, "picked": []}
    submission = create("learn.Submission", task=task, number=1, snapshot=snapshot, seed=1, document=answer)
    create("learn.Grade", submission=submission, snapshot=snapshot, score=0, document=RESULT)
    edition = create("studio.Edition", name="lesson", document='{"files": {}, "drawn": {}}')
    assignment = create("classes.Assignment", klass=create("classes.Class", name="Cloud"), edition=edition)
    regrade = create("classes.Regrade", assignment=assignment, edition=edition)
    for document in (RESULT, None):
        create("classes.Rescore", regrade=regrade, submission=submission, snapshot=snapshot, document=document)

    migrate(MigrationExecutor(connection).loader.graph.leaf_nodes())

    for timeline in (Work.objects.get().timeline, Share.objects.get().timeline):
        redone = reduce(lambda each, _: history.redo(each), STEPS, timeline)
        assert (timeline.steps, redone.steps, redone.files) == (STEPS, STEPS + STEPS[::-1], (File("f", "e"),))
        assert history.undo(timeline, ()).steps == STEPS[:-1]
        assert timeline.start.cluster == TIMELINE["start"]["cluster"]
    assert Submission.objects.get().document == results.dump(results.Answer(steps=STEPS))
    for document in (Grade.objects.get().document, Rescore.objects.first().document):
        assert results.load(results.Result, document).goals[1].show_me.steps == STEPS
