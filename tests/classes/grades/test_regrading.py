import pytest

from kschool.classes.grades import regrading
from kschool.classes.models import Regrade, Rescore
from kschool.learn.models import Grade, Submission
from kschool.site import jobs
from tests.classes.grades.course import AFFINITY, Course
from tests.classes.school import RIGHT, Person

FORBID = ("must.yaml", "may: [node-selector, node-affinity]", "may: [node-selector]")
ALLOW = ("must.yaml", FORBID[2], FORBID[1])
REKEY = ("tick.yaml", "- right: NodeName", "- {wrong: NodeName, why: No.}")
OFFER = "Preview the regrade"


@pytest.fixture
def faulty(school):
    """The exercise forbids a right answer, which one of two students gave."""
    course = Course(school, edits=[FORBID])
    course.wronged, course.other = school.student("wronged"), school.student("other")
    course.write(course.wronged, AFFINITY)
    course.write(course.other, RIGHT)
    return course


def test_a_preview_changes_nothing_and_applying_it_does_what_it_said(faulty):
    assert OFFER not in faulty.instructor.read(faulty.url("assignment"))
    faulty.publish(ALLOW)
    assert OFFER in faulty.instructor.read(faulty.url("assignment"))

    [change] = faulty.preview().context["changes"]
    assert (change.seat, change.before, change.after) == (faulty.wronged.seat.pk, 0, 1)
    assert (faulty.mark(faulty.wronged).points, Grade.objects.count()) == (0, 2)

    record = faulty.regrade()
    assert record.context["changes"] == [change]
    assert faulty.mark(faulty.wronged).points == 1
    assert [each.score for each in Submission.objects.earliest("pk").grades.all()] == [0, 1]
    assert "0% before the regrade" in faulty.wronged.read(faulty.url("mine"))
    assert OFFER not in faulty.instructor.read(faulty.url("assignment"))
    faulty.instructor.post(record.wsgi_request.path)
    faulty.instructor.post(record.wsgi_request.path, discard="")
    assert (Grade.objects.count(), Regrade.objects.get().author) == (4, faulty.instructor.user)


def test_the_preview_says_why_a_mark_would_fall(school):
    course, student = Course(school), school.student()
    course.write(student, AFFINITY)
    course.publish(FORBID)

    [cause] = course.preview().context["changes"][0].causes
    assert (str(cause.title), cause.before, cause.after) == ("Must", 1, 0)
    assert "affinity" in str(cause.fault)


def test_later_answers_are_graded_by_the_fixed_version(faulty):
    faulty.publish(ALLOW)
    faulty.regrade()

    assert "is-passed" in faulty.write(faulty.other, AFFINITY)


@pytest.mark.parametrize("exercise", ["must", ""])
def test_an_override_stays_and_the_preview_says_so(faulty, exercise):
    faulty.override(faulty.wronged.seat, exercise, points="0.5")
    faulty.publish(ALLOW)

    assert "override stays" in faulty.preview().text
    faulty.regrade()
    assert faulty.mark(faulty.wronged).points == 0.5
    faulty.override(faulty.wronged.seat, exercise, remove="")
    assert faulty.mark(faulty.wronged).points == 1


def test_an_interrupted_regrade_goes_on_where_it_stopped(faulty, monkeypatch, later):
    monkeypatch.setattr(regrading, "BATCH_ROWS", 1)
    faulty.publish(ALLOW)
    url = faulty.begin()
    jobs.run_next()
    with monkeypatch.context() as crash:
        crash.setattr(regrading, "_grade_again", None)
        jobs.run_pending()
    later(minutes=1)

    page = faulty.instructor.post(url)
    assert all(words in page for words in ("nothing was applied", "1 of 2 answers", "Resume"))
    first = Rescore.objects.get(done=True)
    faulty.begin()
    faulty.preview()
    assert Rescore.objects.filter(done=True).count() == 2
    assert Rescore.objects.first() == first
    faulty.regrade()
    assert Grade.objects.filter(reason="regrade").count() == 2


