import json
import pickle

import pytest
from django.utils import translation

from kschool.course.questions.base import View
from kschool.course.results import Answer, Result, dump, load
from kschool.engine.limits import LimitExceeded
from kschool.engine.steps import Apply, Command, Edit, Wait
from tests.course.examples import RIGHT, deployment, exercise, files, on_ssd, pod, text, written

ONLY_SELECTS = {"answer": written(pod(nodeSelector={"disk": "ssd"})), "say": "The taint."}


def requiring(value):
    terms = [{"matchExpressions": [{"key": "disk", "operator": "In", "values": [value]}]}]
    return {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": terms}}}


def test_any_right_yaml_passes():
    result = on_ssd().question().grade(files(pod(affinity=requiring("ssd"), tolerations=RIGHT["tolerations"])))

    assert (result.status, result.score, [str(each) for each in result.feedback]) == ("passed", 1, ["Why"])


def test_goals_that_come_free_earn_nothing_but_cost_their_points_if_missed():
    question = on_ssd().question()
    wish = {"weight": 100, "preference": {"matchExpressions": [{"key": "disk", "operator": "Exists"}]}}
    soft = {"nodeAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": [wish]}}

    assert question.grade(files(pod())).score == 0
    assert question.grade(files(pod(nodeSelector={"disk": "ssd"}))).score == 0
    assert question.grade(files(pod(affinity=soft, tolerations=RIGHT["tolerations"]))).score == 3 / 4


def test_a_mistake_is_known_however_it_is_written():
    question = on_ssd(mistakes={"only-selects": ONLY_SELECTS}).question()

    assert question.grade(files(pod(affinity=requiring("ssd")))).mistake == "only-selects"
    assert question.grade(files(pod(affinity=requiring("hdd"), tolerations=RIGHT["tolerations"]))).mistake == ""


def test_yaml_that_does_not_parse_costs_no_attempt_but_a_refused_manifest_does():
    question = on_ssd().question()

    unparsed = question.grade(Answer({"app.yaml": text(pod(**RIGHT)) + "---\na: [\n"}))
    refused = question.grade(files(pod(**RIGHT, tolerashuns=[])))

    assert (unparsed.costs_attempt, unparsed.problems[0].file) == (False, "app.yaml")
    assert (refused.costs_attempt, refused.score, refused.problems[0].line > 1) == (True, 0, True)


def test_files_that_the_exercise_does_not_have_are_ignored():
    config = "{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: [{plugins: %s}]}"
    no_taints = config % "{multiPoint: {disabled: [{name: TaintToleration}]}}"
    answer = Answer(files(pod(nodeSelector={"disk": "ssd"})).files | {"scheduler.yaml": no_taints})

    assert not on_ssd().question().grade(answer).passed
    assert on_ssd(files={"app.yaml": text(pod()), "scheduler.yaml": ""}).question().grade(answer).passed


def test_a_running_starter_is_rolled_over():
    fields = {"nodes": {"a": {}}, **written(deployment(replicas=1)), "running": True, "may": "images", "solution": {}}
    question = exercise("yaml", **fields, goals=[{"rolled_out": "web", "image": "httpd"}]).question()

    assert not question.view.live
    assert not question.grade(question.starter).passed
    assert question.grade(Answer({"app.yaml": question.files["app.yaml"].replace("nginx", "httpd")})).passed


def test_an_oversized_answer_is_refused():
    with pytest.raises(LimitExceeded):
        on_ssd().question().grade(Answer({"app.yaml": "#" * 300_000}))


def test_live_ticks_follow_the_board_and_its_what_ifs():
    question = on_ssd().question()
    answers = (question.starter, files(pod(nodeSelector={"disk": "ssd"})), question.solution)

    ticks = [tuple(goal.met for goal in question.grade(answer, explore=False).goals) for answer in answers]

    assert ticks == [(False, False, True), (False, True, True), (True, True, True)]


def test_answers_results_and_views_survive_json():
    question = on_ssd().question()
    answer = Answer({"a": "b"}, (Apply("x", "f"), Edit("x", "f"), Command("k", {"f": "x"}), Wait(3)), ("1",))

    for kind, item in ((Answer, answer), (Result, question.grade(question.starter)), (View, question.view)):
        assert load(kind, json.loads(json.dumps(dump(item)))) == item == pickle.loads(pickle.dumps(item))
    with pytest.raises(ValueError, match="step"):
        load(Answer, {"steps": [{"step": "exec"}]})


def test_a_result_reads_in_either_language():
    instead = on_ssd().question().grade(files(pod())).goals[0].instead

    with translation.override("zh-hans"):
        assert str(instead) == "`web` 运行在 `a` 上。"
    with translation.override("en"):
        assert str(instead) == "`web` is running on `a`."


def test_the_view_and_a_failed_result_hold_no_secret():
    solution = {"files": {"app.yaml": text(pod(**RIGHT)) + "# SECRET\n"}}
    mistakes = {"SECRET": ONLY_SELECTS | {"say": "SECRET"}}
    question = on_ssd(why="SECRET", hints=["SECRET"], solution=solution, mistakes=mistakes).question()

    assert "SECRET" not in json.dumps([dump(question.view), dump(question.grade(question.starter))])


def test_doing_nothing_about_a_refused_starter_earns_nothing():
    question = on_ssd(files={"app.yaml": text(pod("Web"))}).question()

    result = question.grade(files())

    assert (result.goals[2].met, result.score) == (True, 0)
