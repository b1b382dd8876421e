import json

import pytest

from kschool.api.schemas import Answer
from kschool.engine.limits import Limit
from tests.builders import deployment, node, pod, taint, text

URL = "/api/v1/simulate"
CLUSTER = text(node("small", cpu="1"), node("large", cpu="8"), node("closed", taints=[taint("closed")]))


@pytest.fixture
def post(client):
    """No test here may use the database, so none of these requests does."""
    return lambda body, **headers: client.post(URL, body, content_type="application/json", headers=headers)


def test_the_answer_is_as_documented_and_sets_no_cookie(post):
    steps = [{"apply": text(pod("web", cpu="500m"), pod("huge", cpu="9"))}, {"kubectl": "get pods"}, {"wait": 5}]

    response = post({"cluster": CLUSTER, "steps": steps})

    applied, listed, _waited = Answer.model_validate_json(response.content).steps
    assert {each.name: each.node for each in applied.pods} == {"web": "large", "huge": None}
    assert set(applied.decisions[0].scores) == {"small", "large"}
    assert applied.decisions[0].rejections["closed"][0].plugin == "TaintToleration"
    assert "Pending" in listed.output
    assert not response.cookies


def test_the_shell_lasts_from_one_step_to_the_next(post):
    lines = ["run $p --image=nginx", "export p=web", "config set-context --current --namespace=kube-system"]
    steps = [{"kubectl": line} for line in (*lines, lines[0], "get pods -n kube-system -o name")]

    outputs = [step["output"] for step in post({"cluster": CLUSTER, "steps": steps}).json()["steps"]]

    assert (outputs[0], outputs[-1]) == ("bash: p: unbound variable\n", "pod/web\n")


def test_a_fix_can_be_sent_back_as_steps(post):
    steps = [{"apply": text(pod("web", nodeSelector={"disk": "ssd"}))}]
    fix = post({"cluster": CLUSTER, "steps": steps}).json()["steps"][0]["decisions"][0]["fixes"][0]

    answer = post({"cluster": CLUSTER, "steps": steps + fix["steps"]}).json()

    assert [each["phase"] for each in answer["steps"][-1]["pods"]] == ["Running"]


def test_without_explain_there_are_no_decisions(post):
    [step] = post({"cluster": CLUSTER, "steps": [{"apply": text(deployment("web"))}], "explain": False}).json()["steps"]

    assert (step["pods"][0]["workload"], step["decisions"]) == ("Deployment/web", [])


def test_a_refused_manifest_is_a_step_with_advice_in_the_language_asked_for(post):
    body = {"steps": [{"apply": text(pod("web", tolerashuns=[]))}]}

    english, chinese = (post(body, accept_language=language).json()["steps"][0] for language in ("en", "zh-CN"))

    assert not english["ok"]
    assert english["problems"][0]["line"] == 9
    assert "tolerations" in english["problems"][0]["advice"]
    assert chinese["problems"][0]["advice"] != english["problems"][0]["advice"]
    assert chinese["output"] == english["output"]


def test_a_broken_cluster_is_reported(post):
    assert post({"cluster": "kind: ["}).json()["start"]["ok"] is False


def test_a_byte_order_mark_is_ignored(post):
    assert post(b"\xef\xbb\xbf{}").status_code == 200


BAD = {
    "not JSON": (b"cluster: x", 400, "line 1"),
    "not UTF-8": (b'{"cluster": "\xff"}', 400, "JSON"),
    "half a character": (b'{"cluster": "\\ud800"}', 400, "JSON"),
    "deep": (b"[" * 100_000, 400, "recursion"),
    "not an object": (b"[]", 422, "object"),
    "misspelt field": ({"step": []}, 422, "step:"),
    "empty step": ({"steps": [{}]}, 422, "exactly one"),
    "two things in a step": ({"steps": [{"wait": 1, "kubectl": "get pods"}]}, 422, "steps.0"),
    "negative wait": ({"steps": [{"wait": -1}]}, 422, "steps.0.wait"),
    "too many steps": ({"steps": [{"wait": 1}] * 501}, 422, "500"),
    "too large": (json.dumps({"cluster": " " * Limit.CLUSTER_BYTES.value}), 413, "16 MiB"),
}


@pytest.mark.parametrize(("body", "status", "word"), BAD.values(), ids=list(BAD))
def test_a_bad_request_is_told_why(post, body, status, word):
    response = post(body)

    assert response.status_code == status
    assert word in response.json()["detail"]


def test_the_example_in_the_documentation_runs(client, post):
    operation = client.get("/api/v1/openapi.json").json()["paths"][URL]["post"]

    answer = post(operation["requestBody"]["content"]["application/json"]["example"]).json()

    assert [each["phase"] for each in answer["steps"][-1]["pods"]] == ["Running", "Running"]
