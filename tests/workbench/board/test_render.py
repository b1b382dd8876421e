import re
from html.parser import HTMLParser
from urllib.parse import parse_qs

import pytest
from django.utils import translation

from kschool.course.questions.predict import CORRIDOR
from kschool.engine.cluster import Key
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Command, Edit, Wait
from kschool.workbench.board import Display, Look, Selection, render_board, render_choices
from kschool.workbench.board.characters import Palette
from tests.builders import container, deployment, manifest, node, pod, text
from tests.workbench.board import situations
from tests.workbench.board.situations import Situation


class Page(HTMLParser):
    """Each element's attributes, with the id of the room or corridor that it is in."""

    def __init__(self, *fragments):
        super().__init__()
        self.html, self.elements, self._place = "".join(fragments), [], None
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if {"room", "corridor", "why"} & set(attributes.get("class", "").split()):
            self._place = attributes.get("id")
        self.elements.append({"tag": tag, "place": self._place, **attributes})

    def values(self, attribute):
        return [each[attribute] for each in self.elements if attribute in each]

    def of_class(self, name):
        return [each for each in self.elements if name in each.get("class", "").split()]

    def __getitem__(self, element_id):
        return next(each for each in self.elements if each.get("id") == element_id)


def show(situation, selection="", **display):
    ran = situation.run() if isinstance(situation, Situation) else situation
    return Page(*render_board(*ran, Selection.parse(selection), Display(**display)))


def focused(page):
    return [each["data-address"] for each in page.of_class("pod") if "aria-current" in each]


def test_each_node_shows_its_verdict_and_the_pod_sits_in_the_winner():
    page = show(situations.SCORE)

    assert page["pod:default/li-si"]["place"] == "node:node1"
    states = {room["data-room"]: room["class"].split()[1] for room in page.of_class("room")}
    assert states == {"control": "is-refused", "node1": "is-chosen", "node2": "is-feasible", "node3": "is-feasible"}
    assert "<b>689</b>" in page.html


def test_the_longest_bar_fills_its_row():
    rects = [each for each in show(situations.SCORE).elements if each["tag"] == "rect" and "x" in each]

    assert max(float(rect["x"][:-1]) + float(rect["width"][:-1]) for rect in rects) == pytest.approx(100, abs=0.2)


@pytest.mark.parametrize(
    ("situation", "expected"),
    [(situations.PREEMPTION, "xiao-hong"), (situations.EVICTION, "xiao-gang"), (situations.PENDING, "zhang-san")],
    ids=["the preemptor", "the evicted pod", "the Pending pod"],
)
def test_with_no_selection_it_explains(situation, expected):
    assert focused(show(situation)) == [f"default/{expected}"]


def test_an_evicted_pod_is_seen_leaving_and_a_tolerant_one_counts_down():
    page = show(situations.EVICTION)

    assert page["pod:default/xiao-gang"]["title"] == "xiao-gang · evicted, and no longer in the cluster"
    assert page["pod:default/xiao-gang"]["place"] == "node:dorm-2"
    assert page["pod:default/xiao-hua"]["title"] == "xiao-hua · evicted in 1:00:00"


def test_a_pod_evicted_while_its_cycle_is_open_is_drawn_once():
    assert show(situations.EVICTION, "detail=cycle").values("data-address").count("default/xiao-gang") == 1


def test_an_edit_leaves_no_terminating_pods_behind():
    simulation, _ = situations.TIE.run()
    outcome = simulation.run(Edit(text(pod("li-si")), "pod.yaml"))

    assert show((simulation, outcome)).values("data-address") == ["default/li-si"]


def after(situation, *commands):
    return situation._replace(commands=(*situation.commands, *commands))


def drawn_states(page):
    states = {"is-chosen", "is-refused", "is-feasible", "is-tied", "is-unexamined"}
    return {name for each in page.of_class("room") + page.of_class("cell") for name in each["class"].split()} & states


