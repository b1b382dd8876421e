"""The hands-on exam, taken without an account."""

import html
import re
from datetime import timedelta
from string import Template

import pytest
from django.db.models import F
from django.template.loader import render_to_string

from kschool.learn.models import Submission, Task
from tests.classes.school import School
from tests.learn.extras import Visitor

pytestmark = pytest.mark.usefixtures("db")
EXAM = "/quizzes/hands-on/"


def started():
    visitor = Visitor()
    visitor.read(EXAM)
    visitor.client.post(f"{EXAM}again/")
    return visitor


def task_called(name):
    task = Task.objects.filter(name=f"hands-on/{name}").latest("pk")
    return task, f"{EXAM}{task.position}/"


def test_no_task_is_shown_or_stored_before_the_clock_starts():
    visitor = Visitor()

    assert "Start the clock" in visitor.read(f"{EXAM}1/")
    assert visitor.client.post(f"{EXAM}summary/").status_code >= 400
    assert not Task.objects.exists()


def test_a_second_press_does_not_start_the_clock_again():
    started().client.post(f"{EXAM}again/")

    assert Task.objects.count() == 8


def test_no_route_leads_to_the_board_before_the_review():
    visitor = started()
    task, url = task_called("gpu-training")
    bench = visitor.bench(url)
    assert '<div id="board"></div>' in bench.html
    assert (bench.texts, "is-open" in bench.html, "Rule builder" in bench.html) == ({}, False, False)

    pod = re.search(r"pod/(\S+)", bench.run("k get pods -A -o name") and bench.text)[1]
    about = {"pod": f"{task.values['ns']}/{pod}", "index": 0, "node": "worker-1", "name": "a.yaml"}
    bench.post("add", name="a.yaml")
    for action in ("fix", "pick", "what_if", "rules", "mode"):
        bench.post(action, selection="ask=menu", **about)
        assert bench.state["refused"], action
        assert not re.search('id="(board|why|goals)"', bench.html)
    assert visitor.client.get(f"{url}?show=1").status_code == 404
    assert visitor.client.get("/api/v1/exercises/hands-on/gpu-training").status_code == 404

    visitor.client.post(f"{EXAM}summary/")
    assert '<div id="board"></div>' not in visitor.read(url)
    assert "A model solution" in visitor.read(url)


def test_habits_carry_between_tasks_and_count_in_the_grade_when_time_is_up():
    visitor = started()
    task, url = task_called("checkout-first")
    values, other = task.values, visitor.bench(task_called("every-node")[1])
    bench = visitor.bench(url)
    bench.run(f"k config set-context --current --namespace={values['ns']}")
    other.run(f"alias pc='k create priorityclass'; export class={values['class']}")
    bench.run(f"pc $class --value={values['value.below']}")
    bench.run(f'k patch deploy {values["app"]} -p "spec: {{template: {{spec: {{priorityClassName: $class}}}}}}"')
    other.run("unalias pc; unset class; k config get-contexts")
    assert values["ns"] not in other.text
    assert 0 < visitor.client.get(f"{EXAM}?clock").json()["left"] <= 3_600_000

    Task.objects.update(created=F("created") - timedelta(hours=1))
    bench.post("undo")

    assert visitor.client.get(f"{EXAM}?clock").json()["running"] is None
    assert task_called("checkout-first")[0].score == 1
    assert "1 of 8 points" in visitor.read(f"{EXAM}summary/")
    written = render_to_string("learn/parts/steps.html", {"steps": Submission.objects.get().answer.steps})
    assert f"# alias pc='k create priorityclass'; class={values['class']}; --namespace=" in html.unescape(written)


def test_an_assigned_exam_has_a_clock_and_no_board_even_with_live_feedback():
    school = School()
    student = school.student()
    attempt = student.start(school.assign("hands-on", feedback=True))
    student.bench(f"{attempt}1/").run("export greeting=carried-over")
    bench = student.bench(f"{attempt}2/")

    assert '<div id="board"></div>' in bench.html
    assert re.search(r'data-left="3\d{6}"', bench.html)
    assert "is-open" not in bench.html
    bench.run("echo $greeting")
    assert "carried-over" in bench.text


TOLERATION = "      tolerations: [{key: nvidia.com/gpu, operator: Exists}]\n"
SPREAD = """      topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule,
         labelSelector: {matchLabels: {app: $app}}}
"""
WAYS = {
    "gpu-training": ("k edit deploy $app", "      containers:\n", TOLERATION + "      containers:\n"),
    "across-zones": (
        "k create deploy $app --image=nginx:1.28 --replicas=4 --dry-run=client -o yaml > d.yaml",
        "      containers:\n",
        SPREAD + "      containers:\n",
    ),
}


@pytest.mark.parametrize(("name", "way"), WAYS.items(), ids=list(WAYS))
def test_a_task_is_solved_in_the_editor(name, way):
    visitor = started()
    task, url = task_called(name)
    command, old, new = (Template(each).substitute(task.values) for each in way)
    bench = visitor.bench(url)
    bench.run(f"k config set-context --current --namespace={task.values['ns']}")
    bench.run(command)
    tab = bench.state["opened"]
    bench.edit(bench.state["texts"][tab].replace(old, new), tab)
    bench.post("apply", name=tab)
    visitor.client.post(f"{EXAM}summary/")

    assert task_called(name)[0].score == 1
