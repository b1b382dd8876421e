import pytest

from tests.learn.extras import extras  # noqa: F401

pytestmark = pytest.mark.usefixtures("extras", "db")
EXERCISES = "/api/v1/exercises"


def grade(client, name, **answer):
    return client.post(f"{EXERCISES}/90-extras/{name}/grade", answer, content_type="application/json")


def test_every_listed_exercise_can_be_read_and_holds_no_secret(client):
    listed = client.get(EXERCISES).json()

    assert [each["type"] for each in listed] == ["yaml", "kubectl", "predict", "order", "multiple"]
    for each in listed:
        response = client.get(f"{EXERCISES}/{each['id']}")
        assert response.json()["title"] == each["title"]
        assert b"SECRET" not in response.content


def test_each_kind_of_answer_is_graded(client):
    starter = client.get(f"{EXERCISES}/90-extras/must?seed=5").json()["files"]["pod.yaml"]
    solved = starter.replace("# ...", "nodeSelector: {teacher: wang}")

    assert grade(client, "must", seed=5, files={"pod.yaml": solved}).json()["status"] == "passed"
    assert grade(client, "must", files={"pod.yaml": "a: {"}).json()["status"] == "unreadable"
    assert grade(client, "close", commands=["kubectl cordon room-2", 60]).json()["score"] == 1
    assert grade(client, "guess", picked=["Pending"]).json()["status"] == "failed"


@pytest.mark.parametrize("answer", [{"file": {}}, {"seed": -1}, {"files": {"other.yaml": ""}}, {"commands": [-1]}])
def test_a_malformed_answer_is_refused(client, answer):
    assert grade(client, "must", **answer).status_code == 422


def test_a_quiz_s_own_question_is_neither_shown_nor_graded(client):
    assert client.get(f"{EXERCISES}/quiz-extras/own").status_code == 404
    assert client.post(f"{EXERCISES}/quiz-extras/own/grade", {}, content_type="application/json").status_code == 404


def test_each_line_of_a_text_is_taken_or_refused_by_itself(client):
    result = grade(client, "close", commands=["kubectl label node room-3 a=b\nkubectl cordon room-2"]).json()

    assert (result["score"], len(result["skipped"])) == (1, 1)
