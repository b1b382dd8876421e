"""A converted stack is judged by where its pods go."""

from collections import Counter

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from kschool.engine.limits import LimitExceeded, budget
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply
from kschool.explain.advice import advise
from kschool.explain.advice.compose import SENTENCES
from kschool.rancher import convert
from kschool.rancher.codes import Approximated, Dropped, Refusal
from tests.builders import node, taint, text

CONTROL_PLANE = "node-role.kubernetes.io/control-plane"
CLUSTER = text(
    node("big", {"disk": "hdd", "rack": "one"}, cpu="16", memory="32Gi"),
    node("fast", {"disk": "ssd", "rack": "one"}, cpu="2"),
    node("plain", {"rack": "two"}),
    node("boss", {CONTROL_PLANE: ""}, taints=[taint(CONTROL_PLANE)]),
)
DB = {"image": "db", "labels": {"Role": "Data", "io.rancher.scheduler.affinity:host_label": "disk=ssd"}}
EACH_HOST = {"big": 1, "fast": 1, "plain": 1}


def compose(**services):
    return text({"version": "2", "services": services})


def rule(name, value):
    return {"labels": {f"io.rancher.scheduler.affinity:{name}": value}}


def swarm(replicas=1, **placement):
    return {"deploy": {"replicas": replicas, "placement": placement}}


PLACEMENTS = {
    "a host label is required": (rule("host_label", "disk=ssd"), {"fast": 1}),
    "commas mean and": (rule("host_label", "rack=one,disk=hdd"), {"big": 1}),
    "two values for one key never match": (rule("host_label", "disk=ssd,disk=hdd"), {None: 1}),
    "a host without the key passes a negation": (rule("host_label_ne", "disk=ssd,disk=hdd"), {"plain": 1}),
    "a soft rule attracts": (rule("host_label_soft", "disk=ssd"), {"fast": 1}),
    "a soft rule never blocks": (rule("host_label_soft", "disk=tape"), {"big": 1}),
    "a soft negation repels": (rule("host_label_soft_ne", "rack=one"), {"plain": 1}),
    "container labels ignore case": (rule("container_label", "role=DATA"), {"fast": 1}),
    "a soft container label attracts": (rule("container_label_soft", "role=data"), {"fast": 1}),
    "a container's name finds its service": (rule("container", "shop_db_1"), {"fast": 1}),
    "a bare service name is in this stack": (rule("container_label", "io.rancher.stack_service.name=db"), {"fast": 1}),
    "the stack's name finds its pods": (rule("container_label", "io.rancher.stack.name=$${stack_name}"), {"fast": 1}),
    "one for each host": (
        {"scale": 4, **rule("container_label_ne", "io.rancher.stack_service.name=$${stack_name}/$${service_name}")},
        EACH_HOST | {None: 1},
    ),
    "a rule in the environment": ({"environment": ["constraint:disk==ssd"]}, {"fast": 1}),
    "a soft rule in the environment": ({"environment": {"constraint:rack!": "~one"}}, {"plain": 1}),
    "a global service": ({"labels": ["io.rancher.scheduler.global=true"]}, EACH_HOST),
    "a global service obeys hard host rules": (
        {"labels": {"io.rancher.scheduler.global": True, **rule("host_label", "rack=one")["labels"]}},
        {"big": 1, "fast": 1},
    ),
    "a published port allows one for each host": ({"scale": 4, "ports": ["80:8080"]}, EACH_HOST | {None: 1}),
    "the routing mesh does not": (
        {"ports": ["80:8080"], **swarm(2, constraints=["node.hostname == fast"])},
        {"fast": 2},
    ),
    "a reservation must fit": ({"mem_reservation": "20g", "scale": 2}, {"big": 1, None: 1}),
    "a manager is the control plane": (swarm(constraints=["node.role==manager"]), {"boss": 1}),
    "a Swarm constraint": (swarm(constraints=["node.labels.rack != one"]), {"plain": 1}),
    "a constraint as the specification writes it": (swarm(constraints=["disk=ssd"]), {"fast": 1}),
    "constraints as a mapping": (swarm(constraints={"rack": "two"}), {"plain": 1}),
    "a preference for a value": (swarm(preferences=["disk=ssd"]), {"fast": 1}),
    "Swarm ignores the case of a role": (swarm(constraints=["Node.Role == Manager"]), {"boss": 1}),
    "and of a host's name": (swarm(constraints=["node.hostname == FAST"]), {"fast": 1}),
    "and of a label's value": (swarm(constraints=["Node.Labels.rack != ONE"]), {"plain": 1}),
    "so does Cattle": (rule("host_label", "disk=SSD"), {"fast": 1}),
    "a variable's default is its value": (rule("host_label", "disk=${DISK:-ssd}"), {"fast": 1}),
    "any port of a range lets replicas share a host": (
        {"scale": 3, "ports": ["8000-9000:80"], **rule("host_label", "disk=ssd")},
        {"fast": 3},
    ),
    "at most one replica on a node": (swarm(4, max_replicas_per_node=1), EACH_HOST | {None: 1}),
}