ONE_REPLICA = Situation(situations.TIE.cluster, text(deployment("web", 1)))
FAIL_NODE3 = situations.TROUBLE.commands[0]
PAST = {
    "drained and uncordoned": after(ONE_REPLICA, "kubectl drain node1", "kubectl uncordon node1"),
    "a taint removed": after(situations.SCORE, "kubectl taint node control node-role.kubernetes.io/control-plane-"),
    "its node failed": after(situations.SCORE, FAIL_NODE3.replace("node3", "node1")),
    "a label moved": after(situations.SCORE, "kubectl label node node2 teacher=wang --overwrite"),
    "room was made": Situation(
        text(node("a"), node("b"), pod("big", cpu="4", nodeName="a")),
        text(pod("web", cpu="1")),
        ("kubectl delete pod big",),
    ),
    "on a heat map": Situation(situations.large(30), text(pod("web")), ("kubectl cordon node0001",)),
}


@pytest.mark.parametrize("situation", PAST.values(), ids=list(PAST))
def test_a_past_verdict_is_labelled_and_colours_no_node(situation):
    page = show(situation)

    assert drawn_states(page) == set()
    assert page.of_class("door-verdict") == page.of_class("is-past") != []
    assert "Earlier: Chosen" in page.html
    assert "An earlier verdict" in page.html


def test_a_pending_pod_s_verdict_stands_while_the_nodes_do():
    page = show(after(situations.PENDING, "kubectl create namespace other"))

    assert (drawn_states(page), page.of_class("past-note")) == ({"is-refused"}, [])


def test_a_replay_says_so_and_shows_the_nodes_as_they_were():
    page = show(PAST["drained and uncordoned"], "detail=cycle&stage=Filter")

    assert page["node:node1"]["class"] == "room is-refused is-cordoned"
    assert "A replay" in page.html


def test_a_workload_is_counted_as_kubectl_counts_it():
    simulation, _ = after(Situation(situations.TIE.cluster, text(deployment("web", 3))), FAIL_NODE3).run()
    page = show((simulation, simulation.run(Wait(400))))

    assert len(simulation.cluster.pods) == 4
    assert "3 of 3 ready" in page.html

    page = show((simulation, simulation.run(Command("kubectl delete deployment web"))))

    assert (len(page.of_class("is-leaving")), page.of_class("workloads")) == (1, [])


def test_a_score_decided_it_only_if_another_node_would_have_won_without_it():
    cluster = text(node("a", {"disk": "ssd"}, cpu="8"), node("b", cpu="2"))
    page = show(Situation(cluster, text(pod("web", cpu="1", affinity=situations.prefers("disk", "ssd")))))

    assert ("without it too" in page.html, "Largest lead" in page.html) == (True, True)
    assert "Decided it" not in page.html
    assert "Decided it" in show(situations.SCORE).html


@pytest.mark.parametrize("stage", ["Score", "NormalizeScore"])
def test_each_row_of_scores_names_its_plugin(stage):
    assert "<code>NodeAffinity</code>: " in show(situations.SCORE, f"detail=cycle&stage={stage}").html


def test_a_tie_offers_its_other_outcomes():
    assert show(situations.TIE).values("data-pick") == ["node2", "node3"]
    assert show(situations.TIE, ties=False).values("data-pick") == []


def test_fixes_are_withheld_even_when_asked_for():
    assert show(situations.PENDING, "detail=fixes").values("data-fix")
    assert show(situations.PENDING, "detail=fixes", fixes=False).html == show(situations.PENDING, fixes=False).html


@pytest.mark.parametrize("selection", ["", "pod=default/li-si&detail=arithmetic", "node=node1", "detail=cycle"])
def test_a_withheld_outcome_explains_nothing(selection):
    page = show(situations.SCORE, selection, outcome=False)

    assert not [word for word in ("689", "is-chosen", "is-refused", "data-lines") if word in page.html]


