import pytest
from hypothesis import given
from hypothesis import strategies as st

from kschool.workbench.completion import options
from kschool.workbench.config import WorkbenchConfig
from kschool.workbench.forms import Params
from kschool.workbench.timeline import File, Start, Timeline
from tests.builders import deployment, node, taint, text

NODES = text(node("a", {"disk": "ssd", "gpu": "true"}, taints=[taint("team", "red")]), node("b", {"disk": "hdd"}))
TIMELINE = Timeline.of(Start(NODES), [File("web.yaml", text(deployment("web")))])
POD = "apiVersion: v1\nkind: Pod\nmetadata: {name: x}\nspec:\n"
TERM = POD + "  affinity:\n    nodeAffinity:\n      requiredDuringSchedulingIgnoredDuringExecution:\n"
TERM += "        nodeSelectorTerms:\n        - matchExpressions:\n          - "


def offered(before, tab="web.yaml"):
    return {
        option["text"]
        for option in options(WorkbenchConfig("test", TIMELINE), TIMELINE, Params(tab=tab, before=before))
    }


CASES = {
    "the fields of an empty file": ("", {"kind: ", "spec:"}),
    "kinds": ("kind: ", {"Pod", "Deployment"}),
    "the fields of a pod": (POD + "  ", {"tolerations:", "nodeName: "}),
    "after a list": (POD + "  containers:\n  - name: main\n  ", {"tolerations:"}),
    "in a list item": (POD + "  containers:\n  - name: main\n    ", {"resources:"}),
    "the second document": ("kind: [\n---\nkind: Deployment\nspec:\n  ", {"replicas: "}),
    "an enum in braces": (POD + "  tolerations:\n  - {key: a, effect: ", {"NoSchedule", "NoExecute"}),
    "the nodes' label keys": (POD + "  nodeSelector:\n    ", {"disk: ", "gpu: "}),
    "a label's values": (POD + "  nodeSelector:\n    disk: ", {"ssd", "hdd"}),
    "a value that needs quotes": (POD + "  nodeSelector:\n    gpu: ", {'"true"'}),
    "a value already in quotes": (POD + '  nodeSelector:\n    gpu: "', {"true"}),
    "an expression's key": (TERM + "key: ", {"disk"}),
    "an expression's values": (TERM + "key: disk\n            values:\n            - ", {"ssd", "hdd"}),
    "an expression's values in brackets": (TERM + "{key: disk, values: [ssd, ", {"hdd"}),
    "taint values": (POD + "  tolerations:\n  - key: team\n    value: ", {"red"}),
    "the pods' labels": (POD + "  topologySpreadConstraints:\n  - labelSelector: {matchLabels: {app: ", {"web"}),
}


@pytest.mark.parametrize(("before", "some"), CASES.values(), ids=list(CASES))
def test_the_editor_offers(before, some):
    assert some <= offered(before)


@pytest.mark.parametrize("before", [POD + "  # ", POD + "  unknown:\n    ", "a: " + "[" * 50_000], ids=["#", "?", "["])
def test_the_editor_offers_nothing_where_it_cannot_tell(before):
    assert offered(before) == set()


def test_the_scheduler_tab_has_its_own_schema():
    assert "profiles:" in offered("", "scheduler.yaml")


def test_the_terminal_offers_names_from_the_cluster():
    assert offered("kubectl cordon ", tab="") == {"a", "b"}


@given(st.lists(st.sampled_from([*"[]{},:-?#&*!|'\" \n\t", "kind: Pod\n", "spec:", "nodeSelector: ", "\n  "])))
def test_no_text_makes_it_fail(pieces):
    assert all(offered("".join(pieces)))
