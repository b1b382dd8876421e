"""`kschool lessons check` proves the built-in figures. Here they are drawn."""

import pytest
from django.conf import settings
from django.utils import translation

from kschool.course.catalog import Course, folders_in
from kschool.learn.figures.drawing import draw

LESSONS = Course(folders_in(settings.BASE_DIR / "lessons")).lessons


@pytest.mark.parametrize("name", LESSONS)
def test_each_figure_is_drawn_with_all_its_controls(name):
    for figure in LESSONS[name].figures.values():
        last = tuple(len(control.records) - 1 for control in figure.controls)
        for position, language in ((figure.start, "en"), (last, "zh-hans")):
            with translation.override(language):
                html = draw(figure, position, LESSONS[name].look, "/", language)
            assert [each.name for each in figure.controls if f'name="{each.name}"' not in html] == [], figure.file


def test_a_daemonset_pod_does_not_blame_the_labels_of_another_node():
    figure = LESSONS["13-every-room"].figures["which-rooms"]

    html = draw(figure, figure.start, "school", "/", "en")

    assert "Not its node" in html
    assert "Wrong labels" not in html
