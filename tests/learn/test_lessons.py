import re

import pytest
from django.contrib.sessions.models import Session

from kschool.accounts.models import Learner
from kschool.course.catalog import Course, folders_of
from kschool.course.questions.write_yaml import WriteYaml
from kschool.learn import views
from kschool.learn.models import Snapshot, Submission, Task
from tests.learn.extras import LESSON, QUIZ, Visitor

MUST, CLOSE, GUESS, STAGES, TICK, CONVERT = (
    f"{LESSON}{name}/" for name in ("must", "close", "guess", "stages", "tick", "convert")
)
RIGHT = "nodeSelector: {teacher: wang}"


def edit_course(monkeypatch, course, old, new):
    files = course.lessons["90-extras"].folder.files
    edited = Course(folders_of({f"90-extras/{name}": text.replace(old, new) for name, text in files.items()}))
    monkeypatch.setattr(views, "installed", lambda: edited)


def test_looking_at_every_page_stores_nothing_and_shows_no_secret(visitor, extras):
    urls = ["/", "/?teacher=3", "/lessons/", "/glossary/", *(f"{QUIZ}{place}/" for place in (*"12345", "summary"))]
    for url in urls + [f"{LESSON}{screen.id}/" for screen in extras.lessons["90-extras"].screens]:
        assert "SECRET" not in visitor.read(url)
    visitor.bench(MUST).post()
    visitor.client.post(CONVERT, {"selection": "pod=default/web"})

    assert not any(model.objects.exists() for model in (Learner, Session, Task, Snapshot))


def test_each_visitor_has_a_variant_of_their_own_which_saving_keeps(visitor):
    seen = visitor.version(MUST)
    visitor.fill(MUST, RIGHT)

    assert visitor.version(MUST) == seen != Visitor().version(MUST)
    assert str(Task.objects.get().seed) not in visitor.read(MUST)


def test_the_home_page_leads_to_an_editor_and_its_example_runs_the_engine(visitor):
    assert f'id="first-edit" href="{MUST}"' in visitor.read("/")
    verdicts = [re.search('id="figure-verdict".*', visitor.read(f"/?teacher={index}"))[0] for index in (1, 3)]
    assert "room-2" in verdicts[0]
    assert "Pending" in verdicts[1]


def test_goals_tick_in_the_answer_to_an_edit_and_hold_while_the_text_is_broken(visitor):
    assert visitor.bench(MUST).html.count("is-met") == 0
    assert visitor.fill(MUST, RIGHT).html.count('<li class="is-met"') == 2
    assert visitor.fill(MUST, "nodeSelector: {teach").html.count('<li class="is-met"') == 2
    assert "Against the rules" in visitor.fill(MUST, "nodeName: room-1").text


def test_an_answer_is_judged_once_however_it_is_laid_out_and_again_when_its_meaning_changes(visitor, monkeypatch):
    judged, evaluate = [], WriteYaml.evaluate
    visitor.fill(MUST, RIGHT)
    monkeypatch.setattr(WriteYaml, "evaluate", lambda *given, **more: judged.append(1) or evaluate(*given, **more))

    assert visitor.fill(MUST, "nodeSelector: { teacher: 'wang' }  # Hers").html.count('<li class="is-met"') == 2
    assert not judged
    assert visitor.fill(MUST, "nodeSelector: {teacher: nobody-at-all}").html.count('<li class="is-met"') == 1
    assert judged


def test_a_broken_rule_is_told_in_each_readers_language(visitor):
    english = visitor.fill(MUST, "nodeName: room-1").text
    visitor.client.cookies["kschool_language"] = "zh-hans"

    assert "you may" in english
    assert "you may" not in visitor.fill(MUST, "nodeName: room-1  # Again").text


def test_a_pass_earns_the_reason_and_the_solution_and_moves_the_bookmark(visitor):
    visitor.fill(MUST, RIGHT)
    assert visitor.client.get(LESSON).url == MUST
    shown = visitor.check(MUST)

    assert "SECRET-WHY" in shown
    assert "SECRET-SOLUTION" in shown
    assert "SECRET-HINT" not in shown
    assert visitor.client.get(LESSON).url == CLOSE
    assert "1 of 5 exercises passed" in visitor.read("/lessons/")


def test_a_missed_what_if_earns_part_and_is_shown_on_the_board_to_its_owner_alone(visitor):
    wish = "{weight: 100, preference: {matchExpressions: [{key: teacher, operator: In, values: [wang]}]}}"
    visitor.fill(MUST, f"affinity: {{nodeAffinity: {{preferredDuringSchedulingIgnoredDuringExecution: [{wish}]}}}}")
    shown = visitor.check(MUST)

    assert "Partly right · 50%" in shown
    assert "SECRET" not in shown
    show_me = MUST + re.search(r'href="(\?show=[^"]*)"', shown)[1]
    assert "kubectl cordon" in visitor.read(show_me)
    assert Visitor().client.get(show_me).status_code == 404
    assert visitor.client.get(f"{MUST}?show=1&goal=1").status_code == 404


