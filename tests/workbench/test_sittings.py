"""Random sittings at the workbench, in two browser tabs, against a model that keeps whole copies for Undo."""

import os
import re
from collections import Counter

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from kschool.engine.steps import Command
from kschool.workbench.models import Work
from kschool.workbench.replay import replay
from tests.builders import deployment, node, text
from tests.workbench.board.test_render import Page as Markup
from tests.workbench.pages import Page, stored

EXAMPLES = int(os.environ.get("KSCHOOL_TEST_EXAMPLES", "25"))
POD = """\
# my pod
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: web, image: nginx}]  # small
"""
RULE = """\
  affinity:
    nodeAffinity:  # where
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          # the disk
          - key: disk  # a label
            operator: In
            values:
            - %s  # fast
"""
UNPLACEABLE = POD + RULE % "nvme"
API = "# three\n" + text(deployment("api", 3, cpu="500m"))
TWINS = text(*(node(f"node{number}", {"disk": "ssd"}) for number in (1, 2, 3)))
TEXTS = [
    ("pod.yaml", POD),
    ("pod.yaml", POD + RULE % "ssd"),
    ("pod.yaml", UNPLACEABLE),
    ("pod.yaml", POD + "  nodeSelector:\n    disk: sdd  # a slip\n"),
    ("api.yaml", API),
    ("api.yaml", ""),
    ("cluster.yaml", TWINS),
]
READY = (
    """kubectl patch node node%d --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"%s"}]}}'"""
)
COMMANDS = [
    "kubectl get pods",
    "kubectl run test --image=nginx",
    "kubectl create deployment shop --image=nginx --replicas=3",
    "kubectl scale deployment api --replicas=5",
    "kubectl delete pod web",
    "kubectl apply -f pod.yaml",
    "kubectl taint nodes --all busy:NoSchedule",
    "kubectl taint nodes --all busy:NoExecute",
    "kubectl taint nodes --all busy-",
    "kubectl drain node1 --force",
    "kubectl cordon node2\nkubectl cordon node3",
    "kubectl uncordon node1 node2 node3",
    "kubectl label node node1 disk-",
    "kubectl delete node node3",
    READY % (1, "Unknown"),
    READY % (1, "True"),
    "sleep 400",
]
CHOICE = st.integers(0, 99)


def work():
    timeline = stored()
    return timeline.start, timeline.files, timeline.steps, timeline.drafts, timeline.picks


def comments():
    return Counter(re.findall(r"# .*", "\n".join(stored().texts.values())))


def kubectl(line):
    output = replay(stored()).then(Command(f"kubectl get {line} --no-headers")).outcome.output
    return [] if output.startswith("No resources") else [row.split() for row in output.splitlines()]


class Tab(Page):
    """It keeps its editors as the page's scripts do."""

    def send(self, action="view", texts=None, **fields):
        self.texts |= texts or {}
        response = self.post(action, texts, **fields)
        if response.status_code == 200:
            known = self.texts | self.state["texts"]
            # After a conflict, a tab that the other page made is empty until this one asks for everything.
            self.texts = {each["name"]: known.get(each["name"], "") for each in self.state["tabs"]}
        return response


