"""A converted container runs what it ran, with the same values, and is no more exposed than it was."""

import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kschool.engine.limits import LimitExceeded, budget
from kschool.rancher import convert
from kschool.rancher.codes import Approximated, Refusal
from kschool.rancher.variables import interpolate
from tests.builders import text

SWARM = {"deploy": {"replicas": 2}}


def converted(rancher="", **web):
    conversion = convert(text({"services": {"web": {"image": "web", **web}}}), rancher)
    assert conversion.ok, conversion.problems
    workload, *services = yaml.safe_load_all(conversion.text)
    return workload["spec"]["template"]["spec"]["containers"][0], services


LOOPBACK = {"containerPort": 5432, "hostPort": 5432, "hostIP": "127.0.0.1"}
PORTS = {
    "expose opens nothing on the host": ({"expose": ["3306:3307/tcp"]}, {"containerPort": 3307}),
    "nor on the mesh": ({"expose": ["3306:3307"], **SWARM}, {"containerPort": 3307}),
    "an address keeps a port off the mesh": ({"ports": ["127.0.0.1:5432:5432"], **SWARM}, LOOPBACK),
    "in the long syntax too": (
        {"ports": [{"host_ip": "127.0.0.1", "published": "5432", "target": 5432, "mode": "ingress"}], **SWARM},
        LOOPBACK,
    ),
    "resources alone do not mean Swarm": (
        {"ports": ["80:81"], "deploy": {"resources": {"reservations": {"cpus": 1}}}},
        {"containerPort": 81, "hostPort": 80},
    ),
    "IPv6": ({"ports": ["::1:5432:5432"]}, LOOPBACK | {"hostIP": "::1"}),
    "IPv6 in brackets": ({"ports": ["[::1]:5432:5432"], **SWARM}, LOOPBACK | {"hostIP": "::1"}),
    "any port of a range": ({"ports": [{"published": "8083-9000", "target": 80}]}, {"containerPort": 80}),
    "any port of an address": ({"ports": ["127.0.0.1::80/udp"]}, {"containerPort": 80, "protocol": "UDP"}),
}


@pytest.mark.parametrize(("web", "port"), PORTS.values(), ids=list(PORTS))
def test_a_port_is_no_more_exposed_than_it_was(web, port):
    container, services = converted(**web)

    assert (container["ports"], services) == ([port], [])


def test_the_routing_mesh_answers_on_every_node_and_nowhere_else():
    _, (service,) = converted(ports=["8080:80", "0.0.0.0:30080:80"], **SWARM)

    assert service["spec"]["type"] == "NodePort"
    assert [(port["port"], port.get("nodePort")) for port in service["spec"]["ports"]] == [(8080, None), (30080, 30080)]


@pytest.mark.parametrize("empty", [[], "", [""]])
def test_with_an_empty_entrypoint_the_command_is_the_whole_command(empty):
    container, _ = converted(entrypoint=empty, command="ls -l")

    assert (container["command"], container.get("args")) == (["ls", "-l"], None)


def as_the_kubelet_expands(value):
    return re.sub(r"\$\$|\$\(A\)", lambda found: "$" if found[0] == "$$" else "expanded", value)


@given(st.lists(st.sampled_from(["$", "(A)", "{A}", "A", "}", "pa"]), min_size=1, max_size=6).map("".join))
def test_the_container_sees_the_dollars_that_it_saw_before(literal):
    escaped = literal.replace("$", "$$")

    container, _ = converted(environment=["A=1", f"B={escaped}"], command=[escaped])

    assert as_the_kubelet_expands(container["env"][1]["value"]) == literal
    assert as_the_kubelet_expands(container["args"][0]) == literal


@pytest.mark.parametrize(
    ("written", "want", "missing"),
    [
        ("$SET/${SET}x", "1/1x", []),
        ("${EMPTY:-a} ${EMPTY-a}.", "a .", []),
        ("${UNSET:-${ALSO-${SET}}}", "1", []),
        ("${SET:-$UNSET}", "1", []),
        ("${SET:+a}${EMPTY:+b}${EMPTY+c}${UNSET+d}", "ac", []),
        ("${UNSET:?say}:$ALSO", "${UNSET}:$ALSO", ["UNSET", "ALSO"]),
        ("${UNSET:-never closed", "${UNSET:-never closed", ["UNSET"]),
        ("{a} $1 $$SET $", "{a} $1 $SET $", []),
    ],
)
def test_variables_follow_the_shell(written, want, missing):
    result = interpolate(written, {"SET": "1", "EMPTY": ""})

    assert (result.text, result.missing) == (want, missing)


CATALOG = """\
.catalog:
  name: shop
  questions:
    - {variable: SCALE, default: 3, required: true}
    - {variable: PORT, default: "8080"}
    - {variable: PASSWORD, default: pa$$word}
    - {variable: HOST_LABEL}
    - {variable: MEMORY, default: 256}
    - {variable: NEEDED, required: true}
web: {scale: $SCALE}
"""


@pytest.mark.parametrize("rancher", [CATALOG, CATALOG.replace("web: {scale: $SCALE}", "services: {web: {scale: 3}}")])
def test_a_catalog_gives_its_variables_their_defaults(rancher):
    labels = {"io.rancher.scheduler.affinity:host_label": "${HOST_LABEL}"}
    web = {"image": "web", "ports": ["${PORT}:80"], "environment": ["PASSWORD"], "mem_reservation": "${MEMORY}m"}

    conversion = convert(text({"web": {**web, "labels": labels}}), rancher)

    spec = yaml.safe_load(conversion.text)["spec"]
    (container,) = spec["template"]["spec"]["containers"]
    assert (spec["replicas"], container["ports"][0]["hostPort"]) == (3, 8080)
    assert container["resources"] == {"requests": {"memory": "256Mi"}}
    assert as_the_kubelet_expands(container["env"][0]["value"]) == "pa$$word"
    assert {problem.code for problem in conversion.problems} == {Approximated.DEFAULT_VALUE, Approximated.EMPTY_VALUE}


def test_a_required_question_with_no_default_is_named():
    (problem,) = convert("web: {image: web, scale: 1, ports: [$NEEDED]}", CATALOG.partition("web:")[0]).problems

    assert (problem.code, problem.facts["variable"]) == (Refusal.NO_VALUE, "NEEDED")


def test_a_long_default_used_many_times_is_refused():
    rancher = text({".catalog": {"questions": [{"variable": "A", "default": "x" * 100_000}]}})

    with pytest.raises(LimitExceeded), budget():
        convert(text({"web": {"image": "$A" * 10_000}}), rancher)
