"""A gradebook of 1,000 students by 80 exercises, its exports, and regrades of 1,000 submissions."""

import gzip
import random
import statistics
import time
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from kschool.accounts.models import Learner, User
from kschool.classes.models import Assignment, Class, Seat
from kschool.course import results
from kschool.course.catalog import installed
from kschool.course.lesson import read_unit
from kschool.course.results import Answer
from kschool.course.screens import Folder
from kschool.learn.models import Grade, Snapshot, Submission, Task
from kschool.studio.models import Edition
from tests.benchmarks.visitor import Visitor

STUDENTS, EXERCISES, RUNS = 1000, 80, 5
REGRADED = ["04-must", "08-even-classes", "10-moving-out"]


def run(server):
    teacher, learners = people()
    visitor = signed_in(server.url, teacher)
    klass, exercises = term(teacher, learners)
    answers = Submission.objects.count()
    print(f"{STUDENTS} students, {exercises} exercises, {answers} submissions")
    for name in ("book", "csv", "xlsx"):
        first, *rest = (timed(visitor.get, reverse(f"grades:{name}", args=[klass.pk])) for _run in range(RUNS + 1))
        print(f"{name:32} {statistics.median(rest):6.2f} s   (cold {first:.2f} s)")
    for lesson in REGRADED:
        assignment, exercise = faulty(teacher, learners, installed().lessons[lesson])
        print(f"regrade {exercise.id:36} {timed(regrade, visitor, assignment):6.2f} s")
        assert Grade.objects.filter(reason="regrade", snapshot=exercise.digest).count() == STUDENTS


def timed(function, *args):
    began = time.perf_counter()
    function(*args)
    return time.perf_counter() - began


def signed_in(url, user):
    client, visitor = Client(), Visitor(url)
    client.force_login(user)
    visitor.cookies[settings.SESSION_COOKIE_NAME] = client.cookies[settings.SESSION_COOKIE_NAME].value
    return visitor


def people():
    users = User.objects.bulk_create(User(username=f"marked-{number}") for number in range(STUDENTS))
    teacher = User.objects.create_user("marker", is_instructor=True)
    return teacher, Learner.objects.bulk_create(Learner(user=user) for user in users)


def new_class(teacher, learners):
    klass = Class.objects.create(name="Hall")
    klass.instructors.add(teacher)
    seats = (
        Seat(klass=klass, student_id=f"{number:07}", name=f"学生 {number}", user=learner.user)
        for number, learner in enumerate(learners)
    )
    Seat.objects.bulk_create(seats)
    return klass


@transaction.atomic
def term(teacher, learners):
    """Everyone has done every exercise, half of them at the second try, and one in twenty late."""
    klass, count, chance = new_class(teacher, learners), 0, random.Random(1)
    due = timezone.now() - timedelta(days=1)
    for lesson in installed().lessons.values():
        if count >= EXERCISES:
            break
        edition = Edition.of(lesson, {}, None)
        assignment = Assignment.objects.create(klass=klass, edition=edition, due=due, late_credit=50)
        for exercise in lesson.exercises:
            question, count = exercise.question(), count + 1
            right = question.solution, question.grade(question.solution)
            work = [
                (0, due + timedelta(hours=1 if chance.random() < 0.05 else -1), [right] * chance.choice((1, 2)))
                for _learner in learners
            ]
            store(assignment, exercise, learners, work, chance.random)
    return klass, count


@transaction.atomic
def faulty(teacher, learners, lesson):
    """An older edition of a lesson. Each student has a variant and a text of their own, right or a known mistake."""
    name = next(each.id for each in reversed(lesson.exercises) if each.type == "yaml")
    file = f"{name.partition('/')[2]}.yaml"
    older = read_unit(Folder(lesson.id, {**lesson.folder.files, file: lesson.folder.files[file] + "# Older.\n"}))
    assignment = Assignment.objects.create(klass=new_class(teacher, learners), edition=Edition.of(older, {}, None))
    exercise, work = next(each for each in older.exercises if each.id == name), []
    for seed in range(1, STUDENTS + 1):
        question = exercise.question(seed)
        models = [question.solution, *(mistake.answer for mistake in question.mistakes)]
        files = {file: f"{text}# {seed}\n" for file, text in models[seed % len(models)].files.items()}
        work.append((seed, timezone.now(), [(Answer(files), results.scored(0))]))
    store(assignment, exercise, learners, work, lambda: 0)
    return assignment, installed().exercises[name]


def store(assignment, exercise, learners, work, score):
    """`work` has a seed, a time, and answers with their results, for each learner."""
    snapshot, tasks, submissions, grades = Snapshot.of(exercise), [], [], []
    for learner, (seed, when, answers) in zip(learners, work, strict=True):
        variant = {"snapshot": snapshot, "seed": seed, "values": exercise.variant(seed).values, "created": when}
        tasks.append(
            Task(
                learner=learner,
                assignment=assignment,
                scope=assignment.scope,
                name=exercise.id,
                updated=when,
                **variant,
            )
        )
        for number, (answer, result) in enumerate(answers, 1):
            submissions.append(Submission(task=tasks[-1], number=number, document=results.dump(answer), **variant))
            judged = {"snapshot": snapshot, "score": round(score(), 2), "document": results.dump(result)}
            grades.append(Grade(submission=submissions[-1], reason="grading", **judged))
    for rows in (tasks, submissions, grades):
        type(rows[0]).objects.bulk_create(rows)


def regrade(visitor, assignment):
    """From the first click to the record, asking for progress as the page does."""
    start = reverse("grades:regrades", args=[assignment.klass_id, assignment.pk])
    preview = visitor.post(start, {}, expect=302).headers["Location"]
    while b"<progress" in gzip.decompress(visitor.get(preview).body):
        time.sleep(1)
    visitor.post(preview, {}, expect=302)
    visitor.get(preview)
