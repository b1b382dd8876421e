import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kschool.engine.cluster.rules import PREFERRED, REQUIRED
from kschool.engine.manifests import check
from kschool.workbench.builder import pane
from kschool.workbench.builder.pane import FormInput, edit_and_render
from kschool.workbench.config import Permissions, WorkbenchConfig
from kschool.workbench.models import Work
from kschool.workbench.replay import replay
from kschool.workbench.timeline import File, Start, Timeline
from tests.builders import deployment, node, pod, taint, text

CLUSTER = text(
    node("a", {"disk": "ssd", "cores": "8", "fast": "true"}),
    node("b", {"disk": "hdd", "cores": "16"}, taints=[taint("gpu", "yes"), taint("old", effect="NoExecute")]),
    pod("cache", {"app": "cache"}),
)
POD = """\
# My first pod.
apiVersion: v1
kind: Pod
metadata:
  name: web   # short
spec:
  containers:
    - name: web
      image: nginx  # pinned later
"""
MUST = f"affinity-nodeAffinity-{REQUIRED}-nodeSelectorTerms"
SHOULD = f"affinity-nodeAffinity-{PREFERRED}"


class Builder:
    def __init__(self, source=POD, subject="pod.yaml/0", permissions=None):
        self.timeline = Timeline.of(Start(CLUSTER), [File("pod.yaml", source)])
        self.config, self.text, self.subject = (
            WorkbenchConfig("key", self.timeline, permissions or Permissions()),
            source,
            subject,
        )
        self.use("")

    def use(self, control, *values):
        use = FormInput({"pod.yaml": self.text}, "pod.yaml", self.subject, control and f"rule-{control}", values)
        result = edit_and_render(self.config, self.timeline, use)
        self.html, self.text = result["html"], result["texts"].get("pod.yaml", self.text)
        return self

    @property
    def spec(self):
        return yaml.safe_load(self.text)["spec"]

    @property
    def controls(self):
        subject = pane._subjects({"pod.yaml": self.text})[self.subject]
        return list(pane._form(subject, replay(self.timeline).simulation.cluster)[0].controls.values())


def test_a_named_node_comes_and_goes():
    builder = Builder().use("open-menu-nodeName", "b")

    assert builder.text == f"{POD}  nodeName: b\n"
    assert builder.use("open-menu-nodeName", "").text == POD


def test_a_must_rule_becomes_a_weighted_should_rule():
    row = f"{MUST}-0-matchExpressions-0"
    builder = Builder().use(f"add-{MUST}").use(f"open-menu-{row}-key", "disk").use(f"ticks-{row}-values", "ssd", "x, y")
    builder.use(f"menu-{MUST}-0", "should").use(f"number-{SHOULD}-0-weight", "80")

    expression = {"key": "disk", "operator": "In", "values": ["ssd", "x", "y"]}
    term = {"weight": 80, "preference": {"matchExpressions": [expression]}}
    assert builder.spec["affinity"] == {"nodeAffinity": {PREFERRED: [term]}}
    assert builder.use(f"remove-{SHOULD}-0").text == POD


@pytest.mark.parametrize(("operator", "values"), [("Exists", None), ("Gt", ["8"]), ("NotIn", ["8"])])
def test_an_operator_brings_the_values_that_it_needs(operator, values):
    builder = Builder().use(f"add-{MUST}").use(f"menu-{MUST}-0-matchExpressions-0-operator", operator)

    (term,) = builder.spec["affinity"]["nodeAffinity"][REQUIRED]["nodeSelectorTerms"]
    assert term["matchExpressions"][0].get("values") == values


def test_a_value_that_looks_like_a_boolean_stays_text():
    builder = Builder().use("add-nodeSelector").use("open-menu-nodeSelector-0-key", "fast")

    assert builder.spec["nodeSelector"] == {"fast": "true"}


def test_a_pod_rule_keeps_the_fields_that_the_form_has_no_control_for():
    term = {"labelSelector": {"matchLabels": {"app": "cache"}}, "topologyKey": "disk", "namespaces": ["shop"]}
    builder = Builder(text(pod("web", affinity={"podAffinity": {REQUIRED: [term]}})))

    assert '<option value="cache" selected>' in builder.html
    assert "<code>namespaces</code>" in builder.html
    builder.use(f"menu-affinity-podAffinity-{REQUIRED}-0", "should-avoid")
    assert builder.spec["affinity"] == {"podAntiAffinity": {PREFERRED: [{"weight": 50, "podAffinityTerm": term}]}}


def test_the_cluster_s_taints_are_offered_until_they_are_tolerated():
    builder = Builder().use("add-tolerations-old:NoExecute").use("number-tolerations-0-tolerationSeconds", "30")

    assert builder.spec["tolerations"] == [
        {"key": "old", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 30}
    ]
    assert "gpu=yes:NoSchedule" in builder.html
    assert "old:NoExecute" not in builder.html


def test_it_edits_the_chosen_workload_of_several():
    builder = Builder(f"{POD}---\n{text(deployment('api'))}", "pod.yaml/1").use("add-nodeSelector")

    assert builder.text.startswith(f"{POD}---\n")
    assert list(yaml.safe_load_all(builder.text))[1]["spec"]["template"]["spec"]["nodeSelector"] == {"cores": "8"}
    assert "Pod web (pod.yaml)" in builder.html


