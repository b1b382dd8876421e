"""Practice stays open, and leaves out exactly the questions that someone can still answer for marks."""

from dataclasses import replace

import pytest
from django.test import Client

from kschool.classes.models import Assignment, Class
from kschool.course.exercise import Exercise
from kschool.course.lesson import read_unit
from kschool.course.likeness import traits_of
from kschool.course.screens import Folder
from kschool.site.jobs import run_pending
from kschool.studio import drafts
from kschool.studio.models import Edition
from tests.classes.grades.course import Course
from tests.classes.grades.test_api import get
from tests.classes.school import hours
from tests.learn.extras import LESSON, QUIZ, Visitor

ALL = {"Must", "Close", "Guess", "Stages", "Own"}
ASIDE = "set aside for now"


def practised():
    response = Client().get(f"{QUIZ}summary/")
    assert response.status_code == 200
    return {str(task_state.view.title) for _item, task_state in response.context.get("rows", [])}


def assign_quiz_of(school, extras, entry, **terms):
    text = f"{{format: 1, title: T, summary: S, minutes: 5, languages: [en], pools: [{{from: [{entry}]}}]}}"
    edition = Edition.of(read_unit(Folder("mine", {"quiz.yaml": text})), extras.exercises, school.instructor.user)
    return school.klass.assignments.create(edition=edition, attempts=1, **terms)


def hand_in(student):
    student.user.attempts.latest("pk").hand_in()
    run_pending()


def test_questions_are_left_out_from_the_assigning_to_the_close(school, later):
    school.assign("90-extras")
    assert practised() == ALL
    school.assign(opens=hours(1), due=hours(2))
    assert practised() == set()
    assert ASIDE in Client().post(f"{QUIZ}summary/").text
    assert ASIDE not in school.instructor.read(f"{QUIZ}1/")
    later(hours=2)
    assert practised() == ALL


def test_only_the_questions_that_another_quiz_shares_are_left_out(school, extras):
    assign_quiz_of(school, extras, "quiz-extras/own")
    assert practised() == ALL - {"Own"}
    assert "1 question is set aside" in Visitor().read(f"{QUIZ}summary/")


def test_a_studio_copy_stands_for_its_original_however_it_is_edited(school, extras):
    draft = drafts.copy_of(extras.quizzes["quiz-extras"], school.instructor.user)
    text = draft.folder.files["own.yaml"].replace("Own", "Mine").replace("Which are", "Tick the")
    draft.write({"own.yaml": text})
    school.klass.assignments.create(edition=Edition.of(read_unit(draft.folder), extras.exercises, draft.owner))

    assert practised() == set()


@pytest.mark.parametrize(
    ("name", "edits"),
    [("quiz-extras-copy-2/own", ["Own", "filters"]), ("exam/own", ["filters"]), ("exam/first", ["Own"])],
)
def test_an_edited_copy_that_names_no_original_is_known(extras, name, edits):
    original = extras.exercises["quiz-extras/own"]
    copy = Exercise(name, original.text)
    for word in edits:
        copy = replace(copy, text=copy.text.replace(word, "other"))

    assert traits_of(copy) & traits_of(original)
    assert not traits_of(copy) & traits_of(extras.exercises["90-extras/stages"])


def test_extra_time_after_the_release_is_waited_for(school, later):
    quiz = school.assign(minutes=10)
    school.student(extra_time=100).start(quiz)
    Assignment.objects.update(released=hours(0.01))
    later(minutes=5)
    assert practised() == set()
    later(minutes=20)
    assert practised() == ALL


def test_with_no_due_date_they_return_once_nobody_has_an_attempt_left(school):
    quiz, student = school.assign(), school.student()
    Class.objects.update(joining="roster")
    assert practised() == set()
    student.start(quiz)
    hand_in(student)
    assert practised() == ALL
    quiz.extensions.create(seat=student.seat, attempts=1)
    assert practised() == set()


def test_a_finished_practice_shows_no_answer_or_replay_meanwhile(school):
    visitor = Visitor()
    visitor.client.post(f"{QUIZ}summary/")
    pages = [f"{QUIZ}{number}/" for number in range(1, 6)]
    assert all("SECRET-WHY" in visitor.read(url) for url in pages)
    school.assign()

    assert not any("SECRET" in visitor.read(url + query) for url in pages for query in ("", "?show=1"))
    assert visitor.client.post(f"{QUIZ}again/", follow=True).status_code == 200


