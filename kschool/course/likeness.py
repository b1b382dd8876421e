"""Which exercises give away each other's answers."""

import re
from collections.abc import Hashable
from contextlib import suppress

from kschool.course.exercise import Exercise
from kschool.course.reading import Fault
from kschool.course.slots import Slot

_COPIED_FOLDER = re.compile(r"(-copy(-[0-9]+)?)+(?=/)")


def traits_of(exercise: Exercise) -> frozenset[Hashable]:
    """Two exercises that share any trait are the same question.

    A copy names its original, unless it was made by hand or with release 0.1.0. It is then known by the name that the
    studio gave its folder, by its title and its file's name together, or by what it asks.
    """
    if isinstance(exercise, Slot):  # It gives everyone another question.
        return frozenset()
    traits: set[Hashable] = {exercise.digest, _COPIED_FOLDER.sub("", exercise.identity.original)}
    with suppress(Fault):
        view, name = exercise.question().view, exercise.id.partition("/")[2]
        traits |= {(name, view.type, title) for title in view.title.texts.values()}
        for language, text in view.text.texts.items():
            options = frozenset(option.text.texts.get(language) for option in view.options)
            traits.add((text, view.cluster, options))
    return frozenset(traits)