@pytest.mark.parametrize(("web", "want"), PLACEMENTS.values(), ids=list(PLACEMENTS))
def test_pods_go_where_the_containers_went(web, want):
    simulation = Simulation(CLUSTER)

    outcome = simulation.run(Apply(convert(compose(db=DB, web={"image": "web", **web}), stack_name="shop").text))

    assert outcome.ok, outcome.output
    assert Counter(pod.node for pod in simulation.cluster.pods.values() if pod.workload.name == "web") == want


def test_sidekicks_share_a_pod_and_rancher_compose_gives_scale_and_cpu():
    web = {"image": "web", "labels": {"io.rancher.sidekicks": "log"}, "mem_reservation": 268435456}

    conversion = convert(text({"web": web, "log": {"image": "log"}}), "web: {scale: 3, milli_cpu_reservation: 250}")

    (manifest,) = yaml.safe_load_all(conversion.text)
    main, sidekick = manifest["spec"]["template"]["spec"]["containers"]
    assert (manifest["spec"]["replicas"], sidekick["name"], conversion.problems) == (3, "log", [])
    assert main["resources"] == {"requests": {"cpu": "250m", "memory": "256Mi"}}


@pytest.mark.parametrize(
    ("settings", "rancher", "overruled"),
    [
        ("deploy: {replicas: 5}", "scale: 2", ["replicas"]),
        ("deploy: {replicas: 2}", "scale: 2", []),
        ("deploy: {resources: {reservations: {cpus: '1'}}}", "milli_cpu_reservation: 2", ["milli_cpu_reservation"]),
        ("deploy: {resources: {reservations: {cpus: '0.25'}}}", "milli_cpu_reservation: 250", []),
        ("deploy: {resources: {reservations: {memory: 1g}}}, mem_reservation: 2g", "scale: 1", ["mem_reservation"]),
    ],
)
def test_of_two_settings_that_disagree_the_one_left_out_is_reported(settings, rancher, overruled):
    conversion = convert(f"services:\n  web: {{image: web, {settings}}}\n", f"web: {{{rancher}}}")

    found = [(problem.code, problem.path[-1]) for problem in conversion.problems]
    assert found == [(Dropped.OVERRULED, name) for name in overruled]
    assert all("sets the same thing to" in advise(problem) for problem in conversion.problems)


def test_a_key_beside_a_merge_wins_wherever_it_stands():
    conversion = convert("x-base: &base {image: base}\nservices:\n  web:\n    image: own\n    <<: *base\n")

    assert "image: own" in conversion.text


