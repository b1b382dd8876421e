import json

import pytest
import yaml

from kschool.cli import main
from tests.builders import deployment, node, pod, scheduler_config, taint, text
from tests.engine.importing import exports

NODES = text(node("small", cpu="2"), node("large", cpu="8"), node("closed", taints=[taint("closed")]))
WEB = text(pod("web", cpu="1"))


@pytest.fixture
def simulate(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*options, **files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        code = main(["simulate", *files, "--language", "en", *options])
        return code, *capsys.readouterr()

    return run


def rows(output):
    return [line.split() for line in output.splitlines()]


def test_it_prints_placements_and_reasons(simulate):
    code, output, _errors = simulate(nodes=NODES, pods=text(pod("web", cpu="1"), pod("huge", cpu="9")))

    assert code == 0
    assert rows(output)[1:3] == [["web", "large", "Running"], ["huge", "<none>", "Pending"]]
    assert "0/3 nodes are available" in output
    assert "closed: TaintToleration" in output


def test_nodes_exist_before_pods_wherever_they_stand(simulate):
    code, output, errors = simulate(everything=f"{WEB}---\n{NODES}")

    assert (code, errors) == (0, "")
    assert ["web", "large", "Running"] in rows(output)


def test_a_scheduler_configuration_is_recognised(simulate):
    args = {"scoringStrategy": {"type": "MostAllocated"}}
    config = scheduler_config(profiles=[{"pluginConfig": [{"name": "NodeResourcesFit", "args": args}]}])

    assert ["web", "small", "Running"] in rows(simulate(nodes=NODES, web=WEB, config=config)[1])


def test_a_scenario_gives_the_same_json_as_the_api(simulate, client):
    scenario = {"cluster": NODES, "steps": [{"apply": text(deployment("web", 2))}, {"kubectl": "cordon small"}]}

    _code, output, _errors = simulate("--json", scenario=yaml.safe_dump(scenario))

    asked = scenario | {"workloads": True}
    assert json.loads(output) == client.post("/api/v1/simulate", asked, content_type="application/json").json()


def test_a_file_saved_on_windows_reads_the_same(simulate):
    assert simulate(nodes=NODES, web="\ufeff" + WEB.replace("\n", "\r\n")) == simulate(nodes=NODES, web=WEB)


def test_a_refused_manifest_is_named_by_file_and_line(simulate):
    code, _output, errors = simulate(nodes=NODES, web=text(pod("web", tolerashuns=[])))

    assert code == 1
    assert errors.startswith("web:9: error")


def test_a_refused_node_is_named_by_file_and_line(simulate):
    code, _output, errors = simulate(nodes=text(node("fine"), node("odd", taints=[taint("a", effect="Nope")])))

    assert code == 1
    assert errors.startswith("nodes:")


@pytest.mark.parametrize(
    ("content", "word"),
    [("", "no manifests"), (WEB.encode("utf-16"), "UTF-8"), ("steps: [{sleep: 1}]", "steps.0.sleep")],
)
def test_an_unusable_file_is_told_why(simulate, content, word):
    code, _output, errors = simulate(file=content)

    assert code == 2
    assert word in errors


@pytest.mark.parametrize("apart", [False, True], ids=["one file", "nodes and the rest apart"])
def test_an_export_lists_all_its_pods(simulate, apart):
    objects = exports.items()
    first = [each for each in objects if each["kind"] == "Node" or not apart]
    files = {"first.json": first, "rest.json": [each for each in objects if each not in first]}

    code, output, _ = simulate(**{name: exports.as_json(part) for name, part in files.items() if part})

    listed = {row[0].rpartition("/")[2] for row in rows(output) if len(row) == 3}
    assert code == 0
    assert {each["metadata"]["name"] for each in objects if each["kind"] == "Pod"} <= listed
