import pytest
from django.test import Client

from kschool.accounts import tokens
from tests.classes.grades.course import Course
from tests.classes.school import School, hours


def get(person, path, **query):
    headers = {"Authorization": f"Bearer {tokens.issue(person.user, 'test')}"}
    return Client().get(f"/api/v1/classes{path}", query, headers=headers)


@pytest.fixture
def quiz(school):
    quiz = Course(school, quiz=True)
    quiz.right, quiz.wrong = school.student("right"), school.student("wrong")
    quiz.sit(quiz.right, "room-2")
    quiz.sit(quiz.wrong, "room-1")
    quiz.grades, quiz.path = f"/{school.klass.pk}/grades", f"/{school.klass.pk}/assignments/{quiz.pk}"
    return quiz


def test_an_instructor_reads_everything_a_page_at_a_time(school, quiz):
    teacher = school.instructor
    second = get(teacher, f"{quiz.path}/submissions", limit=1, offset=1).json()
    [submission] = second["items"]
    first, _wrong = get(teacher, quiz.grades).json()["items"]

    assert [each["role"] for each in get(teacher, "").json()["items"]] == ["instructor"]
    assert (second["count"], submission["student_id"], submission["attempt"]) == (2, quiz.wrong.seat.student_id, 1)
    assert (submission["answer"]["picked"], submission["grades"][0]["score"]) == (["room-1"], 0)
    assert (first["total"], first["marks"][0]["exercises"]) == (1, {"test/guess": 1, "test/tick": None})
    assert get(teacher, quiz.grades, student=quiz.wrong.seat.student_id).json()["items"][0]["total"] == 0
    assert get(teacher, f"{quiz.path}/submissions", exercise="test/tick").json()["count"] == 0
    assert "SECRET-WHY" in get(teacher, f"{quiz.path}/exercises").json()["items"][0]["source"]


def test_a_student_reads_their_own_work_and_results_once_released(school, quiz):
    answers = [get(quiz.right, path) for path in (quiz.grades, f"{quiz.path}/submissions", f"{quiz.path}/exercises")]
    [own], [submission] = answers[0].json()["items"], answers[1].json()["items"]

    assert (own["total"], own["marks"][0]["exercises"], submission["grades"]) == (1, None, None)
    assert not any("SECRET" in each.text for each in answers)
    assert get(quiz.right, f"{quiz.path}/submissions", student=quiz.wrong.seat.student_id).json()["count"] == 0
    assert get(school.student("yet to sit"), f"{quiz.path}/exercises").json()["count"] == 0
    school.klass.assignments.update(released=hours(0))
    assert get(quiz.right, f"{quiz.path}/submissions").json()["items"][0]["grades"][0]["score"] == 1


def test_a_student_gets_no_withheld_total_and_no_unopened_assignment(school):
    lesson, student, unopened = Course(school, feedback=False), school.student(), school.assign(opens=hours(1))
    lesson.guess(student, "room-2")
    [own] = get(student, f"/{school.klass.pk}/grades").json()["items"]

    assert (own["total"], [(each["state"], each["points"]) for each in own["marks"]]) == (None, [("withheld", None)])
    assert get(student, f"/{school.klass.pk}/assignments").json()["count"] == 1
    assert get(student, f"/{school.klass.pk}/assignments/{unopened.pk}/exercises").status_code == 404


def test_strangers_and_sessions_get_nothing(school, quiz):
    stranger = School("Other", "zhao").instructor

    for path in (quiz.grades, f"/{school.klass.pk}/assignments", f"{quiz.path}/submissions", f"{quiz.path}/exercises"):
        assert get(stranger, path).status_code == 404
        assert school.instructor.client.get(f"/api/v1/classes{path}").status_code == 401


@pytest.mark.parametrize("query", [{"limit": 0}, {"limit": 1001}, {"offset": -1}, {"offset": 2**63}, {"student": "\0"}])
def test_a_bad_query_is_refused(school, query):
    assert get(school.instructor, f"/{school.klass.pk}/grades", **query).status_code == 422
