from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kschool.engine.caching import Cache, clear_caches
from kschool.engine.limits import Limit, LimitExceeded, budget
from kschool.engine.steps import Apply, Command, Edit, Wait
from kschool.workbench import editing, history, step_links, storage
from kschool.workbench import replay as replaying
from kschool.workbench.actions import perform
from kschool.workbench.config import Permissions, WorkbenchConfig
from kschool.workbench.forms import Params
from kschool.workbench.replay import replay
from kschool.workbench.timeline import SCROLLBACK_CHARACTERS, SCROLLBACK_ENTRIES, File, Start, TerminalEntry, Timeline
from tests.builders import deployment, node, pod, text
from tests.workbench.pages import seats

START = Start(text(node("a", {"disk": "ssd"}), node("b", {"disk": "hdd"})))
ON_SSD, ON_HDD = (text(pod("web", nodeSelector={"disk": disk})) for disk in ("ssd", "hdd"))
FRESH = Timeline.of(START, [File("pod.yaml", ON_SSD)])
BENCH = WorkbenchConfig("test", FRESH)


def typed(timeline, content, tab="pod.yaml"):
    return editing.apply_text(editing.store_text(timeline, Permissions(), tab, content), tab)


def ran(timeline, line):
    return perform(BENCH, timeline, Params("command", line=line)).timeline


def test_consecutive_edits_leave_one_step_for_each_tab_in_the_order_of_the_tabs():
    other = text(pod("other"))

    timeline = typed(typed(FRESH, other, "other.yaml"), ON_HDD)

    assert timeline.steps == (Edit(ON_HDD, "pod.yaml"), Edit(other, "other.yaml"))


def test_a_taint_and_then_an_edit_gives_pending_but_the_reverse_leaves_the_pod_running():
    taint = "kubectl taint node b busy:NoSchedule"

    assert seats(typed(ran(FRESH, taint), ON_HDD)) == {"web": None}
    assert seats(ran(typed(FRESH, ON_HDD), taint)) == {"web": "b"}


def test_a_command_that_only_reads_is_scrollback_and_no_step():
    timeline = ran(FRESH, "kubectl get pods")

    assert timeline.steps == FRESH.steps
    assert "Running" in timeline.scrollback[0].output


def test_a_manual_tab_changes_nothing_until_applied_and_its_step_keeps_the_text_that_it_applied():
    timeline = typed(Timeline.of(START, [File("pod.yaml", "", live=False)]), ON_HDD)
    assert seats(timeline) == {}

    timeline = typed(ran(timeline, "kubectl apply -f pod.yaml"), ON_SSD)

    assert timeline.steps == (Command("kubectl apply -f pod.yaml", {"pod.yaml": ON_HDD}),)
    assert seats(timeline) == {"web": "b"}


def test_a_step_that_no_longer_applies_to_a_new_start_stays_as_failed():
    timeline = typed(ran(FRESH, "kubectl cordon b"), text(node("a")), "cluster.yaml")

    assert replay(timeline).ok == (True, False)


def test_deleting_a_live_file_deletes_its_pods():
    closed = FRESH.without_file("pod.yaml")

    assert (closed.files, seats(closed)) == ((), {})


def test_steps_are_limited():
    full = replace(FRESH, steps=(Wait(1),) * Limit.STEPS.value)

    with pytest.raises(LimitExceeded):
        full.with_step(Wait(1))


@pytest.mark.parametrize(("size", "kept"), [(1, SCROLLBACK_ENTRIES), (SCROLLBACK_CHARACTERS // 3, 2)])
def test_scrollback_forgets_the_oldest(size, kept):
    timeline = FRESH
    for number in range(150):
        timeline = timeline.with_terminal_entry(TerminalEntry(str(number), "x" * size, True))

    assert [entry.line for entry in timeline.scrollback] == list(map(str, range(150 - kept, 150)))


def test_an_edit_takes_the_same_effort_at_step_200_as_at_step_2():
    def cost(waits):
        timeline = replace(FRESH, steps=(*FRESH.steps, *[Wait(1)] * waits))
        replay(timeline)
        with budget(effort=Limit.WORK.value) as meter:
            replay(timeline.with_edit(Edit(ON_HDD, "pod.yaml")))
        return Limit.WORK.value - meter.effort.left

    cost(2)  # Whatever the engine remembers of a text, it remembers for both.
    assert 0 < cost(199) == cost(1)


def test_a_timeline_too_costly_to_replay_is_refused_even_when_its_prefix_is_cached(monkeypatch):
    monkeypatch.setattr(replaying, "MOST_WORK", replay(FRESH).work + 1)

    with pytest.raises(LimitExceeded):
        replay(FRESH.with_step(Command("kubectl run too-much --image=nginx")))


def test_the_cache_forgets_the_least_recently_used(monkeypatch):
    monkeypatch.setattr(replaying, "_states", Cache(200_000))
    waited = replace(FRESH, steps=(Wait(3),))
    first = replay(waited)

    replay(replace(FRESH, steps=(Wait(7),) * 10))

    assert replay(waited) is not first


def test_edits_do_not_crowd_out_the_steps_before_them(monkeypatch):
    monkeypatch.setattr(replaying, "_states", Cache(200_000))
    waited = replace(FRESH, steps=(Wait(3),))
    first = replay(waited)

    for number in range(10):
        replay(replace(FRESH, steps=(Edit(f"# {number}", "pod.yaml"),)))

    assert replay(waited) is first


def test_every_step_of_a_long_timeline_can_be_reached_by_its_links():
    links = step_links.links_around((Wait(1),) * 200, (True,) * 200, 100)

    assert [link.at for link in links] == [0, *range(93, 108), 200]


def test_a_timeline_from_a_newer_version_is_not_misread():
    with pytest.raises(ValueError, match="version 3"):
        storage.load('{"version": 3}')


STEPS = st.sampled_from(
    [
        Edit(ON_HDD, "pod.yaml"),
        Edit(text(deployment("api", 3, cpu="1500m")), "api.yaml"),
        Apply(text(pod("big", cpu="3"))),
        Wait(301),
        Command("kubectl taint node a busy:NoExecute"),
        Command("kubectl taint node a busy-"),
        Command("kubectl drain b --force"),
        Command("kubectl uncordon b"),
        Command("kubectl delete pod web"),
        Command("kubectl delete node a"),
        Command("kubectl scale deployment api --replicas=5"),
    ]
)


def after(steps):
    timeline = FRESH
    for step in steps:
        timeline = timeline.with_step(step)
    return timeline


def state(timeline):
    cluster = replay(timeline).simulation.cluster
    return cluster.now, cluster.all("Pod"), cluster.all("Node"), cluster.all("Deployment"), list(cluster.events)


@given(st.lists(STEPS, max_size=6))
def test_a_stored_timeline_replays_from_nothing_to_the_same_state(steps):
    timeline = ran(history.undo(ran(after(steps), "kubectl run x --image=x"), ()), "kubectl get pdos")
    expected = state(timeline)
    clear_caches()

    loaded = storage.load(storage.dump(timeline))

    assert loaded == timeline
    assert state(loaded) == expected
