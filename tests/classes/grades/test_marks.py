import pytest

from kschool.classes.grades.records import MarkRecords
from kschool.classes.models import Override
from tests.classes.grades.course import Course
from tests.classes.school import RIGHT, hours

WRONG = "nodeSelector: {teacher: li}"


@pytest.mark.parametrize(("counts", "points"), [("best", 1), ("last", 0)])
def test_the_best_or_the_last_answer_counts(school, counts, points):
    course, student = Course(school, counts=counts), school.student()
    course.write(student, RIGHT)
    course.write(student, WRONG)

    assert (course.mark(student).points, course.mark(student).out_of) == (points, 5)


@pytest.mark.parametrize(("counts", "points", "attempt"), [("best", 1, 1), ("last", 0, 2)])
def test_the_best_or_the_last_finished_try_counts(school, counts, points, attempt):
    course, student = Course(school, quiz=True, counts=counts, attempts=3), school.student()
    course.sit(student, "room-2")
    course.sit(student, "room-1", 2)
    course.sit(student, "room-2", 3, hand_in=False)

    assert (course.mark(student).points, course.mark(student).attempt_score.attempt) == (points, attempt)


def test_late_credit_cuts_only_late_answers_and_an_extension_restores_them(school, later):
    course, student = Course(school, due=hours(1), late_credit=40), school.student()
    course.guess(student, "room-2")
    course.tick(student, "NodePorts")
    later(hours=2)
    course.tick(student, "NodePorts", "NodeName")
    course.write(student, RIGHT)

    earned = course.mark(student).attempt_score.earned
    assert (earned["own/guess"], earned["own/tick"], earned["own/must"]) == (1, 0.5, 0.4)
    assert "100% × 40% =" in student.read(course.url("mine"))
    course.assignment.extensions.create(seat=student.seat, due=hours(5))
    assert (course.mark(student).points, course.mark(student).late) == (3, False)


def test_a_quiz_is_late_by_when_it_was_handed_in(school, later):
    course = Course(school, quiz=True, due=hours(1), late_credit=50)
    prompt, slow = school.student("prompt"), school.student("slow")
    course.sit(prompt, "room-2", hand_in=False)
    later(hours=2)
    course.sit(slow, "room-2")

    assert [(course.mark(each).points, course.mark(each).late) for each in (prompt, slow)] == [(1, False), (0.5, True)]


def test_absent_is_neither_zero_nor_waiting(school, later):
    course = Course(school, quiz=True, due=hours(1))
    students = wrong, _away, excused, activity = [school.student(name) for name in "abcd"]
    course.sit(wrong, "room-1")
    for each in (excused, activity):
        course.assignment.extensions.create(seat=each.seat, due=hours(5))
    later(hours=2)
    course.sit(activity, "room-2", hand_in=False)

    marks = [(course.mark(each).state, course.mark(each).points) for each in students]
    assert marks == [("marked", 0), ("absent", None), ("waiting", None), ("sitting", None)]


def test_an_override_needs_no_answer_outlasts_later_ones_and_can_be_taken_back(school):
    course, student = Course(school), school.student()

    course.override(student.seat, "guess", points="0.25", comment="<b>Oral</b>")
    assert course.mark(student).points == 0.25
    for url in (course.url("mine"), course.screen("guess")):
        assert "&lt;b&gt;Oral" in student.client.get(url).text
    course.guess(student, "room-2")
    assert course.mark(student).points == 0.25
    assert "taken back" in course.override(student.seat, "guess", remove="")
    assert (course.mark(student).points, Override.objects.count()) == (1, 2)


def test_a_question_is_overridden_in_its_own_try(school):
    course, student = Course(school, quiz=True, attempts=2), school.student()
    course.sit(student, "room-2")
    course.sit(student, "room-1", 2)
    course.override(student.seat, "tick", 2, points="0.5")

    assert [attempt_score.points for attempt_score in course.mark(student).attempt_scores] == [1, 0.5]
    assert not course.mark(student).overridden
    assert "No such room" in course.override(student.seat, "tick", 3, points="1")


def test_a_whole_mark_is_set_for_someone_who_never_joined_and_waits_for_them(school):
    course, student = Course(school, quiz=True), school.student()
    school.klass.seats.update(user=None)

    assert "It takes the place" not in course.override(student.seat, points="1.5")
    student.seat.save()
    assert course.mark(student).points == 1.5


def test_neither_work_nor_overrides_pass_to_the_next_claimant(school):
    course, student = Course(school), school.student()
    course.guess(student, "room-2")
    course.override(student.seat, points="4")
    student.seat.user = school.instructor.user
    student.seat.save()

    assert course.mark(student).points is None


@pytest.mark.parametrize(
    "fields",
    [{"points": each} for each in ("1.01", "-1", "nan", "inf", "", "half")] + [{"points": "1", "comment": " "}],
)
def test_a_bad_override_is_refused_and_the_text_is_kept(school, fields):
    course, student = Course(school), school.student()
    page = course.override(student.seat, "guess", **fields)

    assert "errorlist" in page
    assert ("Seen." in page) == ("comment" not in fields)
    assert not Override.objects.exists()


def test_a_student_sees_no_more_of_a_mark_than_is_released(school):
    lesson, quiz, student = Course(school, feedback=False), Course(school, quiz=True), school.student()
    lesson.guess(student, "room-2")
    quiz.sit(student, "room-2")
    quiz.override(student.seat, "guess", 1, points="0.75", comment="SECRET")

    assert "out of" not in student.read(lesson.url("mine"))
    page = student.read(quiz.url("mine"))
    assert "0.75" in page
    assert not any(word in page for word in ("SECRET", "Guess", "100%"))


def test_a_large_class_is_read_like_a_small_one(school, monkeypatch):
    course, student = Course(school, due=hours(-1), late_credit=50), school.student()
    course.guess(student, "room-2")
    course.override(student.seat, "tick", points="1")
    monkeypatch.setattr(f"{MarkRecords.__module__}._FEW_SEATS", 0)

    assert course.mark(student).points == 1.5
