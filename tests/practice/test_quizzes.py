"""A generated pool gives each student other questions, and is marked like any other."""

import json
import re

import pytest

from kschool.classes.grades import regrading
from kschool.classes.grades.marks import marks_of
from kschool.course import slots
from kschool.course.catalog import installed
from kschool.course.lesson import read_unit
from kschool.course.reading import Fault
from kschool.course.screens import Folder
from kschool.learn import tasks
from kschool.learn.models import Task
from kschool.site.jobs import run_pending
from kschool.studio import drafts, edits
from tests.classes.grades.test_api import get
from tests.classes.school import School
from tests.learn.extras import Visitor
from tests.practice.student import PREDICT, answer, practise, task_at
from tests.practice.test_pages import points

POOL = "{generate: 3, skills: [taints, labels], types: [predict, write], level: 1}"


def index(*pools):
    return "format: 1\ntitle: T\nsummary: S\nminutes: 5\nlanguages: [en]\npools:\n" + "".join(
        f"  - {each}\n" for each in pools
    )


def quiz(*pools):
    return read_unit(Folder("mine", {"quiz.yaml": index(*pools)}))


@pytest.fixture
def school(db):
    return School()


def publish(school, *pools):
    draft = school.instructor.user.drafts.first() or drafts.create(
        school.instructor.user, "mine", {"quiz.yaml": index(*pools)}
    )
    draft.write({"quiz.yaml": index(*pools)})
    assert "Not published" not in school.instructor.post(f"{draft.get_absolute_url()}publish/")
    return draft


def sit(student, assignment, right):
    """They answer the questions of these types rightly, and the predictions that are left wrongly."""
    attempt = student.start(assignment)
    for task in assignment.tasks.filter(learner__user=student.user):
        answer(student, f"{attempt}{task.position}/", task, right=task.type in right, action="save")
    student.post(f"{attempt}summary/")
    run_pending()
    return attempt


def test_skills_and_types_take_turns_and_a_longer_pool_keeps_its_slots():
    ids = [slot.id.removeprefix("generated:") for slot in quiz(POOL, POOL).slots]

    assert ids[:4] == ["labels-predict-1-1", "taints-write-1-1", "labels-write-1-1", "labels-predict-1-2"]
    assert quiz(POOL.replace("3", "9")).slots[:3] == quiz(POOL).slots


@pytest.mark.parametrize("level", slots.LEVELS)
def test_every_skill_can_be_asked_in_every_type_and_each_slot_has_its_own_title(level):
    for type in slots.TYPES:
        found = quiz(f"{{generate: 26, types: [{type}], level: {level}}}").slots
        assert len({str(slot.title) for slot in found}) == 26


@pytest.mark.parametrize(
    ("pools", "cause"),
    [
        (["{generate: 2, skills: [taint]}"], "taints"),
        (["{generate: 2, types: [guess]}"], "`guess` is not known"),
        (["{generate: 2, level: 4}"], "3"),
        (["{generate: 0}"], "50"),
        (["{skills: [taints]}"], "generate"),
        (["{generate: 2, from: [one]}"], "Unknown field `from`"),
        (["{generate: 30}"] * 2, "at most 50"),
    ],
)
def test_a_faulty_pool_is_refused_with_its_cause(pools, cause):
    with pytest.raises(Fault, match=cause):
        quiz(*pools)


def test_students_get_other_questions_of_the_same_recipes_and_are_marked_on_their_own(school):
    publish(school, POOL)
    assignment = school.assign("mine", answers="finished")
    ming, hong = school.student(), school.student("hong")
    hong.start(assignment)
    attempt = sit(ming, assignment, right=["write"])

    dealt = [assignment.tasks.filter(learner__user=each.user) for each in (ming, hong)]
    assert {(task.name, task.idea) for task in dealt[0]} == {(task.name, task.idea) for task in dealt[1]}
    assert len({task.snapshot_id for task in assignment.tasks.all()}) == 6
    mark = marks_of(ming.seat, [assignment])[assignment.pk]
    assert (mark.points, mark.out_of) == (2, 3)
    missed = dealt[0].get(type="predict")
    assert "See the idea at work" in ming.read(f"{attempt}{missed.position}/")

    grades, read = f"{school.url}grades/{assignment.pk}/", school.instructor.read
    assert "Labels · Predict the node" in read(grades)
    assert "Missed a question on this" in read(f"{grades}charts/")
    assert str(missed.question.title).split("`")[1] in read(f"{grades}{ming.seat.pk}/")
    assert "Labels · Write the rule" in read(f"{school.url}live/")
    assert read(f"{school.url}grades.csv").splitlines()[1].endswith(",0.0,1.0,1.0")
    api = f"/{school.klass.pk}/assignments/{assignment.pk}"
    listed = get(ming, f"{api}/exercises").json()["items"]
    assert [(each["type"], each["source"]) for each in listed] == [("predict", None), ("yaml", None), ("yaml", None)]
    assert {each["exercise"] for each in get(ming, f"{api}/submissions").json()["items"]} <= {
        each["id"] for each in listed
    }
    assert {each["source"] for each in get(ming, f"{api}/submissions").json()["items"]} == {None}
    sources = {each["source"] for each in get(school.instructor, f"{api}/submissions").json()["items"]}
    assert sources == {task.snapshot.exercise.text for task in dealt[0]}


def test_mistakes_name_the_idea_that_was_asked_though_the_slot_has_another_now(school):
    publish(school, "{generate: 1, skills: [taints], types: [predict]}")
    assignment = school.assign("mine")
    sit(school.student(), assignment, right=[])
    assignment.tasks.update(idea="soft-taints-only-score")

    assert assignment.unit.slots[0].recipe.idea != "soft-taints-only-score"
    assert "never rules a node out" in school.instructor.read(f"{school.url}grades/{assignment.pk}/charts/")