def test_a_question_shows_the_name_of_a_job_but_not_its_uid():
    template = {"spec": {"restartPolicy": "Never", "containers": [container()]}}
    job = manifest("Job", "exam", "batch/v1", spec={"template": template})

    page = show(Situation(text(node("node1")), text(job)), outcome=False)

    assert "job-name=exam" in page.html
    assert "controller-uid" not in page.html


def test_without_actions_nothing_can_change_the_cluster():
    for selection in ("", "node=control", "detail=fixes"):
        page = show(situations.PENDING, selection, actions=False)
        assert page.values("data-command") + page.values("data-action") + page.values("data-fix") == []


def test_every_command_of_a_node_works():
    simulation, outcome = situations.SCORE.run()
    commands = show((simulation, outcome), "node=control").values("data-command")

    assert len(commands) > 5
    assert [line for line in commands if not simulation.fork().run(Command(line)).changed] == []


def test_in_the_cycle_the_pod_waits_in_the_corridor_until_it_is_bound():
    ran = situations.SCORE.run()
    places = [
        show(ran, f"detail=cycle&stage={stage}")["pod:default/li-si"]["place"] for stage in ("", "PreBind", "Bind")
    ]

    assert places == ["corridor", "corridor", "node:node1"]


def test_in_the_cycle_a_victim_keeps_its_seat_until_preemption():
    ran = situations.PREEMPTION.run()
    pages = [show(ran, f"detail=cycle&stage={stage}") for stage in ("Filter", "PostFilter")]

    assert [page["pod:default/xiao-gang"]["class"] for page in pages] == ["pod is-seated", "pod is-gone"]


def test_replica_by_replica_the_later_ones_still_wait():
    ran = Situation(situations.ZONES, text(deployment("web", 4))).run()
    page = show(ran, show(ran, "detail=replicas")["why-first"]["data-select"])
    waiting = []
    for _ in range(4):
        waiting.append(sum(each["place"] == "corridor" for each in page.of_class("pod")))
        page = show(ran, page["why-next"].get("data-select", ""))

    assert waiting == [3, 2, 1, 0]


def test_nodes_group_by_the_topology_key_in_play_rather_than_by_zone():
    cluster = text(*(node(f"n{n}", {situations.ZONE: "a", "rack": f"r{n % 2}"}) for n in range(4)))
    spread = [{"maxSkew": 1, "topologyKey": "rack", "whenUnsatisfiable": "DoNotSchedule"}]

    def headings(**spec):
        return [each["title"] for each in show(Situation(cluster, text(pod("p", **spec)))).of_class("group-name")]

    assert headings() == [situations.ZONE]
    assert headings(topologySpreadConstraints=spread) == ["rack", "rack"]


def test_a_heat_map_has_a_cell_for_each_node_and_one_tab_stop():
    ran = Situation(situations.large(200), text(pod("web", cpu="3"))).run()
    cells = [each for each in show(ran).of_class("cell") if each["tag"] == "button"]

    assert {parse_qs(cell["data-select"])["node"][0] for cell in cells} == set(ran[0].cluster.nodes)
    assert {"is-chosen", "is-feasible", "is-refused", "is-unexamined"} <= {cell["class"].split()[1] for cell in cells}
    assert sum("tabindex" not in cell for cell in cells) == 1


def test_the_html_does_not_grow_with_the_pods():
    def size(replicas):
        return len(show(Situation(text(node("a"), node("b")), text(deployment("web", replicas)))).html)

    assert size(1500) < size(300) * 1.05


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.parametrize("name", ["SCORE", "TIE", "PENDING", "PREEMPTION", "EVICTION", "TROUBLE"])
def test_every_view_that_can_be_reached_renders_with_unique_ids_and_no_inline_style(name, language):
    ran, seen, todo = getattr(situations, name).run(), set(), [""]
    while todo and len(seen) < 40:
        seen.add(selection := todo.pop(0))
        with translation.override(language):
            page = show(ran, selection, look=list(Look)[len(seen) % 3])
        assert len(set(page.values("id"))) == len(page.values("id"))
        assert not page.values("style")
        todo += [each for each in dict.fromkeys(page.values("data-select")) if each not in {*seen, *todo}]


