"""Lays traits out as named nodes and pods, in the short forms of a scene."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import NamedTuple

from kschool.course.generator.draw import Draw
from kschool.course.generator.rules import OWN_ZONE, ZONES, Rule, Trait
from kschool.course.generator.wording import Text, bullets, once_each, say
from kschool.course.generator.workloads import merged
from kschool.engine.cluster.rules import ZONE
from kschool.engine.manifests import Json, dump

MOST_NODES = 6


class Role(NamedTuple):
    """A role is the part that one node plays in a question."""

    traits: Sequence[Trait]
    """The node has one trait for each rule, the skill's own first."""
    reason: Text = ""
    is_usable: bool = False


@dataclass
class Board:
    roles: dict[str, Role]
    """The roles are keyed by the names of their nodes."""
    nodes: Json
    pods: Json
    notes: list[Text]
    pod_notes: dict[str, Text]
    """Each has a field for the name of its `{pod}`."""

    @property
    def usable(self) -> list[str]:
        return [name for name, role in self.roles.items() if role.is_usable]

    @property
    def joining(self) -> list[Json]:
        """These steps of a what-if bring the nodes into the cluster."""
        return [{"nodes": self.nodes} | ({"pods": self.pods} if self.pods else {})]

    def name_of(self, role: Role) -> str:
        return next(name for name, each in self.roles.items() if each is role)


class Layout:
    """A layout gives out the names of pods and zones, so that the boards of one question share none by accident."""

    def __init__(self, draw: Draw, rules: Sequence[Rule]) -> None:
        self.draw, self.rules = draw, rules
        self._pods_named: Counter[str] = Counter()
        traits = (trait for rule in rules for trait in (*rule.passing, *rule.failing, *rule.anchors))
        named = {trait.labels.get(ZONE) for trait in traits}
        zones = (*draw.shuffled(ZONES), *(f"zone-{letter}" for letter in ascii_lowercase[len(ZONES) :]))
        self._free_zones = (zone for zone in zones if zone not in named)

    def role(self, rule: Rule, trait: Trait, *, is_usable: bool = False) -> Role:
        """The node has this trait for this rule, and passes every other rule."""
        traits = [trait if each is rule else self.draw.choice(each.neutral or each.passing) for each in self.rules]
        return Role(traits, trait.reason, is_usable)

    def anchors(self) -> list[Role]:
        return [self.role(rule, trait) for rule in self.rules for trait in rule.anchors]

    def board(self, roles: Iterable[Role], prefix: str = "") -> Board:
        """The nodes are shuffled, so that a node's place tells nothing of its role."""
        prefix = prefix or self.draw.choice(("node", "worker"))
        board = Board({}, {}, {}, [], {})
        for number, role in enumerate(self.draw.shuffled(roles), 1):
            self._add(board, f"{prefix}-{number}", role)
        return board

    def scene(self, board: Board) -> Json:
        objects = [each for rule in self.rules for each in rule.objects]
        return {"nodes": board.nodes, "cluster": dump(objects, sort_keys=False), "pods": board.pods}

    def facts(self, board: Board) -> Text:
        """Return what a student must know, and cannot read off the board."""
        of_pods = once_each(board.pod_notes.items(), lambda pod, note: say(note, pod=pod))
        return bullets([*(note for rule in self.rules for note in rule.notes), *board.notes, *of_pods])

    def _add(self, board: Board, name: str, role: Role) -> None:
        labels = {key: value for trait in role.traits for key, value in trait.labels.items()}
        if labels.get(ZONE) == OWN_ZONE:
            labels[ZONE] = next(self._free_zones)
        taints = [taint for trait in role.traits for taint in trait.taints]
        node = {"labels": labels, "taints": taints}
        node |= {field: value for trait in role.traits for field, value in trait.fields.items()}
        board.roles[name] = role
        board.nodes[name] = {field: value for field, value in node.items() if value}
        board.notes += [say(trait.note, node=name) for trait in role.traits if trait.note]
        for resident in (each for trait in role.traits for each in trait.residents):
            self._pods_named[resident.app] += 1
            pod = f"{resident.app}-{self._pods_named[resident.app]}"
            board.pods[pod] = {"node": name, "labels": {"app": resident.app}, **resident.fields}
            if evicting := [taint for taint in taints if taint.endswith(":NoExecute")]:
                tolerations = [{"key": taint.partition("=")[0], "operator": "Exists"} for taint in evicting]
                board.pods[pod] = merged([board.pods[pod], {"spec": {"tolerations": tolerations}}])
            if resident.note and resident in role.traits[0].residents and not self.draw.is_task:
                board.pod_notes[pod] = say(resident.note, pod="{pod}", **resident.facts)
