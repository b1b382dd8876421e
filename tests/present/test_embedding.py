"""A share has words and a life, and only its embedded view may be framed."""

from dataclasses import replace

import pytest
from django.test import Client

from kschool.accounts.models import User
from kschool.workbench import storage
from kschool.workbench.models import Share

pytestmark = pytest.mark.django_db
SHARES = "/playground/three-nodes/shares/"


@pytest.fixture
def share(client):
    client.post(SHARES, {"title": "<b>Disks</b>", "caption": "Try ssd."})
    return Share.objects.get()


def test_whoever_opens_a_link_reads_its_words_and_its_life(share):
    page = Client().get(share.get_absolute_url()).text

    assert "&lt;b&gt;Disks&lt;/b&gt;" in page
    assert "Try ssd." in page
    assert f"{share.last_day.day}, {share.last_day.year}" in page


def test_a_link_made_with_an_account_has_no_last_day(client):
    client.force_login(User.objects.create(username="wang"))

    assert "lasts until it is revoked" in client.post(SHARES).text


def test_new_words_for_the_same_work_rename_its_link(client, share):
    client.post(SHARES, {"title": "Selectors"})

    assert list(Share.objects.values_list("token", "title", "caption")) == [(share.token, "Selectors", "Try ssd.")]


def test_too_long_a_title_makes_no_link(client):
    assert "100 characters" in client.post(SHARES, {"title": "x" * 101}).text
    assert not Share.objects.exists()


def test_only_the_embedded_view_may_be_framed(share):
    embedded, whole = Client().get(f"/embed/{share.token}/"), Client().get(share.get_absolute_url())

    assert "X-Frame-Options" not in embedded
    assert "frame-ancestors" not in embedded["Content-Security-Policy"]
    assert "script-src 'self'" in embedded["Content-Security-Policy"]
    assert not embedded.cookies
    assert "frame-ancestors 'none'" in whole["Content-Security-Policy"]


def test_an_embedded_edit_makes_one_query_and_cannot_add_a_file(share, django_assert_num_queries):
    edit = {"pod.yaml": share.timeline.texts["pod.yaml"].replace("hdd", "tape"), "cluster.yaml": "", "new.yaml": "["}
    with django_assert_num_queries(1):
        answer = Client(enforce_csrf_checks=True).post(f"/embed/{share.token}/", edit).text

    assert "1 waiting" in answer
    assert answer.count("data-room=") == 3
    assert "new.yaml" not in answer


def test_an_imported_cluster_cannot_be_embedded(client, share):
    timeline = share.timeline
    share.store(storage.dump_apart(replace(timeline, start=timeline.start._replace(imported=True))))

    assert Client().get(f"/embed/{share.token}/").status_code == 404
    assert "/embed/" not in client.get(SHARES).text


def test_a_revoked_example_says_so_inside_its_frame(client, share):
    client.post(f"/playground/{share.token}/revoke/")
    response = Client().get(f"/embed/{share.token}/")

    assert (response.status_code, "X-Frame-Options" in response) == (404, False)
    assert "no longer shared" in response.text
