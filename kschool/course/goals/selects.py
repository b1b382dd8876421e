"""`selects`: the hard node rules of these pods accept just the labels given by `on`, whatever a node may have."""

from collections.abc import Iterator, Mapping
from itertools import product

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Group, Run
from kschool.course.prose import Prose
from kschool.course.reading import Fields
from kschool.course.wording import code
from kschool.engine.cluster import Pod, Template
from kschool.engine.cluster.rules import NodeRules
from kschool.engine.limits import spend
from kschool.engine.manifests.selectors import Requirement, Selector, integer


class Selects:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.wanted = Group.read(fields["selects"]), Group.read(fields["on"])
        if len(self.wanted.selectors) != len(self.wanted.words):
            fields["on"].refuse(str(_("Give label selectors here, such as `disk=ssd`.")))

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        rules = dict.fromkeys(_rules_of(pod, run) for pod in pods)
        return self.pods.absent(pods) or next(filter(None, (self._miss(run, each) for each in rules)), None)

    def _miss(self, run: Run, rules: NodeRules) -> Prose | None:
        """Only the keys of `on` vary. The other labels, and the name, are those of a node that the rules accept."""
        nodes = list(run.cluster.nodes.values())
        wanted = [each for selector in self.wanted.selectors for each in selector.requirements]
        given = [*rules.selector.requirements, *(each for term in rules.required for each in term.expressions)]
        keys = list(dict.fromkeys(each.key for each in wanted))
        spend(len(nodes) * len(given))
        accepted = next((node for node in nodes if _accepts(rules, node.name, node.labels)), None)
        name, usual = (accepted.name, accepted.labels) if accepted else ("", {})
        others = {key: value for key, value in usual.items() if key not in keys}
        for values in product(*(_telling_values(key, [*wanted, *given]) for key in keys)):
            spend(sum(1 + len(each.values) for each in (*wanted, *given)))
            labels = others | {key: value for key, value in zip(keys, values, strict=True) if value is not None}
            is_wanted = any(selector.matches(labels) for selector in self.wanted.selectors)
            if _accepts(rules, name, labels) != is_wanted:
                return self._difference(dict(zip(keys, values, strict=True)), is_wanted)
        return None

    def _difference(self, labels: dict[str, str | None], is_wanted: bool) -> Prose:
        def words() -> str:
            parts = [
                _("no {key} label").format(key=code(key)) if value is None else code(f"{key}={value}")
                for key, value in labels.items()
            ]
            if is_wanted:
                message = _("The rules of {pods} would refuse a node with {labels}.")
            else:
                message = _("The rules of {pods} would also accept a node with {labels}.")
            return message.format(pods=self.pods, labels=", ".join(parts))

        return Prose.made(words)


def _rules_of(pod: Pod, run: Run) -> NodeRules:
    """A DaemonSet replaces the node affinity of each pod that it makes, so its own template counts."""
    if pod.workload.kind == "DaemonSet" and (workload := run.cluster.get(pod.workload)):
        return Template({}, workload["spec"]["template"]["spec"]).node_rules
    return pod.template.node_rules


def _accepts(rules: NodeRules, name: str, labels: Mapping[str, str]) -> bool:
    terms = (
        Selector(term.expressions).matches(labels) and all(each.accepts(name) for each in term.fields)
        for term in rules.required
        if term.expressions or term.fields
    )
    return rules.selector.matches(labels) and (not rules.required or any(terms))


def _telling_values(key: str, requirements: list[Requirement]) -> Iterator[str | None]:
    """Any other value fares as one of these does: those named, the numbers beside them, a new word, and none."""
    named = [value for each in requirements if each.key == key for value in each.values]
    numbers = [number for number in map(integer, named) if number is not None]
    beside = [str(number + step) for number in numbers for step in (-1, 0, 1) if number + step >= 0]
    values = dict.fromkeys((*named, *beside))
    unheard_of = "other"
    while unheard_of in values:
        unheard_of += "s"
    yield from (*values, unheard_of, None)
