import json

import pytest

from tests.course.examples import commands, exercise

APART = {
    "podAntiAffinity": {
        "requiredDuringSchedulingIgnoredDuringExecution": [
            {"labelSelector": {"matchLabels": {"app": "web"}}, "topologyKey": "kubernetes.io/hostname"}
        ]
    }
}
SCENE = {
    "nodes": {"a": {"labels": {"zone": "east"}}, "b": {"labels": {"zone": "east"}}, "c": {"labels": {"zone": "west"}}},
    "cluster": "{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 9}",
    "pods": {
        "ann": {"node": "a", "cpu": "500m"},
        "bob": {"node": "b"},
        "cat": {"node": "c", "cpu": 3},
        "web": {"replicas": 3, "spec": {"affinity": APART}},
        "big": {"cpu": 9},
        "lost": {"spec": {"schedulerName": "nobody"}},
        "pair": {"replicas": 2, "spec": {"nodeSelector": {"zone": "west"}}},
    },
}
TAINT = ["kubectl taint node a x:NoExecute"]
VIP = [{"pods": {"vip": {"cpu": 4, "spec": {"priorityClassName": "high", "nodeSelector": {"zone": "west"}}}}}]
WISHES = [
    {"weight": weight, "preference": {"matchExpressions": [{"key": key, "operator": "In", "values": [value]}]}}
    for weight, key, value in [(50, "zone", "west"), (10, "kubernetes.io/hostname", "b")]
]
LIKES = {"nodeAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": WISHES}}
FAN = [{"pods": {"fan": {"spec": {"affinity": LIKES}}}}]
NEW_IMAGE = ["kubectl set image deployment/pair main=httpd", "kubectl set image deployment/web main=httpd"]
JOB = ["kubectl create job sums --image=busybox -- sleep 5"]

# Each case: a goal that holds, and the change that makes it fail.
CASES = {
    "runs on": ({"runs": "ann", "on": "zone=east"}, {"on": "c"}),
    "runs not on": ({"runs": "ann", "not_on": "c"}, {"not_on": ["a", "c"]}),
    "runs an image of any tag": (
        {"after": ["kubectl run new --image=docker.io/library/httpd:2"], "runs": "new", "image": "httpd"},
        {"image": "httpd:3"},
    ),
    "selects every wanted value": ({"selects": "pair", "on": "zone=west"}, {"on": "zone in (west, south)"}),
    "selects no other": ({"selects": "pair", "on": "zone,zone in (west)"}, {"selects": "ann"}),
    "runs needs every name": ({"runs": ["ann", "Deployment/web"]}, {"runs": ["ann", "nobody"]}),
    "runs counts": ({"runs": "app=web", "on": "zone=east", "count": 2}, {"count": "3+"}),
    "pending because": ({"pending": "big", "because": "NodeResourcesFit"}, {"because": "NodePorts"}),
    "an ignored pod is not refused": ({"pending": "big"}, {"pending": "lost"}),
    "together": ({"together": "ann", "with": "bob", "by": "zone"}, {"by": "kubernetes.io/hostname"}),
    "all together": ({"together": "pair"}, {"together": "web"}),
    "apart": ({"apart": "ann", "from": "cat", "by": "zone"}, {"from": "bob"}),
    "apart from each other": ({"apart": "web"}, {"apart": "pair"}),
    "a Pending pod is not apart": ({"apart": "ann", "from": "bob"}, {"apart": "big"}),
    "spread": ({"spread": "web", "by": "zone"}, {"max_skew": 0}),
    "an empty domain counts": ({"spread": "pair", "by": "zone", "max_skew": 2}, {"max_skew": 1}),
    "one per node": ({"one_per_node": "web"}, {"after": [{"nodes": {"d": {}}}]}),
    "packed": ({"packed": "pair", "nodes": 1}, {"packed": "web"}),
    "stays": ({"stays": "bob", "after": TAINT}, {"stays": "ann"}),
    "a replacement has not stayed": ({"stays": "pair"}, {"after": ["kubectl delete pod -l app=pair"]}),
    "evicted, not deleted": ({"evicted": "ann", "after": TAINT}, {"after": ["kubectl delete pod ann"]}),
    "evicted by": ({"evicted": "ann", "by": "taint", "after": TAINT}, {"by": "drain"}),
    "preempted": ({"preempted": "cat", "by": "vip", "after": VIP}, {"by": "ann"}),
    "starts": ({"starts": "ann", "ahead_of": "web"}, {"starts": "pair"}),
    "rolled out": ({"rolled_out": "pair", "image": "httpd", "after": NEW_IMAGE}, {"rolled_out": "web"}),
    "completed": ({"completed": "sums", "after": [*JOB, {"wait": 5}]}, {"after": [*JOB, {"wait": 4}]}),
    "requests": ({"requests": "ann", "cpu": "400m..1"}, {"cpu": "501m+"}),
    "requests nothing": ({"requests": "ann", "cpu": "500m"}, {"memory": "1Gi"}),
    "examined": ({"examined": "pair", "nodes": 3, "feasible": 1}, {"feasible": "2-3"}),
    "scheduled": ({"scheduled": "ann", "skipped": True}, {"scheduled": "web"}),
    "node": ({"node": "a", "empty": True, "tainted": "x:NoExecute", "after": TAINT}, {"cordoned": True}),
    "node labels": ({"node": ["a", "b"], "labelled": "zone=east"}, {"node": ["a", "c"]}),
    "object": ({"object": "Deployment/web", "field": "status.readyReplicas", "is": 3}, {"is": [1, 2]}),
    "could use no more": ({"could_use": "pair", "on": "c"}, {"could_use": "web"}),
    "could use no fewer": ({"could_use": "pair", "not_on": "zone=east"}, {"not_on": "a"}),
    "an ignored pod could use nothing": ({"could_use": "big", "on": []}, {"could_use": "lost"}),
    "prefers in order": ({"prefers": "fan", "order": ["c", "b"], "after": FAN}, {"order": ["b", "c"]}),
    "prefers to all others": ({"prefers": "fan", "order": "c", "after": FAN}, {"order": [["a", "c"]]}),
    "a tie is no preference": ({"prefers": "pair", "order": "c"}, {"prefers": "web"}),
    "so many taints": ({"node": "a", "taints": 1, "after": TAINT}, {"taints": 0}),
    "cases": ({"cases": [{"runs": "ann"}, {"evicted": "ann", "after": TAINT}]}, {"runs": "big"}),
    "each case has its own what-if": ({"stays": "ann"}, {"cases": [{"stays": "ann", "after": TAINT}]}),
    "also": ({"runs": "ann", "also": [{"runs": "bob"}]}, {"also": [{"runs": "big"}]}),
}


