import pytest
import yaml

from kschool.course import generator
from kschool.present.folding import SLIDE_LINES, folded
from kschool.present.questions import Source, draw


def manifest(exercise):
    [text] = exercise.question().view.files.values()
    return text


@pytest.mark.parametrize("skill", generator.SKILLS)
def test_folding_changes_only_the_layout_of_a_long_manifest(skill):
    for seed in range(3):
        text = manifest(generator.generate(seed, skill, 3, "decider").exercise)

        assert list(yaml.safe_load_all(folded(text))) == list(yaml.safe_load_all(text))
        assert (folded(text).count("\n") < text.count("\n")) == (text.count("\n") > SLIDE_LINES)


@pytest.mark.parametrize("is_generated", [True, False])
def test_a_slide_keeps_an_authors_layout(is_generated):
    exercise = generator.generate(0, "preferences", 3, "decider").exercise

    [shown] = draw(Source("school", exercise, is_generated=is_generated).dump(), False, "en").files.values()

    assert ("- {key: " in shown) == is_generated
    assert (shown == manifest(exercise)) != is_generated
