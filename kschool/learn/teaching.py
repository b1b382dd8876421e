"""Each idea that a generated question tests is taught by the figure of one story."""

from django.urls import reverse

from kschool.course.catalog import installed
from kschool.course.generator import SKILLS
from kschool.course.screens import Story
from kschool.explain.sentence import without_backticks
from kschool.learn.activity import Link

STORIES = {
    "annotations-select-nothing": "the-drawer",
    "missing-label-passes-not-in": "six-words",
    "exists-ignores-values": "six-words",
    "comparisons-are-strict": "six-words",
    "terms-are-ored": "and-or",
    "expressions-are-anded": "and-or",
    "selector-and-affinity": "and-or",
    "weight-not-order": "weights",
    "weights-add-up": "weights",
    "not-in-rewards-the-rest": "weights",
    "topology-key-sets-nearness": "how-near",
    "affinity-stays-in-namespace": "two-registers",
    "first-pod-may-start": "the-first-one",
    "a-rival-closes-its-domain": "eggs-and-baskets",
    "missing-label-passes-anti-affinity": "eggs-and-baskets",
    "closed-nodes-still-count": "when-it-cannot",
    "effect-must-match": "how-loud",
    "soft-taints-only-score": "how-loud",
    "value-must-match": "earplugs",
    "exists-takes-any-value": "earplugs",
    "every-taint-counts": "earplugs",
    "toleration-does-not-attract": "their-own-room",
    "cordon-does-not-evict": "painters",
    "pods-do-not-move-back": "painters",
    "only-no-execute-evicts": "the-roof",
    "toleration-stops-eviction": "an-hour",
    "toleration-seconds-run-out": "an-hour",
    "units-matter": "units",
    "limits-do-not-place": "limits",
    "limit-becomes-request": "limits",
    "containers-add-up": "before-the-lesson",
    "init-containers-take-turns": "before-the-lesson",
    "only-host-ports-clash": "sockets",
    "protocols-do-not-clash": "sockets",
    "every-port-must-be-free": "sockets",
    "host-network-takes-ports": "sockets",
    "only-lower-is-preempted": "give-up-your-seat",
    "preemption-is-a-last-resort": "give-up-your-seat",
    "victims-must-free-enough": "how-many-leave",
    "lowest-victim-goes": "who-leaves",
    "never-preempts": "next-free-seat",
    "daemonsets-obey-selectors": "which-rooms",
    "daemonsets-ignore-cordons": "which-rooms",
    "control-plane-needs-toleration": "which-rooms",
    "waiting-claims-need-a-volume": "room-first",
}
"""The stories are in the lesson of the idea's skill. Any other idea is taught by the lesson's first figure."""


def story_link(skill: str, idea: str) -> Link | None:
    lesson = installed().lessons.get(SKILLS[skill].lesson) if skill in SKILLS else None
    if lesson is None:
        return None
    stories = {screen.id: screen for screen in lesson.screens if isinstance(screen, Story)}
    place = next(each for each in (STORIES.get(idea), *lesson.figures, *stories) if each in stories)
    story = stories[place]
    return Link(reverse("learn:lesson", args=[lesson.id, story.id]), without_backticks(story.title))