@pytest.mark.parametrize("selection", ["pod=x", "node=%ff&detail=cycle&stage=x", "detail=replicas", "=&&a", "detail=x"])
def test_a_selection_of_nothing_falls_back_to_the_pod(selection):
    assert focused(show(situations.SCORE, selection)) == ["default/li-si"]


def test_an_empty_cluster_says_so():
    simulation = Simulation()

    assert "no nodes yet" in show((simulation, simulation.start)).html


def test_a_students_text_stays_text():
    page = show(Situation(situations.SCHOOL, text(pod("p", schedulerName='<img src="x">'))))

    assert "&lt;img" in page.html
    assert "img" not in page.values("tag")


def test_a_prediction_is_a_radio_for_each_node_and_the_corridor():
    page = Page(render_choices(Simulation(situations.SCHOOL), "answer", checked="node2"))
    radios = [each for each in page.elements if each["tag"] == "input"]

    assert [radio["value"] for radio in radios] == ["control", "node1", "node2", "node3", CORRIDOR]
    assert [radio["value"] for radio in radios if "checked" in radio] == ["node2"]
    assert "button" not in page.values("tag")


def test_a_prediction_shows_the_labels_of_the_pods_already_there():
    simulation = Simulation(text(node("a"), pod("xiao-hong", {"club": "chess"}, nodeName="a")))

    assert ">club=chess<" in render_choices(simulation, "answer")


def test_no_two_workloads_dress_alike_and_a_newcomer_changes_nobody():
    keys = [Key("Deployment", "default", f"app{n}") for n in range(64)]
    everyone, few = Palette(keys), Palette(keys[:5])

    assert len({everyone[key] for key in keys}) == 64
    assert [few[key] for key in keys[:5]] == [everyone[key] for key in keys[:5]]


def test_the_letters_of_a_score_bar_run_in_the_order_of_its_legend():
    assert re.findall(r"<tspan>(\w)</tspan>", show(situations.SCORE).html)[:3] == ["A", "B", "C"]


def test_pods_that_were_never_created_are_explained_in_the_panel():
    quota = {"apiVersion": "v1", "kind": "ResourceQuota", "metadata": {"name": "q"}, "spec": {"hard": {"pods": "0"}}}

    board, why = render_board(*Situation(text(node("a"), quota), text(deployment("web"))).run(), Selection(), Display())

    assert "exceeded quota: q" in why
    assert "never created" not in board


def test_a_node_without_a_device_that_the_pod_asks_for_shows_an_empty_meter():
    gpu = container(resources={"limits": {"example.com/gpu": 1}})

    page = show(Situation(text(node("a")), text(pod("train", containers=[gpu]))))

    assert page.values("data-resource") == ["cpu", "memory", "example.com/gpu"]


def test_a_manifest_that_was_piped_in_has_no_lines_to_lead_to():
    manifest = text(pod("web", cpu="100"))

    assert show(Situation(text(node("a")), manifest)).of_class("lines")
    assert not show(Situation(text(node("a")), "", (f"kubectl apply -f - <<EOF\n{manifest}EOF",))).of_class("lines")


def test_a_pod_that_the_starting_cluster_seated_is_explained_only_when_it_is_selected():
    simulation = Simulation(text(node("a"), pod("old", nodeName="a")))
    start = (simulation, simulation.start)

    assert focused(show(start)) == []
    assert "No new pods yet." in show(start).html
    assert focused(show(start, "pod=default/old")) == ["default/old"]
    assert focused(show(Situation(text(node("a")), text(pod("mine", nodeName="a"))))) == ["default/mine"]


@pytest.mark.parametrize(("music", "drawn"), [("piano", True), ("drums", False)])
def test_a_room_whose_sign_says_piano_has_one(music, drawn):
    simulation = Simulation(text(node("a", labels={"music": music})))

    assert ('data-scenery="music"' in show((simulation, simulation.start)).html) == drawn