def test_an_answer_on_which_the_grader_fails_keeps_its_grade_and_is_named(faulty, monkeypatch):
    monkeypatch.setattr(regrading, "evaluate", None)
    faulty.publish(ALLOW)

    assert "2 answers keep their grades" in faulty.preview().text


def test_a_discarded_or_superseded_preview_cannot_be_applied(faulty):
    faulty.publish(ALLOW)
    superseded = faulty.preview().wsgi_request.path
    faulty.publish(REKEY)
    discarded = faulty.begin()
    faulty.instructor.post(discarded, discard="")
    jobs.run_pending()

    assert [faulty.instructor.client.post(url).status_code for url in (superseded, discarded)] == [404, 404]
    assert faulty.mark(faulty.wronged).points == 0


def test_an_answer_given_after_the_preview_is_offered_for_another(faulty):
    faulty.publish(ALLOW)
    url = faulty.preview().wsgi_request.path
    faulty.write(third := faulty.school.student("third"), AFFINITY)
    faulty.instructor.post(url)

    assert "1 answer was graded by an older version" in faulty.instructor.read(faulty.url("assignment"))
    faulty.regrade()
    assert faulty.mark(third).points == 1


def test_a_co_instructor_gets_a_fix_only_while_its_author_teaches_the_class(faulty):
    colleague = Person("zhao", is_instructor=True)
    faulty.school.klass.instructors.add(colleague.user)
    faulty.publish(ALLOW)

    assert OFFER in colleague.read(faulty.url("assignment"))
    faulty.school.klass.instructors.remove(faulty.instructor.user)
    assert OFFER not in colleague.read(faulty.url("assignment"))


def test_picks_follow_their_words_when_the_options_move(school):
    course, students = Course(school), [school.student(name) for name in "abc"]
    for student in students:
        course.tick(student, "NodePorts")
    course.publish(REKEY, ("tick.yaml", "options:\n", "options:\n  - {wrong: Bind, why: No.}\n"))
    course.regrade()

    for student in students:
        page = student.read(course.screen("tick"))
        assert course.mark(student).points == 1
        assert f'value="{student.option(course.screen("tick"), "NodePorts")}" autocomplete="off" checked' in page


def test_a_prediction_about_another_cluster_keeps_its_grade(school):
    course, student = Course(school), school.student()
    course.guess(student, "room-2")
    course.publish(
        ("guess.yaml", "room-2 teacher", "room-1 teacher"), ("guess.yaml", "expect: room-2", "expect: room-1")
    )

    assert "1 answer keeps its grade" in course.regrade().text
    assert course.mark(student).points == 1
    assert OFFER not in course.instructor.read(course.url("assignment"))


def test_a_fixed_cluster_reaches_the_student_with_their_text_kept(school):
    course, student = Course(school, edits=[("must.yaml", "wang}, cpu: 2", "wang}, cpu: 100m")]), school.student()
    assert "is-passed" not in course.write(student, RIGHT)
    course.publish(("must.yaml", "cpu: 100m", "cpu: 2"))
    course.regrade()

    texts = student.bench(course.screen("must")).texts
    assert course.mark(student).points == 1
    assert RIGHT in texts["pod.yaml"]
    assert "100m" not in texts["cluster.yaml"]


def test_a_running_quiz_is_left_alone(school):
    course, student = Course(school, quiz=True), school.student()
    course.sit(student, "room-2", hand_in=False)
    before = list(student.user.learner.tasks.values_list("snapshot"))
    course.publish(REKEY)
    course.regrade()

    assert list(student.user.learner.tasks.values_list("snapshot")) == before


def test_a_question_taken_out_of_a_quiz_no_longer_counts(school):
    course, student = Course(school, quiz=True), school.student()
    course.sit(student, "room-2")
    course.publish(("quiz.yaml", "guess, tick", "guess"))

    [change] = course.regrade().context["changes"]
    assert (change.gain, course.mark(student).share) == (0.5, 1)
