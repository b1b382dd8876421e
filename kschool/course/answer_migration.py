"""What an answer to one version of a question means in another version."""

from dataclasses import replace

from kschool.course.questions.base import Option, Question
from kschool.course.questions.choice import Choice
from kschool.course.questions.decider import Decider
from kschool.course.questions.observed import AboutPod, Observed
from kschool.course.results import Answer


def migrate_answer(answer: Answer, old: Question, new: Question) -> Answer | None:
    """The result is None if the new version asks something that whoever gave the answer was not asked."""
    if new is old:
        return answer
    if old.type != new.type and {old.type, new.type} != {"choice", "multiple"}:
        return None
    if isinstance(old, Observed) and not has_same_scene(old, new):
        return None
    if old.shuffles:
        places = _places(old, new)
        if not (set(answer.picked) <= places.keys() and set(new.solution.picked) <= set(places.values())):
            return None
        return replace(answer, picked=tuple(places[each] for each in answer.picked))
    if isinstance(old, AboutPod):
        return answer
    return answer if old.files.keys() == new.files.keys() else None


def answer_to_regrade(answer: Answer, asked: Question, fixed: Question) -> Answer | None:
    """The result is what `fixed` is to judge, or None if it is not the question that the student saw."""
    migrated = migrate_answer(answer, asked, fixed) if has_same_scene(asked, fixed) else None
    if migrated and asked.type == "choice" and isinstance(fixed, Choice) and fixed.right.issuperset(migrated.picked):
        return fixed.solution  # The student could pick only one, so any right option is the whole answer.
    return migrated


def has_same_scene(old: Question, new: Question) -> bool:
    """The scene is the cluster, all that happens to it without the student, and the pod and node in question."""
    return _scene(old) == _scene(new)


def has_same_wording(old: Question, new: Question) -> bool:
    """No program can tell a mended typo from a new demand, so any change that a student can read counts."""
    return _wording(old) == _wording(new)


def _scene(question: Question) -> tuple[object, ...]:
    played = question.script(Answer()) if isinstance(question, Observed) else None
    pod = question.pod.words if isinstance(question, AboutPod) else None
    node = question.node if isinstance(question, Decider) else None
    return question.scene, played, pod, node


def _wording(question: Question) -> tuple[object, ...]:
    view = question.view
    options = sorted(sorted(option.text.texts.items()) for option in view.options)
    return view.type, view.text, view.files, [goal.say for goal in view.goals], view.rules, options


def _places(old: Question, new: Question) -> dict[str, str]:
    """An option's id is its place, so it is followed by its words. One reworded in place has to keep its role."""
    before, after = old.view.options, new.view.options
    places = {}
    for option in before:
        likeness = {each.id: (_shared_wordings(option, each), each.id == option.id) for each in after}
        closest = max(likeness, key=likeness.__getitem__)
        shared_wordings, _same_place = likeness[closest]
        if shared_wordings:
            places[option.id] = closest
    if len(before) == len(after):
        reworded = {option.id for option in before} - places.keys() - set(places.values())
        places |= {place: place for place in reworded if _role(old, place) == _role(new, place)}
    return places


def _shared_wordings(one: Option, other: Option) -> int:
    return len(set(one.text.texts.values()) & set(other.text.texts.values()))


def _role(question: Question, place: str) -> int:
    key = question.solution.picked
    return key.index(place) if question.type == "order" else place in key