@pytest.mark.parametrize("text", ["nodeSelector: {teach", "#" + "x" * 300_000], ids=["unparsable", "too large"])
def test_what_cannot_be_read_costs_no_attempt(visitor, text):
    visitor.fill(MUST, text)

    assert "did not use an attempt" in visitor.check(MUST)
    assert not Submission.objects.exists()


def test_a_double_check_counts_once(visitor):
    visitor.check(MUST)
    visitor.check(MUST)

    assert Submission.objects.count() == 1


def test_hints_open_one_at_a_time_even_on_a_double_click(visitor):
    for _click in range(2):
        visitor.do(MUST, "hint", number=1)

    assert re.findall(r"SECRET-\w+-\d", visitor.read(MUST)) == ["SECRET-HINT-1"]


def test_a_kubectl_answer_is_the_steps_after_the_setup(visitor):
    visitor.bench(CLOSE).run("kubectl cordon room-2")

    assert "SECRET-WHY" in visitor.check(CLOSE)
    assert [step.line for step in Submission.objects.get().answer.steps] == ["kubectl cordon room-2"]


def test_a_prediction_shows_the_setup_but_no_outcome_until_it_is_answered(visitor):
    seated = 'data-address="default/web"'
    bench = visitor.bench(GUESS)
    bench.post(at=9, selection="pod=default/web")
    assert "teacher" in bench.text
    assert seated not in bench.html
    assert visitor.client.get(f"{GUESS}?show=1").status_code == 404

    assert "Not quite" in visitor.check(GUESS, "room-1")
    assert seated not in visitor.read(GUESS)
    assert seated in visitor.read(f"{GUESS}?show=1")
    assert seated in visitor.check(GUESS, "room-2")


def test_picks_are_saved_as_they_are_made(visitor):
    order = [visitor.option(STAGES, name) for name in ("Bind", "Filter", "Score")]
    visitor.do(STAGES, "save", picked=order)

    assert re.findall(r'name="picked" value="(\w+)"', visitor.read(STAGES)) == order


@pytest.mark.parametrize("picked", [(), ("nonsense",), ("\x00<script>",), ("1",) * 3])
def test_a_pick_that_is_no_answer_is_not_graded(visitor, picked):
    assert "Choose an answer first" in visitor.check(STAGES, *picked)
    assert len(set(re.findall(r'name="picked" value="(\w+)"', visitor.read(STAGES)))) == 3


def test_an_edit_to_the_lesson_never_changes_work_in_progress(visitor, extras, monkeypatch):
    visitor.fill(MUST, RIGHT)
    edit_course(monkeypatch, extras, "teacher=wang", "teacher=li")

    assert "That’s right" in visitor.check(MUST)
    newcomer = Visitor()
    newcomer.fill(MUST, RIGHT)
    assert "That’s right" not in newcomer.check(MUST)


def test_a_pick_on_a_page_of_an_older_version_is_refused(visitor, extras, monkeypatch):
    version = visitor.version(TICK)
    edit_course(monkeypatch, extras, "NodePorts", "NodeAffinity")

    assert visitor.client.post(TICK, {"do": "check", "version": version, "picked": "1"}).status_code == 422


def test_a_faulty_exercise_names_its_fault(visitor, extras, monkeypatch):
    edit_course(monkeypatch, extras, "type: order", "type: odrer")
    response = visitor.client.get(STAGES)

    assert response.status_code == 422
    assert b"line 2" in response.content


def test_the_converter_converts_reports_and_keeps_the_text(visitor):
    assert "depends_on" in re.search(r'class="report".*?</ul>', visitor.read(CONVERT), re.DOTALL)[0]
    parts = visitor.client.post(CONVERT, {"docker-compose.yml": "services: {shop: {image: nginx}}"}).json()["parts"]
    assert "Deployment" in parts["manifests"]
    assert "default/shop-" in parts["board"]

    for revision, text in enumerate(("services: [<b>", "#" * 300_000), 1):
        report = visitor.client.post(CONVERT, {"docker-compose.yml": text, "revision": revision}).json()["parts"][
            "report"
        ]
        assert "Cannot convert" in report
        assert text[:11] in visitor.read(CONVERT)


def test_an_older_tab_of_the_converter_does_not_undo_an_edit(visitor):
    edited = "services: {shop: {image: nginx}}"
    visitor.client.post(CONVERT, {"docker-compose.yml": edited, "writer": "newer", "sequence": 1})

    click = visitor.client.post(CONVERT, {"docker-compose.yml": "", "selection": "node:host-1", "writer": "older"})

    assert (click.status_code, click.json()["theirs"]["docker-compose.yml"]) == (409, edited)
    assert edited in visitor.read(CONVERT)


@pytest.mark.parametrize("url", ["/lessons/none/", f"{LESSON}none/", f"{QUIZ}6/", "/quizzes/90-extras/"])
def test_unknown_places(visitor, url):
    assert visitor.client.get(url).status_code == 404
