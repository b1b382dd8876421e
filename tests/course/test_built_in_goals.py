"""Model-written answers that are nearly right, or right in another way than the solution, and how each is judged."""

import pytest
import yaml

from kschool.course.catalog import installed
from kschool.course.checks.near_misses.rules import expression
from kschool.course.results import Answer
from kschool.engine.cluster.rules import PREFERRED, REQUIRED
from kschool.engine.manifests import dump
from kschool.engine.manifests.kinds import KINDS
from tests.course.examples import commands

EXERCISES = installed().exercises
HOST = "kubernetes.io/hostname"


def term(*expressions):
    """Each expression is written `key Operator value value`."""
    return {"matchExpressions": [expression(*each.split()) for each in expressions]}


def must(*terms, wishes=()):
    rules = {REQUIRED: {"nodeSelectorTerms": list(terms)}} if terms else {}
    rules |= {PREFERRED: [{"weight": weight, "preference": wish} for weight, wish in wishes]} if wishes else {}
    return {"nodeSelector": None, "affinity": {"nodeAffinity": rules}}


def pods(selector, key=HOST, **more):
    return {"labelSelector": term(selector), "topologyKey": key, **more}


def near(*terms, away=()):
    rules = {"podAffinity": terms, "podAntiAffinity": away}
    return {"affinity": {side: {REQUIRED: list(each)} for side, each in rules.items() if each}}


def rather(side, rule):
    return {"affinity": {side: {PREFERRED: [{"weight": 30, "podAffinityTerm": rule}]}}}


def tolerating(*tolerations):
    return {"tolerations": list(tolerations)}


