import pytest

from kschool.course.reading import Fault
from kschool.course.results import Answer
from tests.course.examples import deployment, exercise, pod, written

SCENE = {
    "nodes": {"a": {}, "b": {}, "busy": {}, "shut": {"taints": "x:NoSchedule"}},
    "pods": {"old": {"node": "busy", "cpu": 2, "memory": "4Gi"}},
    **written(pod()),
    "pod": "web",
}
OPTIONS = [{"right": "R1"}, {"right": "R2"}, {"wrong": "W1", "why": "Not W1"}, {"wrong": "W2", "why": "Not W2"}]
ITEMS = [{"item": name, "why": f"About {name}"} for name in "ABCD"]


def pick(question, *texts):
    ids = {str(option.text): option.id for option in question.view.options}
    return question.grade(Answer(picked=tuple(ids.get(text, text) for text in texts)))


def test_any_tied_node_is_a_right_prediction_and_a_wrong_one_is_explained():
    question = exercise("predict", **SCENE, expect=["a", "b"]).question()

    results = {node: pick(question, node) for node in ("a", "b", "busy", "shut", "(pending)")}

    assert [node for node, result in results.items() if result.passed] == ["a", "b"]
    assert "x:NoSchedule" in str(results["shut"].feedback[0])
    assert not pick(question, "a", "busy").costs_attempt
    assert not pick(question, "nowhere").costs_attempt


@pytest.mark.parametrize(("node", "plugin"), [("shut", "TaintToleration"), ("busy", "NodeResourcesFit")])
def test_the_decider_is_the_filter_or_score_that_cost_the_node(node, plugin):
    question = exercise("decider", **SCENE, node=node, expect=plugin).question()

    results = {option.id: pick(question, option.id) for option in question.view.options}

    assert [name for name, result in results.items() if result.passed] == [plugin]
    assert all(name in str(result.feedback[0]) for name, result in results.items() if name != plugin)


def test_of_two_filters_that_a_node_fails_the_first_decides_and_offering_both_is_a_fault():
    scene = SCENE | {"nodes": SCENE["nodes"] | {"shut": {"taints": "x:NoSchedule", "cpu": "100m"}}, "node": "shut"}
    question = exercise("decider", **scene, expect="TaintToleration").question()

    assert pick(question, "TaintToleration").passed
    assert "an earlier filter" in str(pick(question, "NodeResourcesFit").feedback[0])
    assert ["`NodeResourcesFit` also rules out" in fault.message for fault in question.faults()] == [True]


def test_the_newest_replica_may_be_on_either_node_if_the_first_had_a_tie():
    scene = {"nodes": {"a": {}, "b": {}}, **written(deployment(replicas=2)), "pod": "web"}

    assert exercise("predict", **scene, expect=["a", "b"]).question().right == {"a", "b"}


@pytest.mark.parametrize(
    ("picked", "score"), [(["R1", "R2"], 1), (["R1"], 0.5), (["R1", "R2", "W1"], 0.5), (["R1", "R2", "W1", "W2"], 0)]
)
def test_multiple_choice_gives_nothing_for_ticking_all(picked, score):
    assert pick(exercise("multiple", options=OPTIONS).question(7), *picked).score == score


def test_a_single_choice_says_why_it_is_wrong_and_takes_one_answer():
    question = exercise("choice", options=OPTIONS[1:]).question(7)

    assert [str(each) for each in pick(question, "W2").feedback] == ["Not W2"]
    assert pick(question, "R2").passed
    assert pick(question, "R2", "W1").status == "unreadable"


def test_the_place_of_the_right_option_depends_on_the_seed():
    choice = exercise("choice", options=OPTIONS[1:])

    assert {choice.question(seed).solution.picked for seed in range(20)} == {("1",), ("2",), ("3",)}


def test_an_order_left_as_shown_earns_nothing():
    for seed in range(20):
        question = exercise("order", items=ITEMS).question(seed)

        assert question.grade(Answer(picked=tuple(option.id for option in question.view.options))).score == 0


def test_an_order_earns_credit_by_pairs():
    question = exercise("order", items=ITEMS).question(3)

    assert pick(question, *"ABCD").passed
    assert pick(question, *"BACD").score == pytest.approx(2 / 3, abs=1e-3)
    assert str(pick(question, *"BACD").feedback[1]) == "About B"
    assert not pick(question, *"AABC").costs_attempt


def test_a_prediction_about_no_pod_is_a_fault():
    with pytest.raises(Fault, match="Name the pod"):
        exercise("predict", **SCENE | {"pod": []}, expect="a").question()
