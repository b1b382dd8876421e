"""The questions in which the student changes nothing: predict the node, and name the deciding rule."""

from collections.abc import Sequence
from itertools import cycle, islice

from django.utils.translation import gettext_lazy as _

from kschool.course.generator.board import MOST_NODES, Board, Layout, Role
from kschool.course.generator.draw import Draw
from kschool.course.generator.rules import Idea, Rule, Skill, Trait
from kschool.course.generator.skills import companions
from kschool.course.generator.wording import Text, finding, findings, paragraphs, say, sentences, takeaway
from kschool.course.generator.workloads import files
from kschool.engine.manifests import Json

_NODES_AT_LEVEL = {1: (3, 4), 2: (4, 5), 3: (5, 6)}
_SITUATIONS = {
    "Pod": _("You apply `{pod}.yaml` to this cluster."),
    "Deployment": _("The Deployment `{pod}` has one pod, which is running on `{home}`."),
    "DaemonSet": _("You apply `{pod}.yaml`, and the DaemonSet creates exactly one pod."),
}
_WHERE = _("Which node gets the pod? If no node can take it, choose Pending.")
_WHERE_AFTERWARDS = _(
    "After {steps}, which node is the Deployment's pod running on? If it is not running anywhere, choose Pending."
)


def predict(draw: Draw, skill: Skill, idea: Idea) -> Json:
    """Each wrong node fails one rule only. Pending is as likely an answer as any one node."""
    rule = idea.rule(draw)
    others = companions(draw, skill.companions, draw.between(1, 2) if draw.level == 3 else 0)
    layout = Layout(draw, [rule, *others])
    trap = layout.role(rule, rule.failing[0])
    roles = [*layout.anchors(), trap, *(layout.role(each, draw.choice(each.failing)) for each in others)]
    count = max(len(roles) + 1, draw.between(*_NODES_AT_LEVEL[draw.level]))
    truth = idea.truth
    if rule.always_runs or not draw.chance(1 / (count + 1)):
        roles.append(layout.role(rule, _favouring_the_first(draw, rule.passing), is_usable=True))
    elif rule.stuck:
        stuck = draw.choice(rule.stuck)
        roles.append(layout.role(rule, stuck))
        truth = stuck.truth or truth
    decoys = cycle([*draw.shuffled(rule.failing[1:]), rule.failing[0]])
    roles += [layout.role(rule, trait) for trait in islice(decoys, count - len(roles))]
    board = layout.board(roles)

    reasons = _reasons(board)
    mistakes = {name: finding(name, reason) for name, reason in reasons.items() if name not in board.usable}
    if board.usable:
        [answer] = board.usable
        outcome = say(_("The pod runs on `{node}`."), node=answer)
        mistakes["Pending"] = _("The pod does not stay Pending: there is a node for it.")
    else:
        answer, outcome = "Pending", _("No node can take the pod, so it stays Pending.")
    tempting = "Pending" if idea.tempts_pending else board.name_of(trap)
    if tempting in mistakes:
        mistakes[tempting] = sentences(mistakes[tempting], say(_("Remember: {truth}"), truth=truth))
    return {
        "type": "predict",
        "title": say(_("Where will `{pod}` run?"), pod=draw.pod),
        **_setting(layout, board, say(_WHERE_AFTERWARDS, steps=_steps_below(rule)) if rule.steps else _WHERE),
        "expect": answer,
        "hints": [skill.hint, truth],
        "mistakes": mistakes,
        "why": paragraphs(outcome, findings(reasons.items()), takeaway(truth)),
    }


def _reasons(board: Board) -> dict[str, Text]:
    """Say of each node why it gets the pod, or does not."""
    reasons = {name: role.reason for name, role in board.roles.items()}
    for name in board.usable:
        winner = board.roles[name]
        if winner.traits[0].is_home:
            moot = _("The pod has not been evicted, so no replacement is created to run here.")
            return {each: winner.reason if each == name else moot for each in reasons}
        if len(winner.traits) > 1:
            reasons[name] = sentences(winner.reason, _("No other rule keeps the pod off this node."))
    return reasons