DRAIN, PIANO = "kubectl drain room-1", "kubectl label node room-2 has=piano"
SSD = term("disk In ssd")
WRONG = [
    ("02-labels/by-its-name", must(term(f"{HOST} NotIn room-1 room-3"))),
    ("02-labels/write-your-own", must(term("floor Gt 1"))),
    ("02-labels/write-your-own", must(term("floor In 2 3"))),
    ("02-labels/hang-the-sign", ["kubectl label node room-2 teacher=wang", "kubectl label node room-3 teacher=wang"]),
    ("03-node-name/back-in-the-queue", must(term("music Exists", "music NotIn drums"))),
    ("04-must/copied-from-the-web", must(term("teacher In wang"), term("teacher DoesNotExist"))),
    ("04-must/not-that-teacher", must(term("teacher NotIn zhao li"))),
    ("04-must/not-that-teacher", must(term("teacher NotIn zhao wang"))),
    ("04-must/not-that-teacher", must(term("teacher In li wang chen"), term("teacher DoesNotExist"))),
    ("04-must/either-room", must(term("teacher In wang", "floor Gt 2"), term("teacher In li"))),
    ("04-must/either-room", must(term("teacher In wang", "floor Gt 3"), term("piano Exists"))),
    ("04-must/either-room", must(term("teacher In wang", "floor Gt 2"), term("piano In yes"))),
    ("04-must/either-room", must(term("floor In 4 1"))),
    ("05-would-like/make-a-wish", must(wishes=[(50, term("teacher NotIn li"))])),
    ("05-would-like/make-a-wish", must(term("teacher Exists"), wishes=[(50, term("teacher In wang"))])),
    ("05-would-like/must-and-would-like", must(term("building NotIn west"), wishes=[(5, term("music In piano"))])),
    ("06-desk-mates/near-enough", near(pods("app In li-si"))),
    ("06-desk-mates/near-enough", near(pods("app In li-si xiao-hong"))),
    ("06-desk-mates/near-enough", near(pods("app In xiao-hong", "building"), away=[pods("app In wang-wu")])),
    ("06-desk-mates/half-a-wish", rather("podAntiAffinity", pods("app In zhang-san"))),
    ("06-desk-mates/another-year", near(away=[pods("app In li-si", namespaces=["year-3"])])),
    ("07-keeping-apart/room-for-all", rather("podAffinity", pods("app In li-si xiao-hong"))),
    ("09-snoring/does-not-mind", tolerating(*({"key": "snores", "value": v} for v in ("loudly", "thunderously")))),
    (
        "10-moving-out/time-to-pack",
        tolerating({"key": "leaks", "value": "badly", "effect": "NoExecute", "tolerationSeconds": 600}),
    ),
    ("15-large-school/keep-looking", must(term("teacher Exists"))),
    ("16-from-rancher/rule-builder", must(term("disk NotIn hdd"), wishes=[(9, term("rack NotIn a"))])),
    ("16-from-rancher/rule-builder", must(SSD, wishes=[(9, term("rack In b c"))])),
    ("quiz-1/between", must(term("gen NotIn 3", "testing DoesNotExist"))),
    ("quiz-1/between", must(term("gen In 4 12", "testing DoesNotExist"))),
    ("quiz-1/between", must(term("gen Gt 3", "gen Lt 13", "testing DoesNotExist"))),
    ("quiz-1/between", must(term("gen Gt 3", "testing NotIn load soak"))),
    ("quiz-1/first-and-second", must(wishes=[(80, term("disk In nvme")), (40, term("disk NotIn hdd"))])),
    ("quiz-1/first-and-second", must(term("disk Exists"), wishes=[(80, term("disk In nvme")), (40, SSD)])),
    ("quiz-2/beside-a-cache", near(away=[pods("app In web"), pods("app In db")])),
    ("quiz-2/beside-a-cache", near(pods("app In cache"), away=[pods("app In web db")])),
    ("quiz-3/sick-bay", ["kubectl taint node dorm-1 flu:NoExecute", "kubectl taint node dorm-1 x:NoSchedule"]),
    ("quiz-4/near-the-cache", near(pods("app In cache"), away=[pods("app In db")])),
    ("quiz-5/somewhere-to-go", [PIANO, "kubectl cordon room-3", DRAIN]),
    ("quiz-5/three-faults", must(term("floor Lt 3"))),
]
RIGHT = [
    ("02-labels/write-your-own", must(term("floor Gt 1", "floor Lt 3"))),
    ("04-must/either-room", must(term("piano Exists"), term("floor Gt 2", "teacher In wang"))),
    (
        "05-would-like/must-and-would-like",
        must(term("building In east"), wishes=[(1, term("music In piano", "building In east"))]),
    ),
    ("06-desk-mates/another-year", near(pods("app In xiao-hong", namespaces=["default", "year-3"]))),
    ("09-snoring/the-band-room", tolerating({"key": "reserved", "value": "band"})),
    ("quiz-1/first-and-second", must(wishes=[(10, term("disk In nvme")), (10, term("disk In nvme ssd"))])),
    ("quiz-1/first-and-second", must(wishes=[(99, term("disk In nvme")), (50, SSD), (1, term("disk In hdd"))])),
    (
        "quiz-3/sick-bay",
        [
            "kubectl taint node dorm-1 flu:NoSchedule",
            "kubectl taint node dorm-1 flu-",
            "kubectl taint node dorm-1 flu:NoExecute",
        ],
    ),
    ("quiz-5/somewhere-to-go", [DRAIN, PIANO]),
]


def grade(name, answer):
    """The answer is commands, or fields that replace those of the solution's pod."""
    question = EXERCISES[name].question()
    if isinstance(answer, list):
        return question.grade(commands(*answer))
    [(file, text)] = question.solution.files.items()
    manifest = yaml.safe_load(text)
    KINDS[manifest["kind"]].pod_spec(manifest).update(answer)
    return question.grade(Answer({file: dump([manifest])}))


@pytest.mark.parametrize(("name", "answer"), WRONG, ids=[name for name, _answer in WRONG])
def test_a_near_miss_misses_a_goal(name, answer):
    assert False in [goal.met for goal in grade(name, answer).goals]


@pytest.mark.parametrize(("name", "answer"), RIGHT, ids=[name for name, _answer in RIGHT])
def test_another_right_answer_passes(name, answer):
    assert grade(name, answer).passed
