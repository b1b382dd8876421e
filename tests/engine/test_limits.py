import pytest

from kschool.engine.limits import Limit, LimitExceeded, budget, spend
from kschool.engine.manifests import read
from kschool.engine.simulation import MOST_PROBLEMS, Simulation
from kschool.engine.steps import Apply
from tests.builders import deployment, manifest, node, text


def test_inner_work_counts_against_the_outer_budget():
    with budget(100) as outer:
        with pytest.raises(LimitExceeded), budget(10):
            spend(11)
        assert outer.left == 89


def test_an_inner_budget_cannot_outgrow_the_outer():
    with pytest.raises(LimitExceeded), budget(10), budget(100):
        spend(11)


def test_too_many_pods_are_refused_by_name():
    with pytest.raises(LimitExceeded) as refusal:
        Simulation(text(node("a"))).run(Apply(text(deployment("web", 2_000_000_000))))

    assert refusal.value.limit is Limit.PODS


def test_the_same_scenario_costs_the_same_work():
    def cost():
        with budget() as allowed:
            Simulation(text(node("a"), node("b"))).run(Apply(text(deployment("web", 20))))
        return Limit.WORK.value - allowed.left

    assert cost() == cost() > 0


def test_a_text_costs_the_same_work_when_it_is_read_again():
    def cost():
        with budget() as allowed:
            read(text(node("never-read-before")))
        return Limit.WORK.value - allowed.left

    assert cost() == cost() > 0


def test_a_file_of_very_many_problems_keeps_its_errors():
    notes = text(*(manifest("Job", f"job-{number}", "batch/v1") for number in range(2 * MOST_PROBLEMS)))

    outcome = Simulation().run(Apply(f"{notes}---\nkind: ["))

    assert (outcome.ok, len(outcome.problems), outcome.problems[0].severity) == (False, MOST_PROBLEMS, "error")
