import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from kschool.accounts.models import Learner
from kschool.engine import kubectl
from kschool.site.offload import Busy
from kschool.workbench import views
from kschool.workbench.models import Work
from kschool.workbench.revisions import ConcurrentSave, Precondition
from tests.builders import deployment, node, pod, scheduler_config, text
from tests.workbench.pages import Page, seats, stored

pytestmark = pytest.mark.django_db

ON_SSD = text(pod("web", nodeSelector={"disk": "ssd"}))
ON_TEST = text(pod("web", nodeSelector={"env": "test"}))
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


def test_a_visitor_who_only_looks_stores_nothing():
    page = Page()
    page.post(selection="node=node1", look="plain", at=0)
    page.complete("kubectl g")

    assert (Work.objects.count(), Learner.objects.count(), Session.objects.count()) == (0, 0, 0)


def test_an_edit_moves_the_pod_and_is_there_after_a_reload():
    page = Page()
    page.edit(ON_SSD)

    assert seats(stored()) == {"web": "node1"}
    assert Page(client=page.client).texts["pod.yaml"] == ON_SSD
    assert Page().texts["pod.yaml"] != ON_SSD


BAD_TEXTS = {
    "broken": ("kind: Pod\nspec: [", "line 2"),
    "misspelt": (ON_SSD.replace("nodeSelector", "nodeSelecter"), "nodeSelector"),
    "huge": (ON_SSD + "# padding\n" * 30_000, "256 KiB"),
    "deeply nested": ("a: " + "[" * 50_000, "64 levels"),
    "an alias bomb": (BOMB, "aliases"),
    "too many pods": (text(deployment("web", 1_000_000)), "10,000 pods"),
    "full of mistakes": (ON_SSD + "  colour: red\n" * 100, "There are more problems"),
    "with a null character": ("kind: \0", "Error"),
}


@pytest.mark.parametrize(("bad", "said"), BAD_TEXTS.values(), ids=list(BAD_TEXTS))
def test_bad_yaml_is_explained_and_kept_as_a_draft_over_the_last_good_board(bad, said):
    page = Page()
    page.edit(ON_SSD)

    assert page.edit(bad).status_code == 200

    assert said in page.text.partition('{"tabs"')[0]
    assert page.state["stale"]
    assert seats(stored()) == {"web": "node1"}
    assert Page(client=page.client).texts["pod.yaml"] == bad


@pytest.mark.parametrize("tab", ["cluster.yaml", "scheduler.yaml"])
@pytest.mark.parametrize("bad", ["kind: Node\nspec: [", BOMB], ids=["broken", "an alias bomb"])
def test_a_bad_start_is_a_draft_too(tab, bad):
    page = Page()

    page.edit(bad, tab)

    assert page.problems(tab)[0]["severity"] == "error"
    assert seats(stored()) == {"web": "node3"}
    assert Page(client=page.client).texts[tab] == bad


def test_an_empty_file_is_no_error_and_takes_its_pod_away():
    page = Page()

    page.edit("")

    assert (page.problems(), seats(stored())) == ([], {})


def test_a_byte_order_mark_and_windows_line_ends_change_nothing():
    Page().edit("\ufeff" + ON_SSD.replace("\n", "\r\n"))

    assert seats(stored()) == {"web": "node1"}


def test_editing_the_cluster_or_the_scheduler_replays_the_steps():
    page = Page()
    packing = {"name": "NodeResourcesFit", "args": {"scoringStrategy": {"type": "MostAllocated"}}}

    page.edit(scheduler_config(profiles=[{"pluginConfig": [packing]}]), "scheduler.yaml")
    assert seats(stored()) == {"web": "node2"}

    page.edit(text(node("only", {"disk": "hdd"})), "cluster.yaml")
    assert seats(stored()) == {"web": "only"}


def test_a_slow_request_never_overwrites_a_newer_one():
    page = Page()
    page.edit(ON_TEST, sequence=2)

    page.edit(ON_SSD, sequence=1, revision=0)

    assert stored().texts["pod.yaml"] == ON_TEST


def test_a_request_sent_again_after_a_lost_answer_is_carried_out_once():
    page = Page()
    for _ in range(2):
        response = page.post("wait", seconds=10, sequence=1, revision=0)

    assert (response.status_code, len(stored().steps)) == (200, 2)


def test_a_stale_save_from_another_tab_is_a_conflict():
    first = Page()
    second = Page(client=first.client)
    first.edit(ON_SSD)

    response = second.edit(ON_TEST)

    assert (response.status_code, response["Revision"]) == (409, "1")
    assert stored().texts["pod.yaml"] == ON_SSD


