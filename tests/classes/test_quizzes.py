"""Attempts: the clock, handing in, and what a student may see when."""

import sys

import pytest

from kschool.classes.models import Attempt
from kschool.learn import grading, pages
from kschool.learn.models import Grade, Submission, Task
from kschool.site import jobs
from kschool.site.jobs import run_pending
from tests.classes.school import RIGHT, hours


def everything(student, attempt):
    """All that the attempt's pages show."""
    places = [f"{attempt}{place}/" for place in (*"12345", "summary")]
    return "".join(student.client.get(place + query).text for place in places for query in ("", "?show=1"))


def sit(student, quiz, number=1, pick="room-2"):
    attempt = student.start(quiz, number)
    student.do(student.question(attempt, "guess"), "save", picked=pick)
    student.client.post(f"{attempt}summary/")
    run_pending()
    return attempt


def test_no_question_is_seen_before_the_clock_starts(school):
    quiz, ming = school.assign(opens=hours(1)), school.student()
    assert ming.start(quiz) == quiz.get_absolute_url()
    assert ming.client.get(f"{quiz.get_absolute_url()}attempts/1/1/").status_code == 404
    assert ming.client.get(f"{quiz.get_absolute_url()}lesson/").status_code == 404
    assert ming.client.get(f"{quiz.get_absolute_url()}preview/").status_code == 404


def test_students_get_their_own_variants_and_order(school):
    quiz = school.assign()
    for number in range(6):
        school.student(f"s{number}").start(quiz)
    musts = Task.objects.filter(name="90-extras/must")
    assert len({task.seed for task in musts}) == 6
    assert len({(task.name, task.position) for task in Task.objects.all()}) > 5


def test_starting_and_handing_in_twice_count_once(school):
    quiz, ming = school.assign(attempts=3), school.student()
    attempt = ming.start(quiz)
    assert ming.start(quiz) == ming.start(quiz, 2) == attempt
    ming.fill(ming.question(attempt, "must"), RIGHT)
    assert "being graded" in ming.post(f"{attempt}summary/")
    assert not Submission.objects.exists()
    run_pending()
    assert "1 / 5" in ming.post(f"{attempt}summary/")
    ming.start(quiz)
    run_pending()
    assert (Attempt.objects.count(), Submission.objects.count()) == (1, 1)


def test_attempts_run_out(school):
    quiz, ming = school.assign(attempts=2), school.student()
    sit(ming, quiz)
    sit(ming, quiz, 2, "room-1")
    assert ming.start(quiz, 3) == quiz.get_absolute_url()
    assert "1 / 5" in ming.read(school.url)


def test_when_time_ends_the_saved_answers_are_graded_and_a_broken_draft_is_reported(school, later):
    quiz, ming = school.assign(), school.student()
    attempt = ming.start(quiz)
    must, guess = ming.question(attempt, "must"), ming.question(attempt, "guess")
    ming.fill(must, RIGHT)
    bench = ming.fill(must, "nodeSelector: {teach")
    later(minutes=4)
    run_pending()
    assert 0 < ming.client.get(f"{quiz.get_absolute_url()}clock/").json()["left"] <= 60_000

    later(minutes=1)
    assert ming.do(guess, "save", picked="room-2").json() == {"refusal": "Time is up."}
    assert bench.edit("late").status_code == 422
    later(days=1)
    run_pending()

    cover = ming.read(quiz.get_absolute_url())
    assert "1 / 5" in cover
    assert f"Question {must[-2]}: your last draft could not be read" in cover


def test_a_worker_that_dies_halfway_is_taken_over(school, later, monkeypatch):
    ming = school.student()
    attempt = ming.start(school.assign())
    ming.fill(ming.question(attempt, "must"), RIGHT)
    ming.do(ming.question(attempt, "guess"), "save", picked="room-2")
    ming.client.post(f"{attempt}summary/")

    with monkeypatch.context() as patch:
        patch.setattr(Grade.objects, "bulk_create", sys.exit)
        with pytest.raises(SystemExit):
            run_pending()
    assert not jobs.run_next()
    later(seconds=jobs.LEASE.seconds)
    run_pending()
    assert [each.grade.score for each in Submission.objects.all()] == [1, 1]
    assert Attempt.objects.get().graded


def test_two_workers_on_one_attempt_record_it_once(school):
    ming = school.student()
    attempt = ming.start(school.assign())
    ming.fill(ming.question(attempt, "must"), RIGHT)
    slow = {task: grading.final_answer(task) for task in Task.objects.all()}
    ming.fill(ming.question(attempt, "must"), "")
    ming.client.post(f"{attempt}summary/")
    run_pending()
    grading.record(slow)
    assert Grade.objects.get().score < 1


