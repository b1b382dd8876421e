from kschool.classes.grades.charts import charts_of
from kschool.classes.grades.live import LiveProgress
from kschool.learn.models import Submission, Task
from tests.classes.grades.course import Course
from tests.classes.school import RIGHT

WRONG = "nodeSelector: {teacher: li}"


def counted(bars):
    return [(str(bar.label), bar.ever, bar.still) for bar in bars]


def states(course):
    return [each.state for each in LiveProgress(course.assignment).students]


def test_charts_count_each_student_once_whatever_their_variant(school):
    course, students = Course(school), [school.student(name) for name in "abc"]
    for student in students:
        course.write(student, WRONG)
        course.tick(student, "NodePorts", "NodeName", "ImageLocality")
    course.write(students[0], f"{WRONG}  # again")
    course.write(students[1], RIGHT)
    course.tick(students[1], "NodeName")
    course.guess(students[2], "(pending)")
    stages = course.screen("stages")
    students[2].check(stages, "1", "2", "3")

    must, _close, guess, order, tick = charts_of(course.assignment)
    assert (must.students, must.passed) == (3, 1)
    assert counted(must.goals) == [("He sits with her.", 3, 2), ("He waits for her.", 3, 2)]
    assert counted(tick.mistakes) == [("Chose: ImageLocality", 3, 2), ("Left out: NodePorts", 1, 1)]
    assert counted(guess.mistakes) == [("Chose: Pending", 1, 1)]
    assert "does not come before" in str(order.mistakes[0].label)
    assert 'width="66.7%"' in school.instructor.read(course.url("charts"))


def test_the_live_view_tells_who_is_stuck_where_and_on_what(school, later):
    course = Course(school)
    failing, slow, passed, _idle = (school.student(name, name=name) for name in ("failing", "slow", "passed", "idle"))
    for number in range(3):
        course.write(failing, f"{WRONG}  # {number}")
    slow.fill(course.screen("must"), "priority: unsure")
    course.guess(passed, "room-2")

    assert states(course) == ["stuck", "working", "working", "waiting"]
    assert str(Submission.objects.filter(number=3).get().grade.result.goals[0].instead.inline) in (
        school.instructor.client.get(f"{school.url}live/").text
    )
    task = Task.objects.get(learner__user=slow.user)
    assert "priority: unsure" in school.instructor.read(course.url("watch", slow.seat.pk, task.pk))
    assert school.instructor.client.get(course.url("watch", passed.seat.pk, task.pk)).status_code == 404
    later(minutes=11)
    assert states(course) == ["stuck", "stuck", "working", "waiting"]
    later(minutes=20)
    assert states(course) == ["away", "away", "away", "waiting"]


def test_the_live_view_follows_a_quiz(school, later):
    course = Course(school, quiz=True, minutes=60)
    course.sit(school.student("done"), "room-2")
    course.sit(school.student("sitting"), "room-1", hand_in=False)

    assert [(each.state, each.done) for each in LiveProgress(course.assignment).students] == [
        ("finished", 1),
        ("working", 1),
    ]
    later(minutes=11)
    assert states(course) == ["finished", "stuck"]


def test_any_submission_is_replayed_but_only_under_its_own_seat(school):
    course, student, other = Course(school), school.student(), school.student("other")
    course.write(student, WRONG)
    course.guess(student, "room-1")
    course.tick(student, "NodeName")
    written, guessed, ticked = (
        course.url("replay", student.seat.pk, each.pk) for each in Submission.objects.order_by("pk")
    )

    assert all(url in school.instructor.read(course.url("work", student.seat.pk)) for url in (written, guessed, ticked))
    assert WRONG in school.instructor.read(written)
    assert "this goal was missed" in school.instructor.read(f"{written}?goal=2")
    assert "default/web" in school.instructor.read(guessed)
    assert "NodeName" in school.instructor.read(ticked)
    assert (
        school.instructor.client.get(course.url("replay", other.seat.pk, Submission.objects.first().pk)).status_code
        == 404
    )
