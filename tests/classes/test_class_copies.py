"""Wherever a student opens an assigned lesson, they are in their class's copy, with the work that they have done."""

import pytest

from kschool.classes.grades.marks import marks_of
from kschool.learn.models import Submission, Task
from tests.classes.grades.course import Course
from tests.classes.school import RIGHT, Person, School, hours
from tests.learn.extras import LESSON

GUESS, MUST = f"{LESSON}guess/", f"{LESSON}must/"


def copy_of(lesson, place=""):
    return f"{lesson.get_absolute_url()}lesson/{place}"


def points(student, lesson):
    return marks_of(student.seat, [lesson])[lesson.pk].points


def study(student):
    student.check(GUESS, "room-2")
    student.fill(MUST, RIGHT)


def test_the_open_course_leads_to_the_class_s_copy(school):
    lesson, ming = school.assign("90-extras"), school.student()
    assert ming.client.get(LESSON).url == copy_of(lesson)
    assert ming.client.get(GUESS).url == copy_of(lesson, "guess/")
    assert ming.client.get(f"{LESSON}gone/").url == copy_of(lesson)
    assert [each.client.get(GUESS).status_code for each in (Person("other"), school.instructor)] == [200, 200]


def test_of_two_classes_the_one_that_is_due_first_is_opened(school):
    other, ming = School("Other", "li"), school.student()
    other.klass.seats.create(student_id="1", user=ming.user)
    school.assign("90-extras", due=hours(-1))
    school.assign("90-extras")
    soon = other.assign("90-extras", due=hours(1))
    assert ming.client.get(LESSON).url == copy_of(soon)


@pytest.mark.parametrize(("terms", "said"), [({"opens": 1}, "is not open yet"), ({"due": -1}, "has ended")])
def test_while_it_cannot_be_answered_for_marks_the_lesson_says_that_it_is_practice(school, terms, said):
    school.assign("90-extras", **{name: hours(count) for name, count in terms.items()})
    assert f"Practice only: the assignment {said}" in school.student().read(GUESS)


def test_the_map_shows_what_is_due_and_tallies_the_class_s_copy(school):
    lesson, ming = school.assign("90-extras", due=hours(1)), school.student()
    quiz, unopened = school.assign(), school.assign(opens=hours(1))
    ming.check(copy_of(lesson, "guess/"), "room-2")
    page = ming.read("/lessons/")
    assert [each.get_absolute_url() in page for each in (lesson, quiz, unopened)] == [True, True, False]
    assert "Due " in page
    assert "1 of 5 exercises passed" in page


def test_finished_work_is_no_longer_to_do(school):
    course, ming = Course(school, quiz=True, attempts=2), school.student()
    course.sit(ming, "room-2", hand_in=False)
    assert "To do for your classes" in ming.read("/lessons/")
    course.sit(ming, "room-2")
    assert "To do for your classes" not in ming.read("/lessons/")


def test_the_map_does_not_tell_a_result_that_the_class_withholds(school):
    lesson, ming = school.assign("90-extras", feedback=False), school.student()
    ming.check(copy_of(lesson, "guess/"), "room-2")
    assert "0 of 5 exercises passed" in ming.read("/lessons/")


def test_work_from_free_study_counts_as_of_when_it_was_done(school, later):
    ming = school.student()
    study(ming)
    lesson = school.assign("90-extras", due=hours(1), late_credit=50)
    later(hours=2)
    for _visit in range(2):
        assert RIGHT in ming.bench(copy_of(lesson, "must/")).texts["pod.yaml"]
    assert points(ming, lesson) == 1
    assert Submission.objects.count() == Task.objects.filter(scope="course").count() == 2


@pytest.mark.parametrize("limit", [{"attempts": 1}, {"minutes": 10}, {"feedback": False}])
def test_under_a_limit_the_answers_come_along_and_the_checks_do_not(school, limit):
    ming = school.student()
    study(ming)
    lesson = school.assign("90-extras", **limit)
    ming.start(lesson)
    assert RIGHT in ming.bench(copy_of(lesson, "must/")).texts["pod.yaml"]
    assert points(ming, lesson) is None
    ming.check(copy_of(lesson, "must/"))
    assert points(ming, lesson) == 1


def test_an_answer_follows_into_the_class_s_other_version_of_the_exercise(school):
    ming = school.student()
    study(ming)
    course = Course(school, edits=[("must.yaml", "SECRET-WHY", "Another reason.")])
    for task in Task.objects.all():  # The same exercises, as they were before an upgrade.
        task.update(name=task.name.replace("90-extras/", "own/"))
    assert RIGHT in ming.bench(course.screen("must")).texts["pod.yaml"]
    assert "Another reason." in ming.check(course.screen("must"))


def test_free_study_never_replaces_work_for_the_class_nor_reaches_a_closed_lesson(school, later):
    lesson, ming = school.assign("90-extras", due=hours(1)), school.student()
    ming.check(copy_of(lesson, "guess/"), "room-1")
    later(hours=2)
    study(ming)
    ming.check(MUST)
    ming.read(lesson.get_absolute_url())
    assert points(ming, lesson) == 0
    lesson.extensions.create(seat=ming.seat, due=hours(1))
    ming.read(lesson.get_absolute_url())
    earned = marks_of(ming.seat, [lesson])[lesson.pk].attempt_score.earned
    assert (earned["90-extras/guess"], earned["90-extras/must"]) == (0, 1)


def test_a_tab_from_before_the_assignment_saves_its_text_and_is_sent_on(school):
    ming = school.student()
    tab, version = ming.fill(MUST, ""), ming.version(MUST)
    lesson = school.assign("90-extras")
    tab.edit(tab.texts["pod.yaml"] + f"  {RIGHT}\n")
    assert "Reload the page" in ming.client.post(MUST, {"do": "check", "version": version}).json()["refusal"]
    assert RIGHT in ming.bench(copy_of(lesson, "must/")).texts["pod.yaml"]
