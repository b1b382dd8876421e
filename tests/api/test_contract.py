"""The answers agree with the OpenAPI document."""

import pytest

from kschool.accounts import tokens
from kschool.api.schemas import Error
from kschool.api.urls import api
from tests.accounts.people import account

REFUSALS = {
    "a bad seed": ("/exercises/{lesson}/{name}", "?seed=x", True, 422),
    "no token": ("/classes", "", False, 401),
    "a bad offset": ("/classes", "?offset=x", True, 422),
    "no such class": ("/classes/{class_id}/assignments", "", True, 404),
    "a null in a student ID": ("/classes/{class_id}/grades", "?student=%00", True, 422),
}


@pytest.mark.django_db
@pytest.mark.parametrize(("path", "query", "with_token", "status"), REFUSALS.values(), ids=list(REFUSALS))
def test_a_refusal_is_documented_and_has_the_one_shape(client, path, query, with_token, status):
    headers = {"Authorization": f"Bearer {tokens.issue(account(), 'script')}"} if with_token else {}

    response = client.get(f"/api/v1{path.format(lesson='a', name='b', class_id=1)}{query}", headers=headers)

    assert response.status_code == status
    assert status in api.get_openapi_schema()["paths"][f"/api/v1{path}"]["get"]["responses"]
    assert query[1:].partition("=")[0] in Error.model_validate(response.json()).detail


@pytest.mark.parametrize(("seconds", "status"), [(60.0, 200), (60.5, 422), (True, 422), ("60", 422)])
def test_a_whole_number_may_have_a_decimal_point(client, seconds, status):
    response = client.post("/api/v1/simulate", {"steps": [{"wait": seconds}]}, content_type="application/json")

    assert response.status_code == status


@pytest.mark.django_db
@pytest.mark.parametrize("body", [{"commands": [False]}, {"seed": False}])
def test_false_is_not_a_number(client, body):
    url = "/api/v1/exercises/04-must/either-room/grade"

    assert client.post(url, body, content_type="application/json").status_code == 422
