"""The account of a missed goal: the case that failed, what happened instead, and the scheduler's reason."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals import Goal
from kschool.course.goals.terms import describe_status
from kschool.course.judging import Judgement
from kschool.course.prose import Prose
from kschool.course.wording import markdown
from kschool.explain.pods import headline


def account(goal: Goal, judgement: Judgement, *, explain: bool) -> tuple[Prose | None, Prose | None]:
    """The result is what happened instead and, with `explain`, why."""
    instead, because = judgement.instead, None
    if explain and judgement.subject:
        simulation, pod = judgement.subject
        because = Prose.made(lambda: markdown(headline(simulation, pod).text))
        if not pod.node and instead == Prose(describe_status(pod).texts):
            instead, because = because, None  # The reason opens by saying that the pod waits.
        elif f"`{pod.name}`" not in f"{instead} {because}":
            because = Prose.said(_("For `{pod}`: {reason}"), pod=pod.name, reason=because)
    case = judgement.case
    if case.say:
        instead = Prose.said(_("One case fails: {case} {instead}"), case=case.say, instead=instead)
    elif case in goal.further_cases and (case.before or case.after):
        instead = Prose.said(_("In one of the what-ifs, this happens: {instead}"), instead=instead)
    return instead, because
