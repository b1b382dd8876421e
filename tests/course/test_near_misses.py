import pytest
import yaml

from kschool.course.catalog import Course, folders_of
from kschool.course.checks import check_course, check_exercise
from kschool.course.checks.near_misses import review
from kschool.course.checks.near_misses.answers import attempts
from kschool.course.checks.near_misses.rules import expression
from kschool.course.checks.near_misses.search import Searcher
from kschool.course.exercise import Exercise
from kschool.engine.cluster.rules import PREFERRED, REQUIRED, ZONE
from kschool.engine.limits import LimitExceeded, budget
from tests.course.examples import deployment, exercise, pod, text, written

HOST = "kubernetes.io/hostname"


def labelled(**nodes):
    return {name: {"labels": labels} for name, labels in nodes.items()}


def must(*terms):
    return {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [{"matchExpressions": term} for term in terms]}}}


def wishes(**weights):
    terms = {disk: {"matchExpressions": [expression("disk", "In", disk)]} for disk in weights}
    return {
        "nodeAffinity": {PREFERRED: [{"weight": weights[disk], "preference": term} for disk, term in terms.items()]}
    }


def beside(app, key=HOST, side="podAffinity"):
    return {side: {REQUIRED: [{"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": key}]}}


def weak(nodes, goals, make=pod, scene=None, **spec):
    may = ["node-selector", "node-affinity", "pod-affinity", "spread", "tolerations"]
    fields = {"nodes": nodes, **written(make()), "may": may, "goals": goals, "solution": written(make(**spec))}
    return exercise("yaml", **fields, **scene or {})


ON_B = [{"runs": "web", "on": "b"}]
ONLY_B = [*ON_B, {"before": ["kubectl cordon b"], "pending": "web"}]
DISKS = labelled(a={"disk": "hdd"}, b={"disk": "ssd"})
FLOORS = labelled(a={"floor": "1"}, b={"floor": "2"}, c={"floor": "2"})
NEIGHBOURS = {"pods": {"db": {"node": "a"}, "cache": {"node": "b"}}}
LEAK = "kubectl taint node a leak:NoExecute"
SPREAD = {
    "topologyKey": "floor",
    "whenUnsatisfiable": "DoNotSchedule",
    "labelSelector": {"matchLabels": {"app": "web"}},
}
SSD = [expression("disk", "In", "ssd")]


