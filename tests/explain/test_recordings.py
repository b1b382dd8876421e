"""Explanations and fixes, over every recording of real Kubernetes."""

import re
from collections import Counter
from dataclasses import dataclass, field

import pytest
import yaml
from django.utils import translation

from kschool.explain.arithmetic import arithmetic
from kschool.explain.cycle import cycle_steps
from kschool.explain.events import event_text
from kschool.explain.nodes import why_not
from kschool.explain.notices import notices
from kschool.explain.pods import explain_pod
from kschool.explain.report import decisions_json
from tests.explain.reading import recordings, replay, sentences, step_of

READ_IN_FULL = 7
"""Every so many recordings are explained in full; a prime, so that every theme has its turn."""


@dataclass
class Sweep:
    counts: Counter = field(default_factory=Counter)
    wrong_verdicts: list = field(default_factory=list)
    wrong_fixes: list = field(default_factory=list)
    unglossed: set = field(default_factory=set)
    untranslated: set = field(default_factory=set)


def agrees(decision, recorded):
    """Whether `decided_by` follows from the scores that the real scheduler gave."""
    totals = {node: sum(points.values()) for node, points in recorded.items()}
    winner, (best, second) = decision["node"], sorted(totals.values(), reverse=True)[:2]
    kind, plugins = decision["decided_by"]["kind"], decision["decided_by"]["plugins"]
    if totals[winner] != best or best == second:
        return totals[winner] == best and kind == "tie"
    rivals = (recorded[node] for node, total in totals.items() if total == second)
    leads = ({plugin: points - rival.get(plugin, 0) for plugin, points in recorded[winner].items()} for rival in rivals)
    return kind == "score" and any(lead.get(plugins[0]) == max(lead.values()) for lead in leads)


def works(simulation, pod, fix):
    fork = simulation.fork()
    if not all(fork.run(step_of(step)).ok for step in fix["steps"]):
        return False
    same = fork.cluster.pods.get(pod.key)
    pods = [same] if same else [other for other in fork.cluster.pods.values() if other.workload == pod.workload]
    return {other.phase for other in pods} == {"Running"}


def cheats(pod, fix):
    specs = [
        manifest["spec"].get("template", manifest)["spec"]
        for step in fix["steps"]
        for manifest in yaml.load_all(step.get("apply", ""), yaml.CSafeLoader)
        if manifest["kind"] != "Node"
    ]
    keyless = sum(not each.get("key") for spec in specs for each in spec.get("tolerations", ()))
    return (
        any("nodeName" in spec for spec in specs)
        or keyless > sum(not each.key for each in pod.template.tolerations)
        or any(re.match("taint .*control-plane", step.get("kubectl", "")) for step in fix["steps"])
    )


def check_decisions(sweep, name, simulation, outcome, expected):
    decisions = decisions_json(simulation, outcome.decisions)
    for index, decision in enumerate(each for each in decisions if each["scores"]):
        if recorded := expected.get(f"scores {index}"):
            sweep.counts["scored"] += 1
            sweep.wrong_verdicts += [] if agrees(decision, recorded) else [name]
    for decision, facts in zip(decisions, outcome.decisions, strict=True):
        sweep.counts["fixes"] += len(decision["fixes"])
        sweep.wrong_fixes += (
            (name, fix) for fix in decision["fixes"] if cheats(facts.pod, fix) or not works(simulation, facts.pod, fix)
        )
        if facts.message and facts.verdict != "error":
            parts = event_text(facts).parts
            assert "".join(part.text for part in parts) == facts.message
            sweep.unglossed |= {part.text for part in parts if not part.gloss and re.search(r"\w", part.text)}
    return decisions


def read_in_full(sweep, simulation, outcome):
    pods = [each.pod for each in (*outcome.decisions[-1:], *outcome.deletions[:1])]
    told = [notices(simulation)]
    for pod in (simulation.cluster.pods.get(pod.key, pod) for pod in pods):
        told += [explain_pod(simulation, pod), cycle_steps(simulation, pod)]
        for node in list(simulation.cluster.nodes)[:3]:
            told += [why_not(simulation, pod, node), arithmetic(simulation, pod, node)]
    parts = [part.text for sentence in sentences(told) for part in sentence.parts if not part.code]
    sweep.counts["parts"] += len(parts)
    sweep.untranslated |= {text for text in parts if re.search(r"[a-z]+ [a-z]+|[{}`]", text)}


@pytest.fixture(scope="module")
def sweep():
    sweep = Sweep()
    for source in ("generated", "stories", "reports"):
        for number, recording in enumerate(recordings(source)):
            for (simulation, outcome), expected in zip(replay(recording), recording["expected"], strict=True):
                decisions = check_decisions(sweep, recording["name"], simulation, outcome, expected)
                if source == "generated":
                    sweep.counts.update(
                        "fixed" if each["fixes"] else "unfixed" for each in decisions if not each["node"]
                    )
                if source != "generated" or number % READ_IN_FULL == 0:
                    with translation.override("zh-hans"):
                        read_in_full(sweep, simulation, outcome)
    return sweep


def test_decided_by_agrees_with_the_recorded_scores(sweep):
    assert sweep.counts["scored"] > 400
    assert not sweep.wrong_verdicts


def test_every_fix_gets_its_pod_running_without_cheating(sweep):
    assert sweep.counts["fixes"] > 400
    assert not sweep.wrong_fixes


def test_nearly_every_pending_pod_is_offered_a_fix(sweep):
    assert sweep.counts["fixed"] > 200
    assert sweep.counts["unfixed"] <= sweep.counts["fixed"] / 20


def test_every_part_of_every_event_has_a_gloss(sweep):
    assert not sweep.unglossed


def test_chinese_explanations_hold_no_english(sweep):
    assert sweep.counts["parts"] > 10_000
    assert not sweep.untranslated
