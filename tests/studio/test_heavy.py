"""Whatever a draft holds, a web process does only a bounded amount of work on it."""

import pytest

from kschool.course.exercise import Exercise
from kschool.course.reading import Fault
from kschool.engine.limits import Limit, LimitExceeded
from kschool.site import offload
from kschool.studio.drafts import blank

SOUND = blank("yaml.yaml")
HEAVY = {
    "values": ("x: [" + "a," * 100_000 + "]", "at most 20,000 names and values"),
    "variables": ("variants: {a: " + "x" * 100_000 + "}\n# " + "$a " * 30_000, "larger than 256 KiB"),
    "copies of nodes": ("setup:\n" + "- nodes: {n: {count: 5000}}\n" * 100, "too much to work out"),
    "replacements": (f"also_right: {{replace: {{a: {'b' * 999}, b: {'c' * 999}, c: {'d' * 999}}}}}", "too much"),
    "one text": ("mistakes: {a: {answer: {}, say: " + "x" * 20_001 + "}}", "at most 20,000 characters"),
}


@pytest.mark.parametrize(("more", "cause"), HEAVY.values(), ids=list(HEAVY))
def test_a_small_file_cannot_stand_for_a_vast_one(more, cause):
    with pytest.raises(Fault, match=cause):
        Exercise("", SOUND + more).question()


def test_a_large_form_is_left_to_the_background_and_its_text_is_kept_if_that_fails(author, monkeypatch):
    def too_much(job, language):
        raise LimitExceeded(Limit.WORK)

    monkeypatch.setattr(offload.background, "run", too_much)
    author.start("yaml")
    assert "Add a goal" in author.save(("text", ["look"], "plain"))["form"]
    large = SOUND.replace("goals:\n", "goals:\n" + ("  - {runs: a, also: [" + "{runs: a}," * 20 + "]}\n") * 20)

    answer = author.save(("text", ["look"], "plain"), text=large)

    assert "too large for the form" in answer["form"]
    assert answer["refused"] == {"0": "The form cannot make this change. Make it in the YAML."}
    assert author.text() == large
    assert author.get("files/question.yaml/").status_code == 200