def storage_class(name="fast", **fields):
    head = {"apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "metadata": {"name": name}}
    return head | {"provisioner": "disks.example.com", **fields}


def claim(name="data", **spec):
    usual = {
        "storageClassName": "fast",
        "accessModes": ["ReadWriteOnce"],
        "resources": {"requests": {"storage": "2Gi"}},
    }
    return {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": name}, "spec": usual | spec}


def disk(name="data"):
    return [{"name": "disk", "persistentVolumeClaim": {"claimName": name}}]


def job(**spec):
    containers = [{"name": "main", "image": "busybox", "command": ["sleep", "60"]}]
    template = {"spec": {"restartPolicy": "Never", "containers": containers}}
    return {
        "apiVersion": "batch/v1",
        "kind": "Job",
        "metadata": {"name": "web"},
        "spec": {"template": template, **spec},
    }


def edited(starter, solution, cluster=(), goals=({"runs": "web"},), **scene):
    nodes = labelled(a={ZONE: "east"}, b={ZONE: "west"})
    fields = {"nodes": nodes, "cluster": text(*cluster), "may": ["volumes", "settings", "replicas"], "goals": goals}
    return exercise("yaml", **fields, **written(*starter), solution=written(*solution), **scene)


NEW_CLAIM = edited(
    [claim(storageClassName="none", accessModes=[], resources={})],
    [claim()],
    cluster=[storage_class(), storage_class("slow"), pod(volumes=disk())],
)
READER = [{"name": "main", "image": "nginx", "volumeMounts": [{"name": "disk", "mountPath": "/data"}]}]
ROUNDS = edited([job()], [job(completions=4, parallelism=2)], goals=[{"runs": "web", "count": "2+"}])

# Each case: an exercise whose goals are too weak, and words of a near miss that must be found.
WEAK = {
    "another key": (
        weak(labelled(a={}, b={"disk": "ssd", "rack": "x"}), ONLY_B, nodeSelector={"disk": "ssd"}),
        "{rack: x}",
    ),
    "another operator": (weak(labelled(a={}, b={"disk": "ssd"}), ONLY_B, affinity=must(SSD)), "operator: Exists"),
    "the complement": (weak(DISKS, ONLY_B, affinity=must(SSD)), "NotIn, values: [hdd]"),
    "a list for a comparison": (
        weak(
            labelled(a={"gen": "1"}, b={"gen": "4"}),
            [{"could_use": "web", "on": "b", "before": [{"nodes": labelled(c={"gen": "0"}, d={})}]}],
            affinity=must([expression("gen", "Gt", "3")]),
        ),
        'In, values: ["4"]',
    ),
    "soft for hard": (weak(DISKS, ON_B, affinity=must(SSD)), PREFERRED),
    "terms regrouped": (
        weak(labelled(a={}, b={"disk": "ssd", "gpu": "x"}), ONLY_B, affinity=must([*SSD, expression("gpu", "Exists")])),
        "{matchExpressions: [{key: gpu, operator: Exists}]}]",
    ),
    "weights made the same": (
        weak(
            DISKS | labelled(c={"disk": "tape"}),
            [{"runs": "web", "not_on": "c"}],
            affinity=wishes(ssd=80, hdd=40),
        ),
        "{weight: 80} => {weight: 40}",
    ),
    "anti-affinity for affinity": (weak(DISKS, ONLY_B, scene=NEIGHBOURS, affinity=beside("cache")), "podAntiAffinity"),
    "another topology key": (
        weak(
            {"a": {"labels": {"floor": "1"}}, "b": {"labels": {"floor": "2"}}},
            [{"could_use": "web", "on": "b", "before": [{"nodes": labelled(c={"floor": "3"})}]}],
            scene={"pods": {"cache": {"node": "b"}}},
            affinity=beside("cache"),
        ),
        "topologyKey: floor",
    ),
    "a skew just outside": (
        weak(
            FLOORS,
            [{"before": ["kubectl cordon a"], "pending": "web", "count": "1+"}],
            make=deployment,
            topologySpreadConstraints=[SPREAD | {"maxSkew": 1}],
        ),
        "maxSkew: 2",
    ),
    "a time just outside": (
        weak(
            {"a": {}},
            [{"after": [LEAK, {"wait": 30}], "stays": "web"}, {"after": [LEAK, {"wait": 90}], "evicted": "web"}],
            tolerations=[{"key": "leak", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 60}],
        ),
        "tolerationSeconds: 59",
    ),
    "another claim": (
        edited([pod(volumes=disk("none"))], [pod(volumes=disk())], cluster=[storage_class(), claim(), claim("logs")]),
        "claimName: logs",
    ),
    "another class": (NEW_CLAIM, "storageClassName: slow"),
    "another size": (NEW_CLAIM, "storage: 1Gi"),
    "another access mode": (NEW_CLAIM, "ReadWriteOncePod"),
    "a volume made too soon": (
        edited(
            [claim(), pod(volumes=disk())],
            [storage_class(volumeBindingMode="WaitForFirstConsumer"), claim(), pod(volumes=disk())],
        ),
        "volumeBindingMode: Immediate",
    ),
    "one more access mode": (NEW_CLAIM, "[ReadWriteMany]"),
    "a claim that is not mounted": (
        edited(
            [pod(containers=READER)],
            [pod(containers=READER, volumes=disk())],
            cluster=[storage_class(), claim()],
            goals=[{"bound": "data", "used_by": "web"}],
        ),
        "emptyDir",
    ),
    "another image": (edited([], [deployment()]), "image: other"),
    "other labels": (edited([], [deployment()]), "app: other"),
    "a longer command": (edited([], [job()]), '"120"'),
    "the complement in two expressions": (
        weak(DISKS, ONLY_B, affinity=must(SSD)),
        "{key: disk, operator: Exists}, {key: disk, operator: NotIn",
    ),
    "more pods at once": (ROUNDS, "parallelism: 3"),
    "fewer completions": (ROUNDS, "completions: 3"),
    "a different command": (
        exercise(
            "kubectl",
            nodes={"a": {}, "b": {}},
            may="drain",
            goals=[{"node": "a", "cordoned": True}],
            solution=["kubectl cordon a"],
        ),
        "kubectl cordon a b",
    ),
    "an extra command": (
        exercise(
            "kubectl",
            nodes={"a": {}},
            pods={"old": {}},
            may="taints",
            goals=[{"evicted": "old"}],
            solution=[LEAK],
        ),
        " => kubectl taint node a other:NoSchedule",
    ),
}


def mended(weak_exercise, field, item):
    data = yaml.safe_load(weak_exercise.text)
    return Exercise("test/one", text(data | {field: [*data.get(field, ()), item]}))


@pytest.mark.parametrize(("weak_exercise", "words"), WEAK.values(), ids=list(WEAK))
def test_a_slip_is_tried_and_its_what_if_catches_it(weak_exercise, words):
    searcher = Searcher(weak_exercise.question())
    slips = (each for each in attempts(searcher.question, searcher.words) if words in f"{each.old} => {each.new}")

    near_miss = next(filter(None, map(searcher.examine, slips)))

    stricter = mended(weak_exercise, "goals", {"say": "Case", "cases": [near_miss.case]}).question()
    assert weak_exercise.question().grade(near_miss.attempt.answer).passed
    assert stricter.grade(stricter.solution).passed
    assert not stricter.grade(near_miss.attempt.answer).passed


def test_an_accepted_answer_is_no_near_miss():
    weak_exercise = WEAK["the complement"][0]
    [suggestion] = review(weak_exercise).suggestions

    assert review(mended(weak_exercise, "also_right", suggestion.answer)).suggestions == ()


def test_a_what_if_is_written_with_the_variables_and_holds_in_every_variant():
    scene = {"variants": {"here, there": ["a", "b"], "floor": [2, 3]}}
    nodes = labelled(**{"$here": {"floor": "$floor"}, "$there": {"floor": "1"}})
    goals = [{"runs": "web", "on": "$here"}, {"before": ["kubectl cordon $here"], "pending": "web"}]
    varied = weak(nodes, goals, scene=scene, affinity=must([expression("floor", "In", "FLOOR")]))
    varied = Exercise("test/one", varied.text.replace("FLOOR", "'$floor'"))

    suggestions = review(varied).suggestions

    assert suggestions[0].case["on"] == ["$here"]
    assert all(each.in_all_variants for each in suggestions)
    assert check_exercise(mended(varied, "goals", {"say": "Cases", "cases": [each.case for each in suggestions]})) == []


def test_the_search_is_bounded_and_says_when_it_stops_early():
    weak_exercise = WEAK["the complement"][0]

    cut_short = review(weak_exercise, units=30_000)

    assert cut_short.out_of_work
    assert cut_short == review(weak_exercise, units=30_000)
    assert str(cut_short.tried) in cut_short.note
    assert not review(weak_exercise).note
    with pytest.raises(LimitExceeded), budget(30_000):
        review(weak_exercise)


def test_a_near_miss_is_a_problem_of_the_course():
    quiz = "{format: 1, title: Q, summary: S, minutes: 5, pools: [{from: [one]}]}"
    course = Course(folders_of({"q/quiz.yaml": quiz, "q/one.yaml": WEAK["the complement"][0].text}))

    [fault] = check_course(course).faults

    assert "earns full marks" in fault.message
    assert "could_use: web" in fault.message
    assert check_course(course, near_misses=False).faults == []


def test_a_null_in_the_solution_is_no_field():
    with_nulls = weak(DISKS, ONLY_B, nodeSelector={"disk": "ssd"}, affinity=None, tolerations=None)

    [suggestion] = review(with_nulls).suggestions

    assert "`{key: disk, operator: NotIn, values: [hdd]}` in place of" in suggestion.slip


def test_a_command_that_the_rules_refuse_makes_no_near_miss():
    goals = [{"node": "a", "cordoned": True}]

    found = review(exercise("kubectl", nodes={"a": {}}, may="cordon", goals=goals, solution=["kubectl cordon a"]))

    assert found.tried
    assert found.suggestions == ()
