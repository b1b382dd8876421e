"""A page that was opened earlier saves only what was edited on it."""

import pytest

from kschool.classes.models import Class
from tests.classes.grades.course import Course
from tests.classes.school import Tab, hours

PAGES = {
    "dates": ("dates/", {"class-{pk}-due": "2040-01-02T10:00"}, {"class-{pk}-opens": "2020-01-02T10:00"}),
    "weights": ("grades/weights/", {"{pk}-weight": "30", "absence_is_zero": "on"}, {"total_out_of": "100"}),
    "points": ("grades/{pk}/points/", {"points-test/guess": "3"}, {"points-test/tick": "2.5"}),
    "an assignment": ("assignments/{pk}/", {"due": "2040-01-02T10:00", "answers": "never"}, {"minutes": "7"}),
    "a student": ("students/{seat}/", {"extra_time": "50"}, {"section": "B"}),
    "the class": ("settings/", {"joining": "nobody"}, {"name": "Rain"}),
}


@pytest.mark.parametrize(("path", "first", "second"), PAGES.values(), ids=list(PAGES))
def test_an_older_tab_undoes_nothing(school, path, first, second):
    keys = {"pk": Course(school, quiz=True, due=hours(5)).pk, "seat": school.student(name="Ming").seat.pk}
    url, wang = school.url + path.format(**keys), school.instructor
    edits = [{name.format(**keys): value for name, value in each.items()} for each in (first, second)]
    shown = Tab(wang.read(url)).fields

    for edit in edits:
        assert "Saved." in wang.confirm(url, **shown | edit)

    assert Tab(wang.read(url)).fields.items() >= (edits[0] | edits[1]).items()


def test_what_was_typed_can_be_edited_again_after_seeing_its_effects(school):
    course, url = Course(school, quiz=True), f"{school.url}grades/weights/"
    for name in ("ming", "gang"):
        course.sit(school.student(name), "room-2")
    typed = Tab(school.instructor.read(url)).fields | {"total_out_of": "100"}

    asked = school.instructor.post(url, **typed)
    again = school.instructor.post(url, **Tab(asked).fields, revise="")

    assert "concerns 2 students" in asked
    assert (Tab(again).fields["total_out_of"], Class.objects.get().total_out_of) == ("100", None)
    assert "Saved." in school.instructor.confirm(url, **Tab(again).fields)


def test_the_same_form_makes_one_copy(school):
    shown = Tab(school.instructor.read(f"{school.url}copy/")).fields

    for _press in range(2):
        school.instructor.post(f"{school.url}copy/", **shown)

    assert Class.objects.count() == 2
