import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kschool.engine.steps import Wait
from kschool.site.offload import Busy
from kschool.workbench import history, views
from kschool.workbench.patches import difference, patched
from kschool.workbench.storage import content_of
from kschool.workbench.timeline import File, Start, Timeline
from tests.builders import node, pod, text
from tests.workbench.pages import Page, seats, stored

PENDING = "# mine\n" + text(pod("web", nodeSelector={"disk": "sdd"}))
ON_SSD = PENDING.replace("sdd", "ssd")
BROKEN = PENDING + "  oops: [\n"
TWINS = text(node("a", {"disk": "ssd"}), node("b", {"disk": "ssd"}))
FRESH = Timeline.of(Start(TWINS), [File("pod.yaml", ON_SSD)])


def fix(page, name="web"):
    return page.post("fix", pod=f"default/{name}", index=0)


def other_twin():
    return ({"a", "b"} - {seats(stored())["web"]}).pop()


ACTIONS = {
    "a fix of several steps": [
        lambda page: page.run("kubectl taint nodes --all busy:NoSchedule"),
        lambda page: page.run("kubectl run test --image=nginx"),
        lambda page: fix(page, "test"),
    ],
    "a fix that edits typed text": [lambda page: page.edit(PENDING), fix],
    "lines with an error": [lambda page: page.run("kubectl cordon node1"), lambda page: page.edit(BROKEN)],
    "a command over a draft": [lambda page: page.edit(BROKEN), lambda page: page.run("kubectl cordon node1")],
    "another outcome of a tie": [
        lambda page: page.edit(TWINS, "cluster.yaml"),
        lambda page: page.edit(ON_SSD),
        lambda page: page.post("pick", pod="default/web", node=other_twin()),
    ],
    "the cluster's tab": [lambda page: page.edit(ON_SSD), lambda page: page.edit(TWINS, "cluster.yaml")],
    "a broken scheduler": [lambda page: page.edit(ON_SSD), lambda page: page.edit("a: [", "scheduler.yaml")],
    "pasted commands": [lambda page: page.run("kubectl cordon node1\nkubectl cordon node2")],
    "a file that a command overwrites": [
        lambda page: page.edit(BROKEN),
        lambda page: page.run("kubectl get pod web -o yaml > pod.yaml"),
    ],
    "a manual file, typed and deleted": [
        lambda page: page.post("add", name="more"),
        lambda page: page.post("mode", name="more.yaml"),
        lambda page: page.edit(BROKEN, "more.yaml"),
        lambda page: page.post("close", name="more.yaml"),
    ],
    "the builder's changes amid typing": [
        lambda page: page.edit(PENDING),
        lambda page: page.edit(ON_SSD, separate="on"),
        lambda page: page.edit(PENDING, separate="on"),
        lambda page: page.edit(BROKEN),
    ],
    "Reset": [lambda page: page.edit(BROKEN), lambda page: page.post("reset")],
}


@pytest.mark.django_db
@pytest.mark.parametrize("actions", ACTIONS.values(), ids=list(ACTIONS))
def test_each_action_is_one_undo_and_redo_is_its_inverse(actions):
    page = Page()
    page.run("kubectl get pods")
    states = [content_of(stored())]
    for action in actions:
        action(page)
        assert not page.state["refused"]
        states.append(content_of(stored()))

    def walk(action):
        return [page.post(action) and content_of(stored()) for _ in actions]

    assert walk("undo") == states[-2::-1]
    assert not history.can_undo(stored(), stored().steps)
    assert walk("redo") == states[1:]
    assert walk("undo") == states[-2::-1]


@pytest.mark.django_db
def test_a_run_of_typing_is_one_undo_even_across_a_busy_moment(monkeypatch):
    def busy(*_):
        raise Busy(1)

    page = Page()
    page.edit(BROKEN)
    with monkeypatch.context() as patch:
        patch.setattr(views, "offload", busy)
        page.edit(PENDING)
    page.edit(PENDING)
    page.edit(ON_SSD)

    page.post("undo")

    assert (stored().texts, stored().history.undo) == (page.texts, ())


@pytest.mark.django_db
def test_looking_keeps_redo_and_a_change_ends_it():
    page = Page()
    page.edit(ON_SSD)
    page.post("undo")

    page.run("kubectl get pods")
    assert stored().history.redo

    page.run("kubectl cordon node1")
    assert not stored().history.redo


@pytest.mark.django_db
def test_undo_opens_the_tab_that_it_changes():
    page = Page()
    page.edit(TWINS, "cluster.yaml")

    page.post("undo", tab="pod.yaml")

    assert page.state["opened"] == "cluster.yaml"


@pytest.mark.django_db
@pytest.mark.parametrize("manual", [False, True], ids=["a typo", "a manual tab"])
def test_a_fix_waits_for_text_that_is_not_on_the_board(manual):
    page = Page()
    page.edit(PENDING)
    if manual:
        page.post("mode", name="pod.yaml")
    page.edit(PENDING + "# more\n" if manual else BROKEN, selection="detail=fixes")
    before = content_of(stored())
    assert 'data-fix="0"' not in page.html

    fix(page)

    assert "Apply or undo them first" in page.text
    assert content_of(stored()) == before


@pytest.mark.django_db
def test_a_fix_rewrites_a_manual_tab_whose_pod_stays_its_own():
    page = Page()
    page.edit("")
    page.post("mode", name="pod.yaml")
    page.edit(PENDING)
    page.run("kubectl apply -f pod.yaml")

    fix(page)
    assert stored().file("pod.yaml") == File("pod.yaml", PENDING.replace("sdd", "hdd"), live=False)

    page.post("mode", name="pod.yaml")
    page.edit(PENDING)
    assert (page.problems(), seats(stored())) == ([], {"web": None})


@pytest.mark.django_db
def test_a_pod_that_another_file_has_changed_stays_its_live_file_s():
    page = Page()
    page.run(f"kubectl apply -f - <<EOF\n{page.texts['pod.yaml'].replace('nginx', 'httpd')}EOF")
    assert "pod/web configured" in page.text

    page.edit(ON_SSD)

    assert (page.problems(), seats(stored())) == ([], {"web": "node1"})


def test_the_history_is_bounded_and_beyond_it_undo_drops_steps():
    timeline = FRESH
    for _ in range(history.MOST_ENTRIES + 5):
        timeline = history.record(timeline, timeline.with_step(Wait(1)))
    assert len(timeline.history.undo) == history.MOST_ENTRIES

    for _ in range(history.MOST_ENTRIES + 9):
        timeline = history.undo(timeline, FRESH.steps)

    assert content_of(timeline) == content_of(FRESH)


def test_large_texts_crowd_out_older_entries_but_never_the_latest():
    timeline, size = FRESH, history.MOST_CHARACTERS + 1
    for letter in "abc":
        timeline = history.record(timeline, timeline.with_text("pod.yaml", letter * size))

    assert len(timeline.history.undo) == 1
    assert history.undo(timeline, ()).texts["pod.yaml"] == "b" * size


def test_a_small_edit_of_a_large_cluster_is_a_small_entry():
    before = replace(FRESH, start=Start(TWINS * 5000))

    after = history.record(before, before.with_start_text("cluster.yaml", TWINS * 2000 + "#" + TWINS * 3000))

    assert len(after.history.undo[0]) < 100


VALUES = st.recursive(
    st.text("ab\0\ud800", max_size=5) | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["put", "keep"]), inner),
    max_leaves=6,
)


@given(VALUES, VALUES)
def test_a_stored_patch_turns_any_value_into_any_other(old, new):
    assert patched(old, json.loads(json.dumps(difference(old, new)))) == new
