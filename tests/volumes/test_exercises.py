"""Exercises can ask for claims to be bound, and can forbid changes to storage."""

import pytest

from kschool.course.goals.bound import Bound
from kschool.course.goals.terms import Run
from kschool.course.reading import parse
from kschool.course.rules.actions import differences
from kschool.engine.manifests import with_defaults
from kschool.engine.steps import Command
from tests.volumes.storage import claim, played, stateful_set, storage_class, user

GOALS = {
    "met": ("{bound: data-db-0, used_by: db, kept: true}", ["delete pod db-0"], None),
    "no such claim": ("{bound: [data-db-0, logs]}", [], "no claim that matches `logs`"),
    "being deleted": ("{bound: app=db}", ["delete pvc data-db-0"], "is Terminating"),
    "another volume": ("{bound: data-db-0, to: disk}", [], "is bound to `pvc-"),
    "unused": ("{bound: data-db-0, used_by: db}", ["scale sts db --replicas=0"], "No pod of `db` is running"),
    "made again": ("{bound: data-db-0, kept: true}", ["delete pvc data-db-0", "delete pod db-0"], "its data is gone"),
}


@pytest.mark.parametrize(("goal", "commands", "miss"), GOALS.values(), ids=list(GOALS))
def test_the_goal_bound(goal, commands, miss):
    simulation = played([storage_class()], stateful_set("db"))
    start = simulation.cluster.fork()
    for command in commands:
        assert simulation.run(Command(f"kubectl {command}")).ok

    found = parse(goal, "goal.yaml").read(Bound).miss(Run(simulation, start))

    assert found is None if miss is None else miss in str(found)


@pytest.mark.parametrize(
    ("old", "new", "actions"),
    [
        (user("app", "data"), user("app", "other"), {"volumes"}),
        (stateful_set("db"), stateful_set("db", size="2Gi"), {"volumes"}),
        (claim("data"), claim("data", storageClassName="fast"), {"settings"}),
        (storage_class(default=False), storage_class(), {"settings"}),
        (stateful_set("db"), stateful_set("db"), set()),
    ],
    ids=["another claim", "a larger template", "another class", "a new default", "nothing"],
)
def test_a_change_to_storage_is_an_action(old, new, actions):
    assert differences(with_defaults(old), with_defaults(new)) == actions