def test_a_save_that_grading_overtook_is_not_acknowledged(school, monkeypatch):
    ming, serve = school.student(), pages.serve
    guess = ming.question(ming.start(school.assign()), "guess")
    version = ming.version(guess)

    def overtaken(*given):
        Attempt.objects.get().hand_in()
        run_pending()
        return serve(*given)

    monkeypatch.setattr(pages, "serve", overtaken)
    assert ming.client.post(guess, {"do": "save", "version": version, "picked": "room-2"}).status_code == 422


def test_a_stale_device_does_not_overwrite_a_newer_pick(school):
    ming = school.student()
    guess = ming.question(ming.start(school.assign()), "guess")
    assert ming.do(guess, "save", picked="room-2", revision=0)["Revision"] == "1"
    assert ming.do(guess, "save", picked="room-2", revision=0)["Revision"] == "1"
    assert ming.do(guess, "hint", number=1, revision=0)["Revision"] == "0"
    stale = ming.do(guess, "save", picked="room-1", revision=0)
    assert (stale.status_code, stale["Revision"]) == (409, "1")
    assert Task.objects.get(revision=1).draft["picked"] == ["room-2"]


def test_a_pick_that_arrives_late_does_not_replace_the_same_page_s_next(school):
    ming = school.student()
    guess = ming.question(ming.start(school.assign()), "guess")
    for sequence, room in ((1, "room-1"), (3, "room-2"), (2, "room-3")):
        assert ming.do(guess, "save", picked=room, revision=0, writer="tab", sequence=sequence).status_code == 200
    assert Task.objects.get(revision=2).draft["picked"] == ["room-2"]


@pytest.mark.parametrize("feedback", [False, True])
def test_nothing_is_given_away_before_the_release(school, later, feedback):
    quiz, ming = school.assign(due=hours(1), feedback=feedback), school.student()
    attempt = ming.start(quiz)
    must = ming.question(attempt, "must")
    assert ("is-met" in ming.fill(must, RIGHT).html) == feedback
    assert ming.do(must, "check").status_code == 422
    ming.do(must, "hint", number=1)
    assert "SECRET" not in everything(ming, attempt)

    sit(ming, quiz, pick="room-1")
    shown = everything(ming, attempt)
    assert [each for each in ("SECRET", "is-met", "is-passed", 'class="marking') if each in shown] == []

    later(hours=1)
    assert "SECRET-SOLUTION" in ming.read(must)
    assert "default/web" in ming.read(ming.question(attempt, "guess"))
    assert "default/web" in ming.read(f"{must}?show=1")


@pytest.mark.parametrize("answers", ["closed", "at"])
def test_an_extension_holds_the_answers_back_for_everybody(school, later, answers):
    quiz = school.assign(due=hours(1), answers=answers, release_at=hours(2) if answers == "at" else None)
    ming, gang = school.student(), school.student("gang")
    quiz.extensions.create(seat=gang.seat, due=hours(5))
    attempt = sit(ming, quiz)
    later(hours=3)
    assert "SECRET" not in everything(ming, attempt)
    assert "when the last extension" in school.instructor.read(quiz.get_absolute_url())
    later(hours=2)
    assert "SECRET" in everything(ming, attempt)


def test_releasing_by_hand_ends_the_attempts_of_all_but_the_extended(school):
    quiz, ming, gang = school.assign(due=hours(1), attempts=2), school.student(), school.student("gang")
    quiz.extensions.create(seat=gang.seat, due=hours(5))
    attempt = sit(ming, quiz)
    sit(gang, quiz)
    ming.start(quiz, 2)
    gang.start(quiz, 2)
    school.instructor.post(f"{quiz.get_absolute_url()}release/")
    assert [each.user for each in Attempt.objects.running()] == [gang.user]
    assert "SECRET" not in everything(ming, attempt) + everything(gang, attempt)
    Attempt.objects.running().get().hand_in()
    assert "SECRET" in everything(ming, attempt)


def test_answers_on_finishing_wait_for_the_last_attempt(school):
    quiz, ming = school.assign(answers="finished", attempts=2), school.student()
    first = sit(ming, quiz)
    assert "SECRET" not in everything(ming, first)
    sit(ming, quiz, 2)
    assert "SECRET" in everything(ming, first)


def test_a_running_clock_follows_extra_time_and_extensions(school):
    quiz, ming = school.assign(minutes=20), school.student()
    ming.start(quiz)

    def minutes():
        attempt = Attempt.objects.get()
        return (attempt.ends - attempt.started).total_seconds() / 60

    school.instructor.post(f"{school.url}students/{ming.seat.pk}/", student_id="1", extra_time=50)
    assert minutes() == 30
    school.instructor.confirm(
        f"{quiz.get_absolute_url()}extensions/", **{"extension-seat": ming.seat.pk, "extension-minutes": 5}
    )
    assert minutes() == 35
    school.instructor.confirm(f"{quiz.get_absolute_url()}extensions/{quiz.extensions.get().pk}/withdraw/")
    assert minutes() == 30