@pytest.mark.parametrize(("goal", "change"), CASES.values(), ids=list(CASES))
def test_a_goal_holds_and_fails(goal, change):
    question = exercise("kubectl", **SCENE, goals=[goal, goal | change], solution=[]).question()

    holds, fails = question.grade(commands()).goals

    assert (holds.met, holds.instead) == (True, None)
    assert fails.met is False
    assert str(fails.instead)


WORDS = {
    "runs counts": (
        "Of the pods of `app=web`, at least 3 should run on `a` and `b`. Instead: 1 on `a`, 1 on `b` and 1 on `c`."
    ),
    "pending because": "`big` is Pending, but not because of `NodePorts`.",
    "an empty domain counts": "Of the pods of `pair`, `west` has 2 and `east` has 0: a skew of 2.",
    "packed": "The pods of `web` run on `a`, `b` and `c`, but should use exactly 1 of the nodes.",
    "evicted by": "`ann` left `a`, but was not evicted in the way that the goal asks.",
    "requests nothing": "`ann` does not request any `memory`.",
    "object": "`status.readyReplicas` of `web` is `3`.",
}


@pytest.mark.parametrize("name", CASES)
def test_a_missed_goal_names_its_pods_or_nodes_in_both_languages(name):
    goal, change = CASES[name]

    texts = (
        exercise("kubectl", **SCENE, goals=[goal | change], solution=[])
        .question()
        .grade(commands())
        .goals[0]
        .instead.texts
    )

    assert all("`" in text for text in texts.values())
    assert texts["en"] != texts["zh"]
    assert texts["en"] == WORDS.get(name, texts["en"])


def missed(goal):
    return exercise("kubectl", **SCENE, goals=[goal], solution=[]).question().grade(commands()).goals[0]


def test_a_list_of_names_is_punctuated_in_each_language():
    texts = missed({"could_use": "web", "on": []}).instead.texts

    assert "`a`, `b` and `c`" in texts["en"]
    assert "`a`、`b` 和 `c`" in texts["zh"]


def test_a_node_without_its_daemon_is_explained_by_the_pod_meant_for_it():
    template = {
        "metadata": {"labels": {"app": "agent"}},
        "spec": {"containers": [{"name": "main", "image": "nginx", "resources": {"requests": {"cpu": "200"}}}]},
    }
    agent = {
        "apiVersion": "apps/v1",
        "kind": "DaemonSet",
        "metadata": {"name": "agent"},
        "spec": {"selector": {"matchLabels": {"app": "agent"}}, "template": template},
    }

    miss = missed({"one_per_node": "agent", "after": [{"apply": json.dumps(agent)}]})

    assert miss.instead.texts["en"] == "`agent` has no pod running on `a`."
    assert "its one possible node, `a`," in miss.because.texts["en"]
