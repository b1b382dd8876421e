"""Answers that take no thought: no rule at all, and rules that nothing can match. Part marks start above them."""

import copy
from collections.abc import Collection, Iterator

from kschool.course.rules.restoring import put_back
from kschool.engine.cluster.rules import HOSTNAME, REQUIRED
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS

_WORD = "no-such-label"
_NOBODY = {"labelSelector": {"matchLabels": {_WORD: _WORD}}}
_NO_NODE = {"nodeSelector": {_WORD: _WORD}}
_RULES: dict[str, Json] = {
    "node-selector": _NO_NODE,
    "node-affinity": _NO_NODE,
    "pod-affinity": {"affinity": {"podAffinity": {REQUIRED: [{"topologyKey": HOSTNAME, **_NOBODY}]}}},
    "spread": {
        "topologySpreadConstraints": [
            {"maxSkew": 1, "topologyKey": _WORD, "whenUnsatisfiable": "DoNotSchedule", **_NOBODY}
        ]
    },
    "tolerations": {},
    "requests": {"initContainers": [{"name": _WORD, "image": "nginx", "resources": {"requests": {"cpu": "9999"}}}]},
}


def nonsense(workloads: list[Json], allowed: Collection[str]) -> Iterator[list[Json]]:
    """Each result is the workloads with their rules taken out, and one senseless rule of an allowed kind put in."""
    actions = [action for action in _RULES if action in allowed]
    blanks = [put_back(workload, {}, set(actions) - {"requests"}) for workload in workloads]
    rules = [{}, *(_RULES[action] for action in actions)] if actions else []
    for index, rule in enumerate(rules):
        if rule not in rules[:index]:
            changed = copy.deepcopy(blanks)
            for workload in changed:
                KINDS[workload["kind"]].pod_spec(workload).update(copy.deepcopy(rule))
            yield changed
