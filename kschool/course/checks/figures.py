"""The proof of one figure, at every position of its controls."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from django.utils.translation import gettext as _

from kschool.course.checks.exercises import scene_faults, step_faults, translation_faults
from kschool.course.exercise import too_large
from kschool.course.figures import Figure, Moment
from kschool.course.judging import judge
from kschool.course.reading import Fault
from kschool.course.ties import Branch, Branches
from kschool.engine.limits import LimitExceeded, budget
from kschool.engine.simulation import Simulation
from kschool.explain.cycle import cycle_steps


def check_figure(figure: Figure, languages: Collection[str]) -> list[Fault]:
    """The check stops at the first position that has faults, since the others would mostly repeat them."""
    try:
        faults = [*translation_faults(figure.outline.source.origin, languages)]
        faults += translation_faults(figure.at(figure.start).source.origin, languages)
    except Fault as fault:
        return [fault]
    shown: set[int] = set()
    for position in figure.positions():
        try:
            with budget():
                moment = figure.at(position)
                faults += _moment_faults(moment)
                shown |= {caption.source.line for caption in moment.captions}
        except Fault as fault:
            faults.append(fault)
        except LimitExceeded as error:
            faults.append(too_large(figure.file, error))
        if faults:
            values = ", ".join(f"{name}={word}" for name, word in figure.words(position).items())
            note = " " + _("(With {values}.)").format(values=values)
            return list(dict.fromkeys(replace(each, message=each.message + note) for each in faults))
    unseen = (caption for caption in figure.at(figure.start).offered if caption.source.line not in shown)
    return [caption.source.fault(_("No position of the controls shows this caption.")) for caption in unseen]


def _moment_faults(moment: Moment) -> Iterator[Fault]:
    scene = moment.scene
    if faults := list(scene_faults(Simulation(scene.cluster, scene.scheduler), scene.setup, moment.source)):
        yield from faults
        return
    yield from _refusal_faults(moment)
    yield from _focus_faults(moment)
    judgements = judge(moment.claims, Branches([Branch(moment.start(), {})]), moment.steps, explore=True)
    for claim, judgement in zip(moment.claims, judgements, strict=True):
        if not judgement.met:
            luck = " " + _("(It depends on a tie.)") if judgement.by_luck else ""
            yield claim.value.fault(_("This does not hold: {cause}").format(cause=judgement.instead) + luck)


def _refusal_faults(moment: Moment) -> Iterator[Fault]:
    """A step fails if, and only if, a caption says so. Earlier frames are checked when they are shown."""
    simulation = moment.start()
    done = [[simulation.run(step) for step in steps] for steps in moment.rounds]
    outcomes = done[-1] if len(done) > 2 else [outcome for each in done for outcome in each]
    refusing = [caption for caption in moment.captions if caption.refused]
    if not refusing:
        yield from step_faults(outcomes, moment.source)
    elif all(outcome.ok for outcome in outcomes):
        yield refusing[0].source.fault(_("The caption has `refused: true`, but the cluster refuses nothing."))


def _focus_faults(moment: Moment) -> Iterator[Fault]:
    focus, result = moment.focus, moment.run()
    nodes, pod = result.simulation.cluster.nodes.values(), moment.subject(result)
    if focus.domains and not any(focus.domains in node.labels for node in nodes):
        yield moment.source.fault(_("No node has the label `{key}`, which `domains` names.").format(key=focus.domains))
    if focus.about and not pod and not any(caption.refused for caption in moment.captions):
        yield moment.source.fault(_("There is no pod of {pods}.").format(pods=focus.about))
    if focus.stage and not (pod and focus.stage in [each.point for each in cycle_steps(result.simulation, pod)]):
        message = _("`stage` needs an extension point, such as `Filter`, and `about` needs a pod that had its turn.")
        yield moment.source.fault(message)