def test_what_kubernetes_refuses_is_written_and_explained():
    builder = Builder().use(f"add-{SHOULD}").use(f"number-{SHOULD}-0-weight", "500")

    assert 'value="500"' in builder.html
    assert "wb-error" in builder.html


UNCHANGED = {
    "whole number": (f"number-{SHOULD}-0-weight", "heavy"),
    "at least one value": (f"ticks-{SHOULD}-0-preference-matchExpressions-0-values", ""),
    "no longer there": (f"remove-{SHOULD}-7",),
}


@pytest.mark.parametrize(("cause", "use"), UNCHANGED.items(), ids=list(UNCHANGED))
def test_an_entry_that_cannot_be_written_changes_nothing(cause, use):
    builder = Builder().use(f"add-{SHOULD}")
    before = builder.text

    assert builder.use(*use).text == before
    assert cause in builder.html


@pytest.mark.parametrize("source", ["spec: [", POD.replace("containers", "container"), "", text(node("c"))])
def test_without_a_readable_workload_there_is_no_form(source):
    builder = Builder(source).use("add-nodeSelector")

    assert builder.text == source
    assert "data-control" not in builder.html


def test_half_written_rules_are_shown():
    rules = "  tolerations: [null]\n  nodeSelector: {disk: }\n"
    rules += f"  affinity: {{nodeAffinity: {{{PREFERRED}: [null]}}}}\n"

    assert Builder(POD + rules).html.count('class="rule-box"') == 3


def test_a_locked_file_is_left_alone():
    assert Builder(permissions=Permissions(locked=frozenset({"pod.yaml"}))).use("add-nodeSelector").text == POD


def test_typed_text_stays_text():
    builder = Builder().use("open-menu-nodeName", '"><b>x: #')

    assert builder.spec["nodeName"] == '"><b>x: #'
    assert "<b>x" not in builder.html


@given(st.lists(st.tuples(st.integers(0, 999), st.integers(0, 99)), max_size=8))
def test_any_clicks_keep_the_student_s_lines_and_a_readable_file(clicks):
    builder = Builder()
    for which, choice in clicks:
        control = (controls := builder.controls)[which % len(controls)]
        value = control.options[choice % len(control.options)].value if control.options else str(choice + 1)
        builder.use(control.id.removeprefix("rule-"), value)

        assert builder.text.startswith(POD)
        assert "cannot be changed from here" not in builder.html
        assert [problem.message for problem in check(builder.text) if problem.severity == "error"] == []


RULES = f"""\
  nodeSelector:
    disk: ssd  # 1
  affinity:  # 2
    nodeAffinity:
      {REQUIRED}:
        nodeSelectorTerms:
        # 3
        - matchExpressions:  # 4
          # 5
          - key: disk
            operator: In  # 6
            values:
            - ssd  # 7
            # 8
            - "n # m"  # 1
    podAntiAffinity:
      {PREFERRED}:
      - weight: 5  # 9
        podAffinityTerm:
          labelSelector: {{matchLabels: {{  # 10
            app: cache}}}}
          topologyKey: disk  # 11
  tolerations:
  - key: old  # 12
    value: x  # 13
    effect: NoExecute
    tolerationSeconds: 5  # 14
"""


def test_a_tick_adds_one_line_to_a_block_list():
    builder = Builder(POD + RULES).use(f"ticks-{MUST}-0-matchExpressions-0-values", "ssd", "n # m", "hdd", "")

    assert builder.text == POD + RULES.replace('m"  # 1\n', 'm"  # 1\n            - hdd\n')


def test_a_key_changes_on_its_own_line():
    builder = Builder(POD + RULES).use("open-menu-nodeSelector-0-key", "fast")

    assert builder.text == POD + RULES.replace("disk: ssd  #", 'fast: "true"  #')


def test_a_rule_moves_with_its_layout_and_comments():
    builder = Builder(POD + RULES).use(f"menu-{MUST}-0", "should")

    term = RULES[RULES.index("matchExpressions") : RULES.index("    podAntiAffinity")]
    assert f"        preference:\n          {term}" in builder.text


def test_a_toleration_follows_the_taint_of_its_new_key():
    builder = Builder(POD + RULES).use("open-menu-tolerations-0-key", "gpu")

    assert builder.spec["tolerations"] == [{"key": "gpu", "value": "yes", "effect": "NoSchedule"}]


def test_no_control_loses_or_doubles_a_comment():
    for control in Builder(POD + RULES).controls:
        for value in [option.value for option in control.options] or ["7"]:
            builder = Builder(POD + RULES).use(control.id.removeprefix("rule-"), value)

            assert "cannot be changed from here" not in builder.html
            assert sorted(re.findall(r"# \d+$", builder.text, re.M)) == sorted(re.findall(r"# \d+$", RULES, re.M))


@pytest.mark.django_db
def test_the_endpoint_answers_with_text_and_stores_nothing(client):
    fields = {"action": "rules", "text:pod.yaml": POD, "subject": "pod.yaml/0", "value": "node2"}
    response = client.post("/playground/", fields | {"control": "rule-open-menu-nodeName"})

    assert response.json()["texts"] == {"pod.yaml": f"{POD}  nodeName: node2\n"}
    assert not Work.objects.exists()