def test_a_regrade_leaves_generated_questions_and_their_grades_alone(school):
    publish(school, POOL)
    assignment, student = school.assign("mine"), school.student()
    sit(student, assignment, right=["write", "predict"])
    before = set(assignment.tasks.values_list("name", "snapshot"))
    assert not regrading.behind(assignment)

    publish(school, POOL.replace("3", "4"))
    regrade = regrading.begin(assignment, school.instructor.user)
    run_pending()
    assert "Taints and tolerations" in school.instructor.read(
        f"{school.url}grades/{assignment.pk}/regrades/{regrade.pk}/"
    )
    regrading.apply(regrade, school.instructor.user)
    run_pending()

    assignment.refresh_from_db()
    assert set(assignment.tasks.values_list("name", "snapshot")) == before
    assert marks_of(student.seat, [assignment])[assignment.pk].points == 4


def test_a_quiz_shows_in_a_students_points_only_with_its_results_but_at_once_to_the_instructor(school):
    publish(school, "{generate: 2, skills: [taints], types: [predict]}")
    assignment, student = school.assign("mine", answers="never"), school.student()
    school.student("idle")
    practise(student, f"{PREDICT}a/")
    sit(student, assignment, right=["predict"])

    assert points(student) == {"taints": 1}
    shown = school.instructor.client.get(f"{school.url}skills/").context["skills"]
    assert [(each["begun"], each["mean"]) for each in shown if each["begun"]] == [(1, 3)]
    school.instructor.confirm(f"{assignment.get_absolute_url()}release/")
    assert points(student) == {"taints": 3}


def test_a_question_that_someone_is_sitting_is_dealt_to_nobody_else(school, monkeypatch):
    monkeypatch.setattr(tasks, "secret_seed", lambda _request, *purpose: sum(purpose[-1].encode()) % 48 + 1)
    publish(school, "{generate: 1, skills: [taints], types: [predict], level: 1}")
    assignment = school.assign("mine")
    for name in ("ming", "hong"):
        school.student(name).start(assignment)
    [slot] = assignment.unit.slots
    task_at(Visitor(), f"/practice/mix/{slot.recipe.code}/a/")

    assert len({task.snapshot_id for task in Task.objects.all()}) == 3


def test_practice_is_filled_from_the_generator_while_a_class_has_the_questions(school):
    school.assign("quiz-3")
    school.assign("generated-3")
    for name in ("quiz-3", "generated-3"):
        visitor = Visitor()
        rows = visitor.client.get(f"/quizzes/{name}/summary/").context["rows"]
        assert len(rows) == installed().quizzes[name].length
        assert {state.task.skill for _item, state in rows} == {"taints", "eviction"}
        assert visitor.version(f"/quizzes/{name}/1/")


def test_ready_made_quizzes_come_first_cover_every_skill_and_have_samples(school):
    shelves = school.instructor.client.get(f"{school.url}assign/").context["shelves"]
    first = next(units for _heading, units in shelves)
    assert {slot.recipe.skill for unit in first for slot in unit.slots} == set(slots.SKILLS)

    sample = f"/practice/samples/{first[0].slots[0].recipe.code}/"
    assert sample in school.instructor.read(f"{school.url}assign/?unit={first[0].id}")
    assert f'href="{sample}"' in school.instructor.client.get(sample, follow=True).text


def test_the_studio_lists_edits_and_previews_a_generated_pool(school):
    draft, read = publish(school, POOL), school.instructor.read
    url = draft.get_absolute_url()

    assert read(url).count("/practice/samples/") == 3
    form = read(f"{url}files/quiz.yaml/")
    added = json.loads(re.search(r'data-value="(\{"generate.*?\})"', form)[1])
    text = edits.apply("quiz.yaml", index(POOL), edits.Edit("append", ("pools",), added))
    assert len(read_unit(Folder("mine", {"quiz.yaml": text})).slots) == 7
    assert "How many to generate" in form
    assert "Question 3 of 3" in read(f"{url}preview/3/")
    school.instructor.post(f"{url}add/", blank="choice", name="own", title="Own")
    assert [bool(pool.entries) for pool in read_unit(type(draft).objects.get().folder).pools] == [False, True]


def test_an_exams_task_that_has_no_terminal_shows_its_cluster_and_is_marked(school):
    publish(school, "{generate: 1, skills: [resources], types: [write]}\nexam: true")
    assignment, student = school.assign("mine"), school.student()
    page = student.read(f"{student.start(assignment)}1/")
    sit(student, assignment, right=["write"])

    assert 'id="wb-tab-cluster.yaml"' in page
    assert 'id="floor"' not in page
    assert marks_of(student.seat, [assignment])[assignment.pk].points == 1


def test_an_exam_is_filled_with_hands_on_tasks_only():
    course = installed()
    written = course.quizzes["quiz-3"].exercises
    text = index(f"{{from: [{', '.join(each.id for each in written)}]}}") + "exam: true\nbuilds_on: [9]\n"
    exam = read_unit(Folder("mine", {"quiz.yaml": text}))

    drawn = exam.draw(1, course.exercises, without=[each.uid for each in written])
    assert {slot.recipe.type for slot in drawn} == {"cure", "write"}


def test_no_two_questions_of_a_quiz_have_the_same_title(school):
    publish(school, "{generate: 24, skills: [taints], types: [predict, decider]}")
    assignment = school.assign("mine")

    school.student().start(assignment)

    assert len({str(task.question.title) for task in assignment.tasks.all()}) == 24
