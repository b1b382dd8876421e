"""What an answer to one version of a question means in another version."""

from dataclasses import replace

from kschool.course.questions.base import Option, Question
from kschool.course.questions.observed import AboutPod
from kschool.course.results import Answer


def migrate_answer(answer: Answer, old: Question, new: Question) -> Answer | None:
    """The result is None if the new version asks something that whoever gave the answer was not asked."""
    if new is old:
        return answer
    if old.type != new.type and {old.type, new.type} != {"choice", "multiple"}:
        return None
    if old.shuffles:
        places = _places(old, new)
        if not (set(answer.picked) <= places.keys() and set(new.solution.picked) <= set(places.values())):
            return None
        return replace(answer, picked=tuple(places[each] for each in answer.picked))
    if isinstance(old, AboutPod):
        return answer if old.scene.cluster == new.scene.cluster and old.replay(answer) == new.replay(answer) else None
    return answer if old.files.keys() == new.files.keys() else None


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
