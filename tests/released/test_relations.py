"""The migration from the scopes and keys of 0.1.0 to foreign keys."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

RELEASED = [(app, "0001_initial") for app in ("accounts", "workbench", "learn", "studio", "classes")]
LINKED = [("classes", "0003_link_work")]


def migrate(targets):
    executor = MigrationExecutor(connection)
    executor.migrate(targets)
    return executor.loader.project_state(targets).apps


@pytest.fixture
def released(transactional_db):
    apps = migrate(RELEASED)
    yield apps
    apps.get_model("workbench.Work").objects.filter(document="").delete()  # Later migrations read each timeline.
    migrate(MigrationExecutor(connection).loader.graph.leaf_nodes())


def test_each_task_and_timeline_is_tied_to_its_owner(released):
    def create(model, **fields):
        return released.get_model(model).objects.create(**fields)

    def work_on(learner, scope):
        create("learn.Task", learner=learner, scope=scope, name="lesson/must", snapshot=snapshot, seed=1)
        create("workbench.Work", learner=learner, key=f"{scope}/lesson/must")

    users = [create("accounts.User", username=name) for name in ("ming", "hong", "lan")]
    ming, hong, lan = (create("accounts.Learner", user=user) for user in users)
    snapshot, klass = create("learn.Snapshot", digest="d"), create("classes.Class", name="Cloud")
    edition = create("studio.Edition", name="lesson")
    for pk in (1, 11):
        create("classes.Assignment", pk=pk, klass=klass, edition=edition)
    for pk, user in ((21, users[0]), (22, users[1])):
        create("classes.Attempt", pk=pk, assignment_id=11, user=user, number=2)
    create("studio.DraftFile", pk=5, draft=create("studio.Draft", pk=3, owner=users[0], name="lesson"), name="must")
    for scope in (
        "assignment/1",
        "assignment/11/2",
        "assignment/7",
        "practice/quiz/10",
        "preview/3",
        "preview/3/all/0",
    ):
        work_on(ming, scope)
    work_on(hong, "assignment/11/2")
    create("learn.Task", learner=lan, scope="assignment/11/2", name="lesson/must", snapshot=snapshot, seed=1)
    for key in ("assignment/1/lesson/convert", "playground/mine", "studio/3/5/scene", "studio/3/6"):
        create("workbench.Work", learner=ming, key=key)

    linked = migrate(LINKED)

    tasks = linked.get_model("learn.Task").objects.order_by("pk")
    fields = ("learner", "assignment", "attempt", "previewed_draft", "practice_quiz", "practice_attempt")
    assert list(tasks.values_list(*fields)) == [
        (ming.pk, 1, None, None, "", 0),
        (ming.pk, 11, 21, None, "", 0),
        (ming.pk, None, None, None, "quiz", 10),
        (ming.pk, None, None, None, "", 0),
        (ming.pk, None, None, 3, "", 0),
        (hong.pk, 11, 22, None, "", 0),
    ]
    assert all(
        (task.work.learner_id, task.work.key) == (task.learner_id, f"{task.scope}/{task.name}") for task in tasks
    )
    works = linked.get_model("workbench.Work").objects.order_by("pk")
    assert [work.key for work in works.filter(previewed_draft=3)] == ["preview/3/all/0/lesson/must"]
    assert list(works.filter(task=None).values_list("key", "assignment", "draft_file")) == [
        ("assignment/1/lesson/convert", 1, None),
        ("playground/mine", None, None),
        ("studio/3/5/scene", None, 5),
    ]
