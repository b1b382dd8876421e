import json

import pytest

from kschool.engine.cluster.rules import ZONE
from tests.builders import deployment, manifest, node, pod, text
from tests.cli.test_simulate import rows, simulate  # noqa: F401 (a fixture)

NODES = text(node("a1", {ZONE: "a"}, cpu="2"), node("b1", {ZONE: "b"}, cpu="2"))
WEB = text(deployment("web", 3, cpu="1"))


@pytest.fixture
def run(request):
    return request.getfixturevalue("simulate")


def test_a_workload_that_made_no_pods_gets_its_cause(run):
    code, output, _errors = run(nodes=NODES, web=text(deployment("web", 2, serviceAccountName="shop")))

    assert code == 0
    assert ["Deployment/web", "0/2"] in [row[:2] for row in rows(output)]
    assert 'serviceaccount "shop" not found' in output


def test_the_api_servers_warnings_are_shown(run):
    _code, _output, errors = run(nodes=NODES, web=text(pod("web", nodeSelector={"beta.kubernetes.io/os": "linux"})))

    assert errors.startswith("web: Warning: spec.nodeSelector[beta.kubernetes.io/os]: deprecated")


@pytest.mark.parametrize("own", [[], [manifest("Namespace", "shop")]], ids=["missing", "in the file"])
def test_the_namespace_is_for_objects_that_name_none(run, own):
    chart = text(*own, deployment("web"), pod("agent", namespace="kube-system"))

    code, output, errors = run("--namespace", "shop", nodes=NODES, chart=chart)

    assert (code, errors) == (0, "")
    assert ["shop/Deployment/web", "1/1"] in rows(output)
    assert ["kube-system/Pod/agent", "1/1"] in rows(output)


STATUSES = {
    "all run": (WEB, [], 0),
    "one is Pending": (text(deployment("web", 5, cpu="1")), [], 1),
    "none was created": (text(deployment("web", serviceAccountName="shop")), [], 1),
    "a zone is too much to lose": (WEB, ["--fail-zone", "a"], 1),
    "a node can be spared": (text(deployment("web", 2, cpu="1")), ["--fail-node", "a1"], 0),
    "a drain is stopped": (text(pod("solo")), ["--drain", "all"], 1),
    "one more fits": (WEB, ["--fit", "web"], 0),
    "no more fit": (text(deployment("web", 4, cpu="1")), ["--fit", "web"], 1),
}


@pytest.mark.parametrize("form", [[], ["--json"]], ids=["words", "json"])
@pytest.mark.parametrize(("manifests", "question", "status"), STATUSES.values(), ids=list(STATUSES))
def test_fail_on_pending(run, manifests, question, status, form):
    assert run(*question, *form, nodes=NODES, web=manifests)[0] == 0
    assert run(*question, *form, "--fail-on-pending", nodes=NODES, web=manifests)[0] == status


def test_a_question_is_answered_in_words_or_json(run):
    _code, words, _errors = run("--fail-zone", "a", nodes=NODES, web=WEB)
    _code, written, _errors = run("--fail-zone", "a", "--json", nodes=NODES, web=WEB)

    verdict = "If a fails, Deployment/web is left short of pods."
    assert words.splitlines()[0] == json.loads(written)["what_if"]["verdict"] == verdict
    assert ["Deployment/web", "2/3"] in [row[:2] for row in rows(words)]


def test_a_zone_that_is_not_there_is_an_error(run, client):
    code, output, errors = run("--fail-zone", "c", nodes=NODES)
    scenario = {"cluster": NODES, "what_if": {"fail_zone": "c"}}
    response = client.post("/api/v1/simulate", scenario, content_type="application/json")

    assert (code, output, errors) == (2, "", "kschool: There is no zone c, only a and b.\n")
    assert (response.status_code, response.json()) == (422, {"detail": "what_if: There is no zone c, only a and b."})
