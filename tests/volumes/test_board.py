"""The board draws each volume where it lives."""

from kschool.engine.simulation import Outcome, Simulation
from kschool.engine.steps import Apply
from kschool.workbench.board.layout import layout
from kschool.workbench.board.scene import Scene
from kschool.workbench.board.selection import Detail, Display, Look, Selection
from kschool.workbench.presets import PRESETS, timeline_of
from tests.builders import text
from tests.volumes.storage import claim, local_volume, played, stateful_set, storage_class


def places(simulation, selection=Selection()):  # noqa: B008
    board = layout(Scene(simulation, Outcome(), selection, Display(Look.SCHOOL)), heat_map=False)
    lists = {group.value: group.disks for group in board["groups"]} | {"elsewhere": board["other_disks"]}
    lists |= {card.name: card.disks for group in board["groups"] for card in group.cards}
    return {
        place: [(disk.name, disk.user) for disk in found.shown]
        for place, found in lists.items()
        if found and found.shown
    }


def test_a_volume_stands_in_its_zone_or_node_and_names_its_pod():
    simulation = played([storage_class(), local_volume("spare", "west1"), claim("idle")], stateful_set("db"))

    assert places(simulation) == {
        "east": [("data-db-0", "db-0")],
        "west1": [("spare", "")],
        "elsewhere": [("idle", "")],
    }


def test_a_replay_shows_a_volume_only_once_it_has_been_made():
    simulation = played([storage_class()], stateful_set("db"))

    def at(stage):
        return list(places(simulation, Selection("default/db-0", detail=Detail.CYCLE, stage=stage)))

    assert (at("Filter"), at("PreBind")) == (["elsewhere"], ["east"])


def test_a_stateful_set_runs_on_every_ready_made_cluster():
    for slug in PRESETS:
        simulation = Simulation(timeline_of(slug).start.cluster)

        simulation.run(Apply(text(stateful_set("db"))))

        assert [pod.phase for pod in simulation.cluster.pods.values() if pod.name == "db-0"] == ["Running"], slug
