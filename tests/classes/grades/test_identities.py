"""Answers, overrides and progress follow a question's identity, and not its file's name."""

import pytest

from kschool.classes.grades.marks import exercises_of
from kschool.course.catalog import installed
from kschool.learn.models import Task
from kschool.site import jobs
from tests.classes.grades.course import Course
from tests.classes.grades.test_api import get
from tests.studio.author import Author
from tests.studio.test_identities import exported, import_into, renamed


class StudioQuiz(Course):
    """The instructor writes a quiz of one question in the studio, and assigns it."""

    def __init__(self, school):
        self.school, self.instructor = school, school.instructor
        self.author = Author(self.instructor.client, self.instructor.user)
        self.draft = self.author.start("choice")
        self.publish()
        self.pk = school.assign(self.draft.name).pk

    def publish(self):
        assert self.author.post("publish/").status_code == 302

    def answer_rightly(self, student):
        attempt = student.start(self.assignment)
        student.do(f"{attempt}1/", "save", picked=student.user.learner.tasks.get().question.solution.picked[0])
        student.client.post(f"{attempt}summary/")
        jobs.run_pending()


@pytest.fixture
def quiz(school):
    return StudioQuiz(school)


def test_a_renamed_question_keeps_its_answers_and_overrides(quiz, school):
    right, overridden = school.student("right"), school.student("overridden")
    quiz.answer_rightly(right)
    quiz.answer_rightly(overridden)
    [uid] = exercises_of(quiz.assignment)
    quiz.instructor.post(
        quiz.url("override", overridden.seat.pk) + f"?exercise={uid}&attempt=1", points=0.5, comment="x"
    )

    import_into(quiz.author, renamed(exported(quiz.author), "question", "better"))
    quiz.publish()
    quiz.regrade()

    assert [each.id for each in quiz.assignment.unit.exercises] == ["week-one/better"]
    assert (quiz.mark(right).points, quiz.mark(overridden).points) == (1, 0.5)
    api = f"/{school.klass.pk}"
    submissions = get(quiz.instructor, f"{api}/assignments/{quiz.pk}/submissions", exercise="week-one/better").json()
    assert [each["exercise"] for each in submissions["items"]] == ["week-one/better"] * 2
    rows = get(quiz.instructor, f"{api}/grades").json()["items"]
    assert [row["marks"][0]["exercises"] for row in rows] == [{"week-one/better": 1}, {"week-one/better": 0.5}]


def test_a_new_question_with_a_deleted_one_s_name_does_not_inherit_its_answers(quiz, school):
    student = school.student()
    quiz.answer_rightly(student)
    task = Task.objects.get()

    quiz.author.post("arrange/", part="exercise question", do="remove")
    quiz.author.post("add/", blank="choice")
    quiz.author.save(text=quiz.author.text().replace("The label goes", "Another question"))
    quiz.publish()
    differences = quiz.preview().context["differences"]
    quiz.regrade()

    assert [(each.exercise.id, each.kind) for each in differences] == [
        ("week-one/question", "removed"),
        ("week-one/question", "added"),
    ]
    assert quiz.mark(student).attempt_score.earned == {task.name: 1}
    assert [submission.grades.count() for submission in task.submitted] == [1]
    assert Task.objects.get().snapshot == task.snapshot


def test_progress_survives_the_renaming_of_an_installed_lesson_and_its_exercise(school, tmp_path, settings):
    student, files = school.student(), dict(installed().lessons["90-extras"].folder.exported())
    student.check("/lessons/90-extras/guess/", installed().exercises["90-extras/guess"].question().solution.picked[0])
    task = Task.objects.get()
    files["hunch.yaml"] = files.pop("guess.yaml")
    files["lesson.yaml"] = files["lesson.yaml"].replace("exercise: guess", "exercise: hunch")
    (tmp_path / "renamed" / "91-moved").mkdir(parents=True)
    for name, text in files.items():
        (tmp_path / "renamed" / "91-moved" / name).write_text(text, encoding="utf-8")
    settings.LESSON_DIRS = [tmp_path / "renamed"]
    installed.cache_clear()

    student.check("/lessons/91-moved/hunch/", task.question.solution.picked[0])

    assert Task.objects.get() == task
    assert [(each.lesson.id, each.passed) for each in student.client.get("/lessons/").context["lessons"]] == [
        ("91-moved", 1)
    ]
