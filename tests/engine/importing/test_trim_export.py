import json
from contextlib import suppress

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kschool.engine.importing import BadExport, Code, reading, trim_export
from kschool.engine.limits import Limit, LimitExceeded, budget, discounted, spend
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Command, Wait
from tests.builders import node, pod, text
from tests.engine.importing.exports import REAL, as_json, as_yaml, items, named, with_more_secrets

SAVED_AS = {
    "json": as_json(items()),
    "json on one line": json.dumps(json.loads(as_json(items()))),
    "a stream of json objects": "\n".join(map(json.dumps, items())),
    "yaml documents": yaml.dump_all(items(), Dumper=yaml.CSafeDumper),
    "crlf": REAL.read_text().replace("\n", "\r\n"),
    "two exports joined": f"{REAL.read_text()}---\n{REAL.read_text()}",
}


def objects(export):
    return list(map(json.loads, trim_export(export).splitlines()))


def imported(export):
    return Simulation(trim_export(export), imported=True)


@pytest.mark.parametrize("piece", [500, reading.PIECE_LENGTH])
@pytest.mark.parametrize("export", SAVED_AS.values(), ids=list(SAVED_AS))
def test_every_way_of_saving_it_gives_the_same_cluster(export, piece, monkeypatch):
    want = objects(REAL.read_text())
    monkeypatch.setattr(reading, "PIECE_LENGTH", piece)

    assert objects(export) == want


@pytest.mark.parametrize("write", [as_json, as_yaml])
def test_no_secret_survives(write):
    export = write(with_more_secrets())

    assert export.lower().count("canary") > 100
    assert "canary" not in trim_export(export).lower()


def test_a_field_from_another_version_only_warns():
    start = imported(as_json(with_more_secrets())).start

    assert start.ok
    assert {each.facts["field"] for each in start.problems if each.severity == "warning"} == {"workloadRef", "note"}


def test_a_node_keeps_only_the_images_that_a_waiting_pod_wants():
    images = named(objects(REAL.read_text()), "worker-1")["status"]["images"]

    assert [image["names"] for image in images] == [["example.com/shop/app:1.4"]]


@pytest.mark.parametrize("piece", [500, reading.PIECE_LENGTH])
def test_broken_yaml_is_refused_with_its_line_in_the_whole_file(piece, monkeypatch):
    monkeypatch.setattr(reading, "PIECE_LENGTH", piece)
    lines = REAL.read_text().split("\n")
    lines[899] = f"\t{lines[899]}"

    with pytest.raises(BadExport) as refusal:
        trim_export("\n".join(lines))

    assert (refusal.value.problem.code, refusal.value.problem.facts) == (Code.BROKEN_YAML, {"line": 900})


def test_an_object_whose_kind_was_retyped_is_not_lost_in_silence():
    with pytest.raises(BadExport) as refusal:
        trim_export(REAL.read_text().replace("kind: Pod\n", "kind: “pod”\n", 1))

    assert (refusal.value.problem.facts["kind"], refusal.value.problem.facts["field"]) == ("Pod", "kind")


def test_too_many_nodes_are_refused():
    with pytest.raises(LimitExceeded) as refusal:
        trim_export(as_json([node(f"n{number}") for number in range(Limit.NODES.value + 1)]))

    assert refusal.value.limit is Limit.NODES


def test_a_finished_pod_holds_nothing():
    def seat(phase):
        done = pod("done", cpu="4", nodeName="a") | {"status": {"phase": phase}}
        only = node("a", allocatable={"pods": "10"})
        simulation = imported(text(only, done, pod("next", cpu="4")))
        return next(each.node for each in simulation.cluster.pods.values() if each.name == "next")

    assert [seat(phase) for phase in ("Succeeded", "Failed", "Running")] == ["a", "a", None]


@pytest.mark.parametrize("left_out", ["", "ReplicaSet"])
def test_imported_pods_are_neither_replaced_nor_collected(left_out):
    """Their Deployment is never in the export, and one pod's node is gone."""
    export = [each for each in items() if each["kind"] != left_out]
    simulation = imported(as_json(export))
    simulation.run(Command("kubectl label node worker-1 a=b"))
    simulation.run(Wait(3600))

    names = {each["metadata"]["name"] for each in export if each["kind"] == "Pod"}
    assert {each.name for each in simulation.cluster.pods.values()} == names


def test_discounted_work_counts_a_share():
    with budget(100) as meter, discounted(4):
        spend(398)
    assert meter.left == 0
    with pytest.raises(LimitExceeded), budget(100), discounted(4):
        spend(401)


def paths(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [path, *(each for part, child in children for each in paths(child, (*path, part)))]


TRIMMED = trim_export(as_json(with_more_secrets())).splitlines()
ODD = [None, "", "x", -1, 1.5, True, [], {}, [None], [{}], {"a": {}}, 2**70]


@given(st.sampled_from([each for each in paths(list(map(json.loads, TRIMMED))) if each]), st.sampled_from(ODD))
def test_any_damage_gives_a_cluster_or_a_refusal(path, value):
    holder = export = list(map(json.loads, TRIMMED))
    for part in path[:-1]:
        holder = holder[part]
    holder[path[-1]] = value

    with suppress(BadExport):
        assert imported(as_json(export)).cluster.nodes
