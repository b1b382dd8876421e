import pytest
from django.core.management import call_command
from django.test import Client

from kschool.api import simulate
from kschool.site.throttle import Busy


@pytest.mark.django_db
def test_health(client):
    assert client.get("/healthz").json() == {"status": "ok"}


@pytest.mark.django_db
def test_the_migrations_match_the_models():
    call_command("makemigrations", check=True, dry_run=True)


def test_the_policy_allows_nothing_inline_or_foreign(client):
    policy = client.get("/nowhere").headers["Content-Security-Policy"]

    assert "script-src 'self'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("accepted", "title"), [("fr", "No such room"), ("zh-CN,en;q=0.5", "没有这间教室"), ("zh-TW", "没有这间教室")]
)
def test_a_missing_page_speaks_the_browsers_language(client, accepted, title):
    response = client.get("/nowhere", headers={"Accept-Language": accepted})

    assert response.status_code == 404
    assert title in response.text


def test_the_language_switch_never_leads_off_the_site(client):
    assert client.post("/language/", {"language": "en", "next": "//elsewhere.example/"}).url == "/"


def test_a_form_without_its_token_is_explained():
    response = Client(enforce_csrf_checks=True).post("/language/")

    assert response.status_code == 403
    assert "This form has expired" in response.text


def test_an_unknown_host_is_told_the_setting(client):
    response = client.get("/healthz", headers={"Host": "elsewhere.example"})

    assert response.status_code == 400
    assert "KSCHOOL_URL" in response.text


def test_a_huge_upload_is_refused_unread(client):
    response = client.post("/language/", CONTENT_LENGTH=str(2**30))

    assert response.status_code == 413
    assert "64 KiB" in response.text


@pytest.mark.parametrize(("error", "status", "retry"), [(Busy(), 503, "3"), (KeyError("private"), 500, None)])
def test_a_failure_of_the_api_is_json_that_gives_nothing_away(monkeypatch, error, status, retry):
    def fail(*arguments):
        raise error

    monkeypatch.setattr(simulate, "offload", fail)

    response = Client(raise_request_exception=False).post("/api/v1/simulate", {}, content_type="application/json")

    assert (response.status_code, response.get("Retry-After")) == (status, retry)
    assert "private" not in response.json()["detail"]


def test_a_crash_gets_a_page_without_the_database():
    # The database is closed to this test, so the health check crashes.
    response = Client(raise_request_exception=False).get("/healthz")

    assert response.status_code == 500
    assert "Something broke" in response.text
