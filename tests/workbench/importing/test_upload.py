import logging
import tempfile

import pytest
import yaml
from django.test import Client

from kschool.engine.limits import Limit
from kschool.workbench.importing.views import MOST_IMPORTS
from kschool.workbench.models import Work
from tests.builders import pod, text
from tests.engine.importing.exports import REAL, as_json, as_yaml, compressed, items, named, with_more_secrets
from tests.workbench.pages import Page

pytestmark = pytest.mark.django_db


def upload(client, export):
    return client.post("/playground/import/", compressed(export), content_type="application/gzip")


def opened(client, export=None):
    return Page(upload(client, export or REAL.read_text()).json()["url"], client)


def damaged(name, change):
    objects = items()
    change(named(objects, name))
    return as_json(objects)


def test_it_opens_on_the_pending_pods_with_the_real_message_first(client):
    page = opened(client, "\ufeff" + REAL.read_text())

    assert "Pending in your cluster 8" in page.text
    assert '"db-data" not found' in page.text
    assert "report is Pending" in page.text
    assert "cluster.yaml" not in page.html.partition('id="why"')[2].partition("wb-timeline")[0]


def test_earlier_work_stays(client):
    Page(client=client).edit(text(pod("mine")))
    first, second = opened(client), opened(client)

    assert "mine" in Page(client=client).texts["pod.yaml"]
    assert first.url != second.url
    assert all(each.url in Page(client=client).html for each in (first, second))


def test_no_secret_is_stored_logged_shown_or_put_on_the_disk(client, caplog, monkeypatch, settings):
    caplog.set_level(logging.DEBUG)
    settings.FILE_UPLOAD_MAX_MEMORY_SIZE = 1
    monkeypatch.setattr(tempfile, "_mkstemp_inner", lambda *arguments: pytest.fail("a temporary file"))
    page = opened(client, as_yaml(with_more_secrets()))
    first = page.html
    page.run("kubectl get nodes,pods,rs,svc -A -o yaml")
    download = client.get(f"{page.url}download/").content.decode()

    assert "workloadRef" in first
    assert "worker-1" in download
    assert "canary" not in f"{first}{page.html}{download}{Work.objects.get().document}{caplog.text}".lower()


REFUSED = {
    "holds no nodes": "NAME READY\ncanary 1/1\n",
    "YAML is broken at line 2": "items:\n- a: *canary\n",
    "JSON is broken at line 2": '{"items": [\n"canary',
    "not UTF-8": REAL.read_text().encode("utf-16"),
    "has no name": damaged("nvme", lambda pod: pod["metadata"].pop("name")),
    "spec.nodeName": damaged("nvme", lambda pod: pod["spec"].update(nodeName={"canary": "canary"})),
    "spec.priority": damaged("nvme", lambda pod: pod["spec"].update(priority="canary")),
    "status.allocatable.cpu": damaged("gpu-1", lambda node: node["status"]["allocatable"].update(cpu="canary")),
    "nested more than": '{"a":' + "[" * 100_000,
}


@pytest.mark.parametrize(("cause", "export"), REFUSED.items(), ids=list(REFUSED))
def test_a_refusal_names_the_cause_and_quotes_nothing(client, caplog, cause, export):
    response = upload(client, export)

    assert response.status_code in (413, 422)
    assert cause in response.json()["html"]
    assert "canary" not in f"{response.content}{caplog.text}".lower()
    assert not Work.objects.exists()


def test_half_an_upload_is_refused(client):
    response = client.post("/playground/import/", compressed(REAL.read_text())[:999], content_type="application/gzip")

    assert "did not arrive whole" in response.json()["html"]


def test_the_limit_is_on_the_export_and_not_on_its_compressed_size(client, monkeypatch):
    monkeypatch.setattr(Limit.EXPORT_BYTES, "_value_", 20_000)

    assert len(compressed(REAL.read_text())) < 20_000
    assert upload(client, REAL.read_text()).status_code == 413


def test_only_its_owner_can_open_or_delete_it(client):
    url = opened(client).url

    assert (Client().get(url).status_code, Client().post(f"{url}forget/").status_code) == (404, 404)
    assert client.post(f"{url}forget/").status_code == 302
    assert not Work.objects.exists()


def test_a_full_shelf_refuses_rather_than_replace(client):
    statuses = [upload(client, as_json(items()[:1])).status_code for _ in range(MOST_IMPORTS + 1)]

    assert statuses == [201] * MOST_IMPORTS + [422]


def test_the_panel_follows_what_the_learner_does(client):
    page = opened(client)
    page.run("kubectl label node worker-1 disk=nvme --overwrite")

    assert "After your steps, it is on worker-1." in page.text
    assert "Pending in your cluster 8" in page.text


@pytest.mark.parametrize("verb", ["get -o wide", "describe"])
def test_the_terminal_reads_trimmed_objects(client, verb):
    page = opened(client, as_json(with_more_secrets()))
    for kind in ("nodes", "pods", "rs", "svc", "pdb", "pc", "ns"):
        page.run(f"kubectl {verb} {kind} -A")

    assert [each.line for each in Work.objects.get().timeline.scrollback if not each.ok] == []


def test_a_download_is_yaml_that_imports_as_the_same_cluster(client):
    first = opened(client)

    downloaded = client.get(f"{first.url}download/").text

    assert {"Node", "Pod"} <= {each["kind"] for each in yaml.safe_load_all(downloaded)}
    assert client.get(f"{opened(client, downloaded).url}download/").text == downloaded