def test_a_lesson_and_the_api_hold_back_an_exercise_that_a_quiz_draws(school, extras):
    visitor, api = Visitor(), "/api/v1/exercises/90-extras/{}/grade"
    version = visitor.version(f"{LESSON}must/")
    assign_quiz_of(school, extras, "90-extras/must")

    assert ASIDE in visitor.read(f"{LESSON}must/")
    assert "SECRET" not in visitor.client.post(f"{LESSON}must/", {"do": "hint", "number": 1, "version": version}).text
    assert ASIDE not in visitor.read(f"{LESSON}guess/")
    codes = [Client().post(api.format(name), {}, "application/json").status_code for name in ("must", "guess")]
    assert codes == [404, 200]


def test_a_question_that_a_regrade_removed_waits_for_those_who_have_it(school):
    course, student = Course(school, quiz=True), school.student()
    student.start(course.assignment)
    course.publish(("quiz.yaml", "guess, tick", "tick"))
    course.regrade()
    assert "Guess" not in practised()
    hand_in(student)
    assert "Guess" in practised()


def test_a_review_holds_back_what_another_quiz_of_the_class_still_asks(school, extras):
    quiz, student = school.assign(answers="finished"), school.student()
    attempt = student.start(quiz)
    own, guess = student.question(attempt, "own"), student.question(attempt, "guess")
    assign_quiz_of(school, extras, "quiz-extras/own")
    student.do(own, "save", picked=student.option(own, "NodePorts"))
    hand_in(student)

    assert "SECRET" not in student.read(own)
    assert "SECRET-WHY" in student.read(guess)
    results = get(student, f"/{school.klass.pk}/assignments/{quiz.pk}/submissions").json()["items"]
    assert [(each["exercise"], each["grades"]) for each in results] == [("quiz-extras/own", None)]


def test_a_classmate_s_review_waits_for_an_attempt_that_outlasts_the_release(school, later):
    quiz, quick = school.assign(minutes=10), school.student("quick")
    guess = quick.question(quick.start(quiz), "guess")
    hand_in(quick)
    school.student("slow", extra_time=100).start(quiz)
    Assignment.objects.update(released=hours(0.01))
    later(minutes=5)
    assert ASIDE in quick.read(guess)
    later(minutes=20)
    assert "SECRET-WHY" in quick.read(guess)


def test_a_release_by_hand_waits_for_an_extension_unless_the_instructor_says_otherwise(school):
    quiz, quick, away = school.assign(due=hours(1)), school.student("quick"), school.student("away")
    attempt = quick.start(quiz)
    guess = quick.question(attempt, "guess")
    quick.do(guess, "save", picked="room-2")
    hand_in(quick)
    quiz.extensions.create(seat=away.seat, due=hours(48))
    release, mine = f"{quiz.get_absolute_url()}release/", f"{school.url}grades/{quiz.pk}/mine/"

    def verdicts():
        [row] = get(quick, f"/{school.klass.pk}/grades").json()["items"]
        summary = quick.client.get(f"{attempt}summary/")
        return [
            "SECRET-WHY" in quick.read(guess),
            "90-extras/guess" in row["marks"][0]["exercises"],
            'class="answers"' in quick.read(mine),
            any(item.state == "passed" for item in summary.context["nav_items"]),
            "100%" in summary.text,
        ]

    assert "Show them anyway" in school.instructor.post(release)
    assert not any(verdicts())
    assert "Show them anyway" not in school.instructor.post(release, regardless="")
    assert all(verdicts())


@pytest.mark.parametrize("released", [True, False])
def test_a_closed_lesson_s_solutions_wait_for_an_extension(school, later, released):
    terms = {"answers": "never", "released": hours(1)} if released else {"due": hours(1)}
    lesson, quick = school.assign("90-extras", **terms), school.student("quick")
    lesson.extensions.create(seat=school.student("away").seat, due=hours(48))
    guess = f"{lesson.get_absolute_url()}lesson/guess/"
    later(hours=2)
    assert "SECRET-WHY" not in quick.read(guess)
    later(hours=48)
    assert "SECRET-WHY" in quick.read(guess)
