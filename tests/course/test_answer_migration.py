import pytest

from kschool.course.answer_migration import migrate_answer
from kschool.course.exercise import Exercise
from kschool.course.results import Answer


def choice(*options, seed=7):
    """The first is the right one."""
    lines = [f"  - right: {options[0]}", *(f"  - {{wrong: {each}, why: No.}}" for each in options[1:])]
    return Exercise("q", "format: 1\ntype: choice\ntitle: T\ntext: T\nwhy: W\noptions:\n" + "\n".join(lines)).question(
        seed
    )


CASES = {
    "the key moves to another option": (("b", "a", "c"), "b", "b"),
    "a wrong option is added": (("a", "d", "b", "c"), "c", "c"),
    "the picked option is reworded": (("aa", "b", "c"), "a", "aa"),
    "the picked option is removed": (("a", "b"), "c", None),
    "the right answer was not on offer": (("d", "a", "b", "c"), "a", None),
    "a rewording that also changes the key": (("b", "aa", "c"), "a", None),
}


@pytest.mark.parametrize(("options", "picked", "meant"), CASES.values(), ids=list(CASES))
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_pick_is_followed_by_its_words(options, picked, meant, seed):
    old, new = choice("a", "b", "c", seed=seed), choice(*options, seed=seed)
    place = next(each.id for each in old.view.options if str(each.text) == picked)

    answer = migrate_answer(Answer(picked=(place,)), old, new)

    assert (answer and str(new.entries[answer.picked[0]].text)) == meant