class Sitting(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        Work.objects.all().delete()
        self.tab = Tab()
        self.tab.send("add", name="api.yaml")
        self.other = Tab(client=self.tab.client)
        self.past, self.future, self.typing = [], [], None

    def act(self, action="view", texts=None, *, run=None, **fields):
        """`run` names the tab that is being typed in."""
        before, had = work(), comments()
        assert self.tab.send(action, texts, **fields).status_code == 200
        assert stored().texts.items() >= (texts or {}).items()
        if run is None and action not in ("close", "reset"):
            assert comments() == had
        if work() == before:
            return
        if run is None or run != self.typing:
            self.past.append(before)
        self.future, self.typing = [], run
        if work() == self.past[-1]:
            self.past.pop()
            self.typing = None
        elif run is None:
            self.travel("undo", self.past, self.future, 1)
            self.travel("redo", self.future, self.past, 1)

    def offered(self, attribute, choice, selection=""):
        self.act(selection=selection)
        buttons = [each for each in Markup(self.tab.html).elements if attribute in each]
        return buttons[choice % len(buttons)] if buttons else None

    @initialize(edits=st.lists(st.sampled_from(TEXTS), min_size=2, max_size=4))
    def begin(self, edits):
        for each in edits:
            self.edit(each)

    @rule(edit=st.sampled_from(TEXTS))
    def edit(self, edit):
        self.act(texts=dict([edit]), run=edit[0])

    @rule(choice=CHOICE)
    def break_a_file(self, choice):
        name = list(self.tab.texts)[choice % len(self.tab.texts)]
        self.edit((name, f"{self.tab.texts[name]}oops: [  # slip {choice}\n"))

    @rule(lines=st.lists(st.sampled_from(COMMANDS), min_size=1, max_size=3))
    def run_commands(self, lines):
        for line in lines:
            self.act("command", line=line)
            self.the_board_is_what_kubectl_lists()

    @rule(number=st.integers(1, 3))
    def lose_a_node_under_a_deployment(self, number):
        self.edit(("api.yaml", API))
        self.run_commands([READY % (number, "Unknown"), "sleep 400"])

    @rule(action=st.sampled_from(["mode", "mode", "apply", "close", "reset"]))
    def press(self, action):
        self.act(action, name="pod.yaml")

    @rule(choice=CHOICE, texts=st.lists(st.sampled_from([UNPLACEABLE, UNPLACEABLE + "oops: [  # slip\n"]), max_size=2))
    def fix(self, choice, texts):
        for each in texts:
            self.edit(("pod.yaml", each))
        pending = [name for name, _, status, *_ in kubectl("pods") if status == "Pending"]
        selection = f"pod=default/{pending[0]}&detail=fixes" if pending else ""
        if button := self.offered("data-fix", choice, selection):
            self.act("fix", index=button["data-fix"], pod=button["data-pod"])
            assert not self.tab.state["refused"]
            assert ["Pending"] not in [row[2:3] for row in kubectl("pods") if row[0] == pending[0]]

    @rule(choice=CHOICE, makes_a_tie=st.booleans())
    def pick(self, choice, makes_a_tie):
        if makes_a_tie:
            self.edit(("cluster.yaml", TWINS))
        if button := self.offered("data-pick", choice):
            self.act("pick", node=button["data-pick"], pod=button["data-pod"])

    @rule(choice=CHOICE)
    def select(self, choice):
        if button := self.offered("data-address", choice):
            self.act(selection=button["data-select"])

    @rule(
        uses=st.lists(
            st.tuples(CHOICE, st.sampled_from(["hdd", "should", "must", "Exists", "7"])), min_size=2, max_size=4
        )
    )
    def use_the_builder(self, uses):
        if "affinity" not in self.tab.texts.get("pod.yaml", ""):
            self.edit(("pod.yaml", UNPLACEABLE))
        for choice, value in uses:
            self.use_a_control(choice, value)

    def use_a_control(self, choice, value):
        def post(**fields):
            return self.tab.client.post(self.tab.url, {"action": "rules", "subject": "pod.yaml/0", **fields}).json()

        controls = Markup(post()["html"]).values("data-control")
        if controls and (texts := post(control=controls[choice % len(controls)], value=value)["texts"]):
            self.act(texts=texts, separate="on")

    @rule(times=st.integers(1, 3))
    def undo(self, times):
        self.travel("undo", self.past, self.future, times)

    @rule(times=st.integers(1, 3))
    def redo(self, times):
        self.travel("redo", self.future, self.past, times)

    def travel(self, action, source, target, times):
        for _ in range(min(times, len(source))):
            target.append(work())
            self.tab.send(action)
            assert work() == source.pop()
            self.typing = None

    @rule(edit=st.sampled_from(TEXTS), keeps_mine=st.booleans())
    def go_to_the_other_tab(self, edit, keeps_mine):
        self.tab, self.other = self.other, self.tab
        before, revision = work(), Work.objects.get().revision
        if self.tab.state["revision"] != revision:
            assert self.tab.send(texts=dict([edit])).status_code == 409
            assert work() == before
            self.tab.state["revision"] = revision
            if keeps_mine:
                self.edit(edit)
        self.act(everything="on")

    @invariant()
    def the_editors_hold_what_is_stored(self):
        assert self.tab.texts == stored().texts

    @invariant()
    def the_board_is_what_kubectl_lists(self):
        page = Markup(self.tab.html)
        nodes = {name: status for name, status, *_ in kubectl("nodes")}
        rooms = {each["data-room"]: each["class"].split() for each in page.of_class("room")}
        assert {name: node_status(classes) for name, classes in rooms.items()} == nodes

        listed = {row[0]: (row[2], row[6] if row[6] in nodes else "corridor") for row in kubectl("pods -o wide")}
        drawn = [each for each in page.of_class("pod") if "is-gone" not in each["class"]]
        assert dict(map(pod_row, drawn)) == listed

        counts = dict(re.findall(r"(\S+) Deployment ·\s+(\d+ of \d+)", self.tab.text))
        deployments = {name: ready.replace("/", " of ") for name, ready, *_ in kubectl("deployments")}
        assert counts.items() <= deployments.items()
        assert counts.keys() >= {name.partition("-")[0] for name in listed} & deployments.keys()

        for name, verdict in re.findall(
            r'id="door:(\w+)"[^>]*>[^>]*>[^>]*>\s*<span class="door-verdict">\s*<span>([^<]*)', self.tab.html
        ):
            assert verdict != "Cordoned" or "SchedulingDisabled" in nodes[name]
            assert verdict != "Tainted" or replay(stored()).simulation.cluster.nodes[name].taints
            assert verdict != "Chosen" or nodes[name] == "Ready"


def node_status(classes):
    return ("NotReady" if "is-down" in classes else "Ready") + ",SchedulingDisabled" * ("is-cordoned" in classes)


def pod_row(element):
    name, status = element["title"].split(" · ")
    status = "Running" if status.startswith("evicted in") else status.partition(",")[0]
    return name, (status, element["place"].removeprefix("node:"))


@pytest.mark.django_db
def test_undo_is_exact_no_text_is_lost_and_the_board_agrees_with_kubectl():
    run_state_machine_as_test(
        Sitting, settings=settings(phases=[Phase.generate], max_examples=EXAMPLES, stateful_step_count=25)
    )
