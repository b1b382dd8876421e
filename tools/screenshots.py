"""Renews docs/images. Run `uv run --with pillow pytest tools/screenshots.py`, and look at each picture.

The students are the characters of the lessons.
"""

# ruff: noqa: F811

import io
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

import pytest
from django.utils import timezone
from PIL import Image
from playwright.sync_api import expect

from kschool.course.catalog import installed
from kschool.learn import tasks
from tests.browser import studio, workbench
from tests.browser.conftest import browser, console_errors, device, new_page  # noqa: F401
from tests.browser.lessons import typed
from tests.browser.pages import press
from tests.classes.school import School

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SEED = 0
LESSONS = ("01-first-seat", "02-labels", "03-node-name")
SOLVED = {"Zhang San": (6, 7, 4), "Li Si": (5, 5, 2), "Xiao Ming": (4, 3, 0), "Xiao Hong": (6, 0, 7), "王五": (2, 6, 1)}
"""Each student solves so many exercises of each lesson."""
ROSTER = "Cloud Computing\n学号,姓名\n00241,Zhang San\n00242,Li Si\n00243,小明\n00246,赵六\n00247,孙七\nTotal 5\n"
POD = """\
apiVersion: v1
kind: Pod
metadata:
  name: li-si
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 1
        preference:
          matchExpressions:
          - {key: disk, operator: In, values: [ssd]}
  containers:
  - name: main
    image: nginx:1.27
    resources:
      requests: {cpu: 500m, memory: 512Mi}
"""


@pytest.fixture(autouse=True)
def _known_seed(monkeypatch):
    monkeypatch.setattr(tasks, "secret_seed", lambda *_: SEED)


@pytest.fixture
def school(transactional_db):
    school = School("Cloud Computing")
    school.instructor.post("/account/", name="Teacher Wang")
    return school


def window(width, height):
    return {"viewport": {"width": width, "height": height}, "reduced_motion": "reduce"}


def keep(page, name, part=None):
    """A part is cut out with a margin. With 256 colours, the file is a third of the size."""
    options = {}
    if part:
        box = page.locator(part).bounding_box()
        clip = {"x": box["x"] - 12, "y": box["y"] - 8, "width": box["width"] + 24, "height": box["height"] + 16}
        options = {"clip": clip, "full_page": True}
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled", **options))).convert("RGB")
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


def day(number):
    """Returns 17:00 in the class's time zone, so many days from now."""
    return timezone.now().replace(hour=9, minute=0, second=0, microsecond=0) + timedelta(days=number)


@contextmanager
def days_ago(number):
    now = timezone.now
    with patch.object(timezone, "now", lambda: now() - timedelta(days=number)):
        yield


def solve(student, assignment, exercises):
    for exercise in exercises:
        url = f"{assignment.get_absolute_url()}lesson/{exercise.id.partition('/')[2]}/"
        solution = exercise.question(SEED).solution
        for name, text in solution.files.items():
            student.bench(url).edit(text, name)
        for step in solution.steps:
            student.bench(url).run(typed(step))
        student.check(url, *solution.picked)


def enrol(school):
    students = {}
    for number, name in enumerate(SOLVED, 241):
        students[name] = school.student(f"student{number}", name=name)
        school.klass.seats.filter(user=students[name].user).update(student_id=f"{number:05}")
    return students


def test_figure(new_page):
    page = new_page(**window(1440, 724))
    page.goto("/lessons/05-would-like/weights/")
    keep(page, "figure")


def test_workbench(new_page):
    page = new_page(**window(1360, 1020))
    page.goto("/playground/")
    workbench.run(page, "kubectl taint node node2 noise=snoring:NoSchedule")
    workbench.run(page, "kubectl get nodes -L disk")
    workbench.write(page, POD)
    workbench.saved(page)
    expect(workbench.pod_at(page, "node1", "li-si")).to_be_visible()
    workbench.editor(page).press("Control+Home")
    keep(page, "workbench")


def test_studio(school, device):
    page = device(school.instructor, **window(1440, 1000))
    studio.start(page, "Week 3: node affinity")
    page.wait_for_load_state("networkidle")
    keep(page, "studio")


def test_roster(school, device):
    enrol(school)
    page = device(school.instructor, **window(900, 700))
    page.goto(f"{school.url}students/roster/")
    page.locator("[type=file]").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": ROSTER.encode()})
    press(page, "Preview")
    keep(page, "roster", ".class-column")


def test_quiz(school, device):
    quiz, student = installed().quizzes["quiz-1"], school.student("li-si")
    page = device(student, **window(1360, 480))
    with patch.object(type(quiz), "draw", lambda *_, **_keywords: list(quiz.exercises)[:9]):
        attempt = student.start(school.assign("quiz-1"))
    page.goto(student.question(attempt, "three-nodes"))
    page.locator("label:has([name=picked])").first.click()
    expect(page.locator("#navigation .answered")).to_have_count(1)
    keep(page, "quiz")


def test_assignments_and_marks(school, device):
    students, dues = enrol(school), (day(-9), day(-2), day(5))
    assigned = [school.assign(name, due=due, late_credit=50) for name, due in zip(LESSONS, dues, strict=True)]
    school.assign("quiz-1", opens=day(7), due=day(8))
    for name, counts in SOLVED.items():
        for lesson, assignment, count in zip(LESSONS, assigned, counts, strict=True):
            exercises = installed().lessons[lesson].exercises[:count]
            in_time = 2 if name == "Xiao Ming" else count
            with days_ago(10):
                solve(students[name], assignment, exercises[:in_time])
            solve(students[name], assignment, exercises[in_time:])
    workings = f"{school.url}grades/{assigned[0].pk}/{students['Xiao Ming'].seat.pk}/"
    override = f"{workings}override/?exercise={LESSONS[0]}/which-check&attempt=0"
    school.instructor.post(override, points="1", comment="Explained it correctly in class.")

    page = device(school.instructor, **window(1000, 520))
    page.goto(school.url)
    keep(page, "assignments")
    page.goto(f"{school.url}grades/")
    keep(page, "gradebook", ".book")
    page.goto(workings)
    keep(page, "workings", ".workings")