def decider(draw: Draw, skill: Skill, idea: Idea) -> Json:
    """Each option is a rule that keeps the pod off one node, and each is as likely to be the answer."""
    rule = idea.rule(draw)
    if rule.stuck:
        return _decider_of_a_stuck_pod(draw, idea, rule)
    room = MOST_NODES - len(rule.anchors) - 2
    layout = Layout(draw, [rule, *companions(draw, skill.companions, min(draw.level, room))])
    losers = {each.plugin: layout.role(each, _favouring_the_first(draw, _clear_cut(each))) for each in layout.rules}
    winner = layout.role(rule, draw.choice(rule.neutral or rule.passing), is_usable=True)
    board = layout.board([*layout.anchors(), winner, *losers.values()])
    plugin = draw.choice(list(losers))
    asked = losers[plugin]
    if rule.steps:
        question = _(
            "After {steps}, the pod is evicted and replaced. The new pod is not scheduled to `{node}`. Which scheduler "
            "plugin is responsible?"
        )
    else:
        question = _("The pod is not scheduled to `{node}`. Which scheduler plugin is responsible?")
    return _decider(layout, board, asked, question, plugin, idea)


def _decider_of_a_stuck_pod(draw: Draw, idea: Idea, rule: Rule) -> Json:
    """A DaemonSet's pod is tied to its node, so the question is what keeps it off that one."""
    blockers = companions(draw, ("resources", "ports"), 2)
    layout = Layout(draw, [rule, *blockers])
    blocker = draw.choice(blockers)
    asked = layout.role(blocker, draw.choice(blocker.failing))
    left_out = islice(cycle(rule.failing), draw.level + 1)
    board = layout.board([asked, *(layout.role(rule, trait) for trait in left_out)])
    question = _("The pod is meant for `{node}`, but stays Pending. Which scheduler plugin is responsible?")
    return _decider(layout, board, asked, question, blocker.plugin, idea)


def _decider(layout: Layout, board: Board, asked: Role, question: Text, plugin: str, idea: Idea) -> Json:
    node = board.name_of(asked)
    plugins, reasons = [rule.plugin for rule in layout.rules], [trait.reason for trait in asked.traits]
    not_this = _("`{plugin}` is not the reason.")
    mistakes = {
        name: sentences(say(not_this, plugin=name), reason)
        for name, reason in zip(plugins, reasons, strict=True)
        if name != plugin
    }
    hint = _("Look only at `{node}`, and check the pod's rules against it one at a time.")
    answer = say(_("`{plugin}` is why the pod is not scheduled to `{node}`."), plugin=plugin, node=node)
    winners = [
        sentences(say(_("The pod runs on `{node}` instead."), node=name), board.roles[name].reason)
        for name in board.usable
    ]
    moral = paragraphs(*winners, takeaway(idea.truth)) if plugin == plugins[0] else ""
    return {
        "type": "decider",
        "title": say(_("Why is `{pod}` not on `{node}`?"), pod=layout.draw.pod, node=node),
        **_setting(layout, board, say(question, node=node, steps=_steps_below(layout.rules[0]))),
        "node": node,
        "options": plugins,
        "expect": plugin,
        "hints": [say(hint, node=node), idea.truth],
        "mistakes": mistakes,
        "why": paragraphs(answer, findings(zip(plugins, reasons, strict=True)), moral),
    }


def _steps_below(rule: Rule) -> Text:
    return _("the command below") if len(rule.steps) == 1 else _("the steps below")


def _clear_cut(rule: Rule) -> list[Trait]:
    """A cordoned node fails two filters, so a question never asks which one rules it out."""
    return [trait for trait in rule.failing if "cordoned" not in trait.fields]


def _favouring_the_first(draw: Draw, traits: Sequence[Trait]) -> Trait:
    return traits[0] if draw.chance(0.6) else draw.choice(traits)


def _setting(layout: Layout, board: Board, question: Text) -> Json:
    pod, rule = layout.draw.pod, layout.rules[0]
    home = next((name for name, role in board.roles.items() if role.traits[0].is_home), "")
    setup = []
    if home:
        away = " ".join(name for name, node in board.nodes.items() if name != home and "cordoned" not in node)
        setup = [f"kubectl cordon {away}", f"kubectl apply -f {pod}.yaml", f"kubectl uncordon {away}"]
    return {
        "text": paragraphs(say(_SITUATIONS[rule.kind], pod=pod, home=home), layout.facts(board), question),
        **layout.scene(board),
        "files": files(pod, rule.kind, [each.spec for each in layout.rules]),
        "setup": setup,
        "steps": [step.format(home=home) if isinstance(step, str) else step for step in rule.steps],
        "pod": pod,
    }
