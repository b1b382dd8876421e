import pytest
from django.test import Client

from kschool.engine.manifests import check
from kschool.workbench import presets, storage
from kschool.workbench.models import Share, Work
from kschool.workbench.replay import replay
from kschool.workbench.texts import Text
from tests.builders import node, pod, text
from tests.workbench.importing.test_upload import opened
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


def test_nodes_refused_in_the_same_words_share_one_row():
    page = Page()
    page.edit(text(pod("web", nodeSelector={"disk": "nvme"})))

    html = Page(client=page.client).html

    assert html.count('class="node-links"') == 1
    assert html.count('class="node-link"') == 3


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
    assert "ask them for a new link" in Client().get(link).text
    assert Page(link, reader.client).texts["pod.yaml"] == ON_SSD


def test_a_command_that_only_reads_does_not_keep_a_revoked_link_open():
    author = Page()
    link = share(author)
    reader = Page(link)
    reader.run("kubectl get pods")

    author.client.post(f"{link}revoke/")

    assert reader.client.get(link).status_code == 404
    assert not Work.objects.exists()


@pytest.mark.parametrize("commands", [[], ["kubectl get pods"]])
def test_what_is_typed_after_a_revoke_is_kept_without_the_cluster(commands):
    author = Page()
    author.edit(text(node("secret-node")), "cluster.yaml")
    link = share(author)
    reader = Page(link, Client(headers={"Page-User": ""}))
    for command in commands:
        reader.run(command)
    author.client.post(f"{link}revoke/")

    assert "is gone" in reader.run("kubectl get nodes").json()["refusal"]
    assert "is saved" in reader.edit(ON_SSD).json()["refusal"]
    assert reader.edit(f"{ON_SSD}# more").status_code == 200

    reloaded = Page(link, reader.client)
    assert reloaded.texts["pod.yaml"] == f"{ON_SSD}# more"
    assert "secret-node" not in reloaded.html


def test_a_kept_copy_is_listed_resets_to_what_was_shared_and_can_be_deleted():
    author = Page()
    author.edit(ON_SSD)
    link = share(author)
    reader = Page(link)
    reader.edit("# mine")
    author.client.post(f"{link}revoke/")

    assert f'href="{link}"' in Page(client=reader.client).html
    reader.post("reset")
    assert Page(link, reader.client).texts["pod.yaml"] == ON_SSD

    reader.client.post(f"{link}forget/")
    assert reader.client.get(link).status_code == 404


def test_deleting_an_import_ends_its_links_and_leaves_nothing_of_it(client, monkeypatch):
    monkeypatch.setattr(storage, "LONG_TEXT", 5000)
    other = share(Page(client=client))
    imported = opened(client)
    client.post(f"{imported.url}shares/")
    link = Share.objects.first().get_absolute_url()
    Page(link).run("kubectl get nodes")
    assert Text.objects.exists()

    client.post(f"{imported.url}forget/")

    assert [Client().get(each).status_code for each in (link, other)] == [404, 200]
    assert not Work.objects.exists()
    assert not Text.objects.exists()


def test_the_dialog_names_the_cluster_of_each_link_and_a_second_press_makes_none(client):
    for place in ("three-nodes", "gpu-pool", "gpu-pool"):
        listed = client.post(f"/playground/{place}/shares/").text

    here, _heading, others = listed.partition("Your links to other clusters")
    assert (here.count("GPU pool"), others.count("Three nodes"), Share.objects.count()) == (1, 1, 2)
