import pytest

from kschool.classes.grades import regrading
from kschool.classes.models import Regrade, Rescore
from kschool.engine.limits import Limit
from kschool.learn.models import Grade, Submission
from kschool.site import jobs
from kschool.site.background import ProcessDied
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
    course.publish(("must.yaml", "runs: web, on: teacher=wang", "runs: web, on: teacher=li"))

    [cause] = course.preview().context["changes"][0].causes
    assert (str(cause.title), cause.before, cause.after) == ("Must", 1, 0)
    assert "He sits with her" in str(cause.fault)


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
        crash.setattr(regrading, "_rescore", None)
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


def test_an_answer_on_which_the_grader_fails_is_named_and_offered_again(faulty, monkeypatch):
    faulty.publish(ALLOW)
    with monkeypatch.context() as broken:
        broken.setattr(regrading, "evaluate", None)
        assert faulty.regrade().context["failed_for"] == [faulty.wronged.seat, faulty.other.seat]

    assert OFFER in faulty.instructor.read(faulty.url("assignment"))
    faulty.regrade()
    assert faulty.mark(faulty.wronged).points == 1


def test_the_death_of_the_background_process_skips_no_answer(faulty, monkeypatch):
    evaluate = regrading.evaluate

    def die_once(*_arguments):
        monkeypatch.setattr(regrading, "evaluate", evaluate)
        raise ProcessDied(Limit.WORK)

    monkeypatch.setattr(regrading, "evaluate", die_once)
    faulty.publish(ALLOW)
    faulty.regrade()

    assert faulty.mark(faulty.wronged).points == 1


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
    assert RIGHT in texts["pod.yaml"]
    assert "100m" not in texts["cluster.yaml"]
    assert course.mark(student).points < 1
    student.check(course.screen("must"))
    assert course.mark(student).points == 1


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


OTHER_POD = (
    "  other.yaml: |\n    {apiVersion: v1, kind: Pod, metadata: {name: db}, spec: {nodeName: room-1, containers: "
)
WITH_TWO_PODS = ("guess.yaml", "pod: web", OTHER_POD + "[{name: main, image: nginx}]}}\npod: web")
NOT_WHAT_THEY_SAW = {
    "a node's label": [("must.yaml", "{teacher: wang}, cpu", "{teacher: zhao}, cpu")],
    "a node's name": [("close.yaml", "room-2: {}", "room-9: {}"), ("close.yaml", "node: room-2", "node: room-9")],
    "the pod in question": [("guess.yaml", "pod: web", "pod: db")],
    "a rule": [FORBID],
    "a goal and its words": [("close.yaml", "It is closed., node: room-2", "Room 3 is closed., node: room-3")],
    "the text and the key": [("tick.yaml", "Which are filters?", "Which is about ports?"), REKEY],
}


@pytest.mark.parametrize("change", NOT_WHAT_THEY_SAW)
def test_a_right_answer_keeps_its_grade_when_the_question_changes(school, change):
    course, student = Course(school, edits=[WITH_TWO_PODS]), school.student()
    course.write(student, AFFINITY)
    course.guess(student, "room-2")
    course.tick(student, "NodePorts", "NodeName")
    student.bench(course.screen("close")).run("kubectl cordon room-2")
    student.check(course.screen("close"))
    course.publish(*NOT_WHAT_THEY_SAW[change])

    assert course.regrade().context["kept_by"] == [student.seat]
    assert course.mark(student).points == 4


def test_a_wrong_answer_does_not_become_right_on_another_cluster(school):
    course, student = Course(school), school.student()
    course.write(student, "nodeSelector: {teacher: zhao}")
    before = course.mark(student).points
    course.publish(*(("must.yaml", old, old.replace("wang", "zhao")) for old in ("wang}, cpu", "teacher=wang")))
    course.regrade()

    assert course.mark(student).points == before < 1


def test_either_option_earns_the_point_once_a_single_choice_accepts_two(school):
    course = Course(school, edits=[REKEY, ("tick.yaml", "type: multiple", "type: choice")])
    students = {option: school.student(option.lower()) for option in ("NodePorts", "NodeName", "ImageLocality")}
    for option, student in students.items():
        course.tick(student, option)
    course.publish(("tick.yaml", REKEY[2], REKEY[1]), ("tick.yaml", "type: choice", "type: multiple"))
    course.regrade()

    assert [course.mark(student).points for student in students.values()] == [1, 1, 0]


def test_the_review_of_an_answer_that_kept_its_grade_shows_the_question_that_was_asked(school):
    course, student = Course(school, quiz=True), school.student()
    attempt = student.start(course.assignment)
    url = student.question(attempt, "tick")
    student.do(url, "save", picked=[student.option(url, each) for each in ("NodePorts", "NodeName")])
    student.client.post(f"{attempt}summary/", {"number": 1})
    jobs.run_pending()
    course.publish(*NOT_WHAT_THEY_SAW["the text and the key"])
    course.regrade()

    assert "Which are filters?" in student.read(url)


def test_removing_a_question_costs_nobody_who_had_it_right(school):
    course, student = Course(school, quiz=True), school.student()
    course.sit(student, "room-2")
    course.publish(("quiz.yaml", "guess, tick", "tick"))

    assert course.regrade().context["counting_removed"] == [student.seat]
    assert course.mark(student).share == 0.5
    assert "Guess" in course.instructor.read(course.url("work", student.seat.pk))


def test_those_who_drew_only_a_removed_question_are_graded_on_it(school):
    course = Course(school, quiz=True, edits=[("quiz.yaml", "guess, tick", "guess")])
    done, sitting = school.student("done"), school.student("sitting")
    course.sit(done, "room-2")
    course.sit(sitting, "room-2", hand_in=False)
    course.publish(("quiz.yaml", "guess", "tick"))

    shown = course.preview().context
    assert (shown["counting_removed"], shown["sitting"], shown["changes"]) == ([done.seat], [sitting.seat], [])
    course.regrade()
    sitting.user.attempts.get().hand_in()
    jobs.run_pending()
    assert [course.mark(student).points for student in (done, sitting)] == [1, 1]


def test_a_lesson_that_loses_or_gains_an_exercise_lowers_nobody_s_share(school):
    course, early = Course(school), school.student("early")
    course.guess(early, "room-2")
    before, whole = course.mark(early).share, dict(course.files)

    course.files["lesson.yaml"] = whole["lesson.yaml"].replace("  - exercise: guess\n", "")
    del course.files["guess.yaml"]
    course.publish()
    course.regrade()
    assert course.mark(early).share == pytest.approx(before, abs=1e-4)
    assert "points that the lesson now has" in early.read(course.url("mine"))

    between = school.student("between")
    course.write(between, RIGHT)
    before = course.mark(between)
    course.files = whole
    course.publish()
    course.regrade()
    assert course.mark(between).out_of == before.out_of + 1
    assert course.mark(between).share == pytest.approx(before.share, abs=1e-4)
    course.guess(between, "room-2")
    assert course.mark(between).points == 2

    late = school.student("late")
    course.write(late, RIGHT)
    assert course.mark(late).points == 1