REPORTS = {
    "volumes: [data]": Dropped.SETTING,
    "labels: {'io.rancher.scheduler.affinity:host_label_ne_soft': a=b}": Dropped.UNKNOWN_RULE,
    "labels: {'io.rancher.scheduler.affinity:container': stranger}": Dropped.UNKNOWN_CONTAINER,
    "labels: {note: two words}": Dropped.NOT_A_LABEL,
    "labels: {io.rancher.scheduler.require_any: a=b}": Dropped.HOST_SETTING,
    "deploy: {mode: global, replicas: 3}": Dropped.FOR_GLOBAL,
    "labels: {'io.rancher.scheduler.affinity:host_label': Disk=SSD}": Approximated.CASE,
    "labels: {'io.rancher.scheduler.affinity:container_label': 'a=b,c=d'}": Approximated.ONE_POD_FOR_ALL,
    "labels: {'io.rancher.scheduler.affinity:container_label_ne': a=b}": Approximated.BOTH_WAYS,
    "labels: {a: b, 'io.rancher.scheduler.affinity:container_label': a=b}": Approximated.OWN_COMPANY,
    "mem_limit: 1g": Approximated.LIMIT_AS_REQUEST,
    "environment: [TOKEN=$TOKEN]": Approximated.VARIABLE,
    "deploy: {placement: {preferences: [spread: node.labels.rack]}}": Approximated.SPREAD,
    "labels: {'io.rancher.scheduler.affinity:host_label': ssd}": Refusal.BAD_RULE,
    "labels: {io.rancher.sidekicks: nobody}": Refusal.UNKNOWN_SIDEKICK,
    "ports: [http]": Refusal.BAD_PORT,
    "ports: ['80-82:80-81']": Refusal.BAD_PORT,
    "ports: ['1.2.3:80:80']": Refusal.BAD_PORT,
    "ports: ['${PORT}:80']": Refusal.NO_VALUE,
    "ports: [{target: 80, published: $PORT}]": Refusal.NO_VALUE,
    "scale: ${SCALE:?say how many}": Refusal.NO_VALUE,
    "mem_limit: ${MEMORY}m": Refusal.NO_VALUE,
    "scale: ${SCALE:-2}": Approximated.DEFAULT_VALUE,
    "scale: ${SCALE-}": Approximated.EMPTY_VALUE,
    "labels: {'io.rancher.scheduler.affinity:host_label': $RULE}": Dropped.UNKNOWN_VALUE,
    "ports: ['8000-9000:80']": Dropped.ANY_FREE_PORT,
    "ports: ['80']": Dropped.ANY_FREE_PORT,
    "expose: ['80:81']": Approximated.ONLY_EXPOSED,
    "entrypoint: []": Dropped.EMPTY_COMMAND,
    "command: ''": Dropped.EMPTY_COMMAND,
    "ports: 80": Refusal.NOT_A_LIST,
    "scale: many": Refusal.BAD_NUMBER,
    "mem_reservation: lots": Refusal.BAD_SIZE,
    "deploy: global": Refusal.NOT_A_MAPPING,
}


@pytest.mark.parametrize(("line", "code"), REPORTS.items())
def test_what_is_not_carried_over_exactly_is_reported_on_its_line(line, code):
    conversion = convert(f"services:\n  web:\n    image: web\n    {line}\n")

    assert [(problem.code, problem.line) for problem in conversion.problems] == [(code, 4)]
    assert conversion.ok == bool(conversion.text) == (not isinstance(code, Refusal))
    assert "{" not in advise(conversion.problems[0])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("host_label_ne_soft", "host_label_soft_ne"),
        ("container_label_ne_soft", "container_label_soft_ne"),
        ("host_label_not", "host_label_ne"),
        ("host_lable_soft", "host_label_soft"),
        ("host_label_softne", "host_label_soft_ne"),
    ],
)
def test_a_mistyped_rule_is_never_corrected_to_its_opposite(typed, meant):
    (problem,) = convert(compose(web={"image": "web", **rule(typed, "a=b")})).problems

    assert problem.facts["nearest"] == meant


def test_every_code_has_its_sentence():
    assert set(SENTENCES) == {*Refusal, *Dropped, *Approximated}


WORDS = st.sampled_from(
    [
        *("image", "labels", "ports", "deploy", "placement", "constraints", "preferences", "spread", "resources"),
        *(
            "limits",
            "memory",
            "cpus",
            "scale",
            "environment",
            "command",
            "target",
            "published",
            "mode",
            "global",
            "web",
        ),
        *(
            "io.rancher.sidekicks",
            "io.rancher.scheduler.affinity:container",
            "io.rancher.scheduler.affinity:host_label",
        ),
        *("a=b", "80:80", "1-3", "node.labels.a==b", "constraint:a!=~b", "My_App", "名", "'", "", "$X"),
        *("${X:-3}", "${X:-", "::1:80:80", "expose", "entrypoint"),
    ]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 70000) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
)


@settings(max_examples=300)
@given(st.dictionaries(WORDS, st.dictionaries(WORDS, VALUES, max_size=3), max_size=2))
def test_any_stack_is_refused_with_a_line_or_applies_cleanly(services):
    conversion = convert(text({"services": services}))

    assert all(problem.line and advise(problem) for problem in conversion.problems)
    assert not conversion.ok or Simulation().run(Apply(conversion.text)).ok


def test_a_vast_range_of_ports_is_refused_before_it_is_expanded():
    with pytest.raises(LimitExceeded), budget():
        convert(compose(web={"image": "web", "ports": ["1-65535:1-65535"]}))


def test_a_value_that_yaml_changes_is_reported_on_its_line():
    values = ("yes", "010", "1.10", "true", "8", '"yes"')
    lines = "".join(f"    V{index}: {value}\n" for index, value in enumerate(values))

    problems = convert(f"web:\n  image: web\n  environment:\n{lines}").problems

    assert [(each.code, each.line) for each in problems] == [(Approximated.UNQUOTED, line) for line in (4, 5, 6)]
