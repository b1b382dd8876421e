"""What must hold after any sequence of commands."""

from collections import Counter
from contextlib import suppress
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from kschool.engine.kubectl import complete
from kschool.engine.kubectl.verbs import KUBECTL
from kschool.engine.limits import LimitExceeded, budget
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Command
from tests.builders import deployment, manifest, node, pod, priority_class, text

CLUSTER = text(
    node("a", {"disk": "ssd"}, cpu="2"),
    node("b", cpu="2", allocatable={"pods": "4"}),
    node("c", cpu="1"),
    priority_class("high", 100),
    deployment("web", 3, cpu="600m"),
)
_SPEC = {name: deployment("x", cpu="300m")["spec"][name] for name in ("selector", "template")}
FILES = {
    "vip.yaml": text(pod("vip", cpu="1500m", priorityClassName="high")),
    "pinned.yaml": text(pod("pinned", cpu="900m", nodeName="c")),
    "web.yaml": text(deployment("web", 2, cpu="900m", nodeSelector={"disk": "ssd"})),
    "agent.yaml": text(manifest("DaemonSet", "agent", "apps/v1", spec=_SPEC)),
    "db.yaml": text(manifest("StatefulSet", "db", "apps/v1", spec={**_SPEC, "replicas": 2})),
    "a.yaml": text(node("a", cpu="2")),
}
CHOICES = {
    "node": ("a", "b", "c"),
    "file": tuple(FILES),
    "n": ("0", "1", "4", "7"),
    "effect": ("NoSchedule", "PreferNoSchedule", "NoExecute"),
    "ready": ("True", "False", "Unknown"),
    "workload": ("deploy/web", "ds/agent", "sts/db"),
}
FORMS = (
    "apply -f {file}",
    "apply -f {file} --force",
    "replace --force -f {file}",
    "delete -f {file}",
    "delete node {node}",
    "delete pods --field-selector spec.nodeName={node}",
    "delete {workload} --cascade=orphan",
    "label node {node} disk=ssd",
    "label node {node} disk-",
    "label pods --all app=web --overwrite",
    "taint node {node} t=v:{effect}",
    "taint node {node} t-",
    "cordon {node}",
    "uncordon {node}",
    "drain {node} --force --ignore-daemonsets --timeout=20s",
    "create pdb web --selector=app=web --min-available={n}",
    "scale {workload} --replicas={n}",
    "set resources {workload} --requests=cpu={n}00m",
    "rollout restart {workload}",
    "rollout undo {workload}",
    "rollout status {workload} --timeout=5s",
    "patch node {node} --subresource=status -p 'status: {{conditions: [{{type: Ready, status: \"{ready}\"}}]}}'",
    "describe all",
    "get all,events -o wide",
    "sleep {n}00",
)
COMMANDS = st.lists(
    st.builds(
        str.format_map,
        st.sampled_from(FORMS),
        st.fixed_dictionaries({name: st.sampled_from(values) for name, values in CHOICES.items()}),
    ),
    min_size=4,
    max_size=14,
)

_VERBS = [
    (" ".join(filter(None, (verb.name, sub is not verb and sub.name))), sub.flags)
    for verb in KUBECTL.subcommands
    for sub in (verb, *verb.subcommands)
]
_TARGETS = (
    "",
    "node a",
    "nodes",
    "deploy/web",
    "pods",
    "pod a",
    "a",
    "svc kubernetes",
    "all",
    "events",
    "pod.spec",
    "ns default",
)
_VALUES = (
    *("", "a", "a=b", "a-", "t=v:NoExecute", "cpu=1", "-1", "1", "99999999999", "5s", "true", "client", "json", "name"),
    *("{}", "[]", "null", "{.a[", "[{}]", "spec: 1", "metadata: null", "status", "web.yaml", "-", ".", "é\ud800", "*"),
)


@st.composite
def careless_commands(draw):
    verb, flags = draw(st.sampled_from(_VERBS))
    values = st.sampled_from(_VALUES).map("'{}'".format)
    options = st.builds("--{}={}".format, st.sampled_from([flag.name for flag in flags] + ["namespace"]), values)
    words = draw(st.lists(options | options | values, max_size=4))
    return " ".join([verb, draw(st.sampled_from(_TARGETS)), *words])


def examples(count):
    return settings(derandomize=True, max_examples=count, deadline=None)


@cache
def _start():
    return Simulation(CLUSTER)


def run(simulation, line):
    with budget():
        return simulation.run(Command(line, FILES))


def state(simulation):
    cluster = simulation.cluster
    return repr((cluster.now, cluster.events, [cluster.all(kind) for kind in KINDS]))


@examples(40)
@given(COMMANDS)
def test_no_running_pod_overcommits_a_node(lines):
    simulation = _start().fork()
    for line in lines:
        run(simulation, line)
        for name, host in simulation.cluster.nodes.items():
            running = [each for each in simulation.cluster.pods_on(name) if each.phase == "Running"]
            used = sum((Counter(each.template.requests) for each in running), Counter(pods=len(running)))
            assert used <= Counter(host.allocatable), line


@examples(20)
@given(COMMANDS)
def test_a_replay_gives_the_same_outcome(lines):
    first, second = Simulation(CLUSTER), _start().fork()

    assert [run(first, line).output for line in lines] == [run(second, line).output for line in lines]
    assert state(first) == state(second)


@examples(20)
@given(COMMANDS, st.integers(0, 3))
def test_a_fork_is_untouched_by_later_steps_and_goes_on_alike(lines, undone_to):
    simulation = _start().fork()
    for line in lines[:undone_to]:
        run(simulation, line)
    fork, before = simulation.fork(), state(simulation)

    outputs = [run(simulation, line).output for line in lines[undone_to:]]

    assert state(fork) == before
    assert [run(fork, line).output for line in lines[undone_to:]] == outputs


@examples(500)
@given(careless_commands() | st.text() | st.text("ab <>|&;'\"\\\n-$#"))
def test_any_input_is_answered_and_a_failure_says_why(line):
    simulation = _start().fork()

    assert isinstance(complete(simulation.cluster, line, FILES), list)
    with suppress(LimitExceeded):
        outcome = run(simulation, line)
        assert outcome.ok or outcome.output or outcome.problems
        outcome.output.encode()
