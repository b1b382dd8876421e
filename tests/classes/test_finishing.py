"""Grading that is heavy, or that fails."""

import pytest

from kschool.classes.models import Attempt
from kschool.engine.limits import Limit
from kschool.learn import grading
from kschool.learn.models import Submission
from kschool.site import offload
from kschool.site.background import ProcessDied
from kschool.site.jobs import run_next, run_pending
from tests.classes.grades.course import Course
from tests.classes.school import RIGHT


@pytest.fixture
def crashed(school, monkeypatch):
    """A try at a quiz, on whose one answer the grader fails."""
    course = Course(school, quiz=True)
    course.student = school.student()
    with monkeypatch.context() as patch:
        patch.setattr(grading, "evaluate", lambda *given: 1 / 0)
        course.sit(course.student, "room-2")
    return course


def test_a_crash_is_never_a_zero_and_both_sides_are_told(school, crashed):
    assert crashed.mark(crashed.student).points is None
    assert "could not grade one of them" in crashed.student.read(crashed.assignment.get_absolute_url())
    assert "ZeroDivisionError" not in crashed.student.read(crashed.url("mine"))
    assert "could not be graded" in school.instructor.read(f"{school.url}grades/")
    assert "ZeroDivisionError" in school.instructor.read(crashed.url("work", crashed.student.seat.pk))


def test_setting_the_points_lets_the_attempt_count(school, crashed):
    crashed.override(crashed.student.seat, "guess", 1, points="0.5")
    url = crashed.assignment.get_absolute_url()
    school.instructor.post(f"{url}release/")

    assert crashed.mark(crashed.student).points == 0.5
    assert "could not be graded" not in school.instructor.read(f"{school.url}grades/")
    assert "Seen." in crashed.student.read(crashed.student.question(f"{url}attempts/1/", "guess"))
    assert "ZeroDivisionError" not in crashed.student.read(crashed.url("mine"))


def test_it_is_tried_again_ever_more_rarely_until_it_works(crashed, later, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(grading, "evaluate", lambda *given: 1 / 0)
        later(minutes=10)
        assert run_next()
        later(minutes=9)
        assert not run_next()
    later(minutes=2)
    run_pending()

    assert (crashed.mark(crashed.student).points, Attempt.objects.get().faults) == (1, None)


def hand_in_a_heavy_answer(school, monkeypatch, run):
    student = school.student()
    attempt = student.start(school.assign())
    student.fill(student.question(attempt, "must"), RIGHT)
    student.client.post(f"{attempt}summary/")
    monkeypatch.setattr(offload, "INLINE_UNITS", 0)
    monkeypatch.setattr(offload.background, "run", run)
    run_pending()


def test_a_heavy_answer_is_graded_in_the_background(school, monkeypatch):
    run, jobs = offload.background.run, []

    def watched(*job):
        jobs.append(job)
        return run(*job)

    hand_in_a_heavy_answer(school, monkeypatch, watched)

    assert Submission.objects.get().grade.score == 1
    assert len(jobs) == 1


def test_the_death_of_the_background_process_is_not_a_zero(school, monkeypatch):
    def die(*job):
        raise ProcessDied(Limit.WORK)

    hand_in_a_heavy_answer(school, monkeypatch, die)

    assert list(Attempt.objects.get(graded=False).faults) == ["90-extras/must"]
