import pytest
from django.test import Client

from kschool.engine.manifests import check
from kschool.workbench import presets
from kschool.workbench.models import Share, Work
from kschool.workbench.replay import replay
from tests.builders import pod, text
from tests.workbench.pages import Page, seats

pytestmark = pytest.mark.django_db

ON_SSD = text(pod("web", nodeSelector={"disk": "ssd"}))


def share(page):
    page.client.post("/playground/three-nodes/shares/")
    return Share.objects.get().get_absolute_url()


@pytest.mark.parametrize("slug", presets.PRESETS)
def test_each_ready_made_cluster_opens_with_pods_running_and_no_problem(slug):
    timeline = presets.timeline_of(slug)

    assert any(seats(timeline).values())
    assert replay(timeline, 0).outcome.problems == replay(timeline).outcome.problems == []


def test_work_on_one_cluster_survives_a_visit_to_another():
    page = Page()
    page.edit(ON_SSD)

    Page("/playground/five-nodes/", page.client).edit("")

    assert Page("/playground/three-nodes/", page.client).texts["pod.yaml"] == ON_SSD


def test_the_download_is_valid_yaml_with_the_cluster_the_files_and_the_commands():
    page = Page()
    page.edit(ON_SSD)
    page.run("kubectl cordon node2")

    downloaded = page.client.get("/playground/three-nodes/download/").content.decode()

    assert check(downloaded) == []
    assert downloaded.index("name: node3") < downloaded.index(ON_SSD) < downloaded.index("# kubectl cordon node2")


def test_a_link_opens_a_private_copy_without_drafts_or_scrollback():
    author = Page()
    author.edit(ON_SSD)
    author.run("kubectl get private-scrollback")
    author.post(texts={"pod.yaml": "private-draft: [", "cluster.yaml": "private-draft: ["})
    link = share(author)

    reader = Page(link)
    assert reader.texts["pod.yaml"] == ON_SSD
    assert "private-" not in reader.html

    reader.edit("")
    assert Page(link).texts["pod.yaml"] == ON_SSD
    assert Work.objects.count() == 2


def test_only_its_maker_can_revoke_a_link_and_copies_already_changed_stay_with_their_owners():
    author = Page()
    link = share(author)
    reader = Page(link)
    reader.edit(ON_SSD)

    assert link not in reader.client.get(f"{link}shares/").content.decode()
    assert reader.client.post(f"{link}revoke/").status_code == 404
    assert Client().post(f"{link}revoke/").status_code == 404
    assert author.client.post(f"{link}revoke/").status_code == 200

    assert Client().get(link).status_code == Client().get(f"{link}download/").status_code == 404
    assert Page(link, reader.client).texts["pod.yaml"] == ON_SSD