def test_of_two_saves_that_read_the_same_revision_the_second_is_not_stored():
    Page().edit(ON_SSD)
    one, other = Work.objects.get(), Work.objects.get()
    one.store(one.timeline, Precondition())

    with pytest.raises(ConcurrentSave):
        other.store(other.timeline, Precondition())


def test_a_busy_server_keeps_the_text_and_takes_the_retry(monkeypatch):
    def busy(*_):
        raise Busy(1)

    page = Page()
    with monkeypatch.context() as patch:
        patch.setattr(views, "offload", busy)
        assert page.edit(ON_SSD, sequence=1).status_code == 429
        assert Page(client=page.client).texts["pod.yaml"] == ON_SSD

    page.edit(ON_SSD, sequence=1)

    assert seats(stored()) == {"web": "node1"}


def test_a_fault_in_the_engine_is_reported_and_holds_up_no_later_save(monkeypatch, caplog):
    page = Page(client=Client(raise_request_exception=False))
    monkeypatch.setattr(kubectl, "run", lambda *_: 1 / 0)

    assert page.post("command", {"pod.yaml": ON_TEST}, line="kubectl get pods").status_code == 200

    assert page.state["refused"]
    assert "ZeroDivisionError" in caplog.text
    assert stored().texts["pod.yaml"] == ON_TEST


def test_pasted_commands_run_one_by_one_with_advice_under_their_output():
    page = Page()

    page.run("# from an article\n$ kubectl cordon node1\n$ kubectl get pdos\n$ kubectl cordon node2")

    assert [entry.ok for entry in stored().scrollback] == [True, False, True]
    assert len(stored().steps) == 3
    assert "Did you mean pods?" in page.text


def test_what_a_student_types_stays_text():
    page = Page()

    page.run("kubectl get '<img src=x>' # <hx-partial id=board>")

    assert "<img src=x>" not in page.html
    assert "&lt;img src=x&gt;" in page.html


@pytest.mark.parametrize("line", ["kubectl edit pod web", "kubectl get pod web -o yaml > copy.yaml"])
def test_a_command_that_writes_a_file_opens_it_in_a_manual_tab(line):
    page = Page()

    page.run(line)

    assert not stored().file(page.state["opened"]).live
    assert "name: web" in page.state["texts"][page.state["opened"]]


def test_a_fix_gets_the_pod_running_and_undo_takes_it_back():
    page, pending = Page(), ON_SSD.replace("ssd", "sdd")
    page.edit(pending)

    page.post("fix", pod="default/web", index=0)
    assert seats(stored())["web"]

    page.post("undo")
    assert (seats(stored()), stored().texts["pod.yaml"]) == ({"web": None}, pending)


def test_another_outcome_of_a_tie_is_kept():
    page = Page()
    page.edit(text(node("a", {"disk": "hdd"}), node("b", {"disk": "hdd"})), "cluster.yaml")
    (other,) = {"a", "b"} - {seats(stored())["web"]}

    page.post("pick", pod="default/web", node=other)

    assert seats(stored()) == {"web": other}


def test_an_earlier_step_can_be_looked_at_and_a_change_comes_back_to_now():
    page = Page()
    page.run("kubectl delete pod web")

    page.post(at=1)
    assert "after step 1 of 2" in page.text
    assert "kubectl delete pod" not in page.html.partition('id="why"')[2].partition("wb-state")[0]

    page.post("wait", seconds=10, at=1)
    assert page.state["at"] == ""


def test_reset_sends_the_first_texts_back():
    page = Page()
    page.edit(ON_SSD)

    page.post("reset")

    assert page.state["texts"] == {"pod.yaml": page.texts["pod.yaml"]}


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("dance", {}),
        ("wait", {}),
        ("add", {"name": "../up.yaml"}),
        ("close", {"name": "cluster.yaml"}),
        ("fix", {"pod": "default/web", "index": 9}),
        ("pick", {"pod": "default/gone", "node": "node1"}),
    ],
)
def test_an_action_that_makes_no_sense_is_declined_and_the_text_with_it_is_still_taken(action, fields):
    page = Page()

    page.post(action, {"pod.yaml": ON_SSD}, **fields)

    assert page.state["refused"]
    assert (seats(stored()), len(stored().steps)) == ({"web": "node1"}, 1)


@pytest.mark.parametrize("fields", [{"at": "x"}, {"look": "x"}, {"seconds": -1}])
def test_a_malformed_request_is_refused(fields):
    assert Page().post(**fields).status_code == 422


def test_a_malformed_precondition_is_refused():
    assert Page().post(sequence=2**70).status_code == 400
