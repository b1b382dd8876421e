"""What a request costs, and so whether it is refused, does not depend on what the caches hold."""

import json
from contextlib import contextmanager

import pytest

from kschool.course.catalog import installed
from kschool.course.results import Answer
from kschool.engine.caching import Cache, clear_caches, memoize
from kschool.engine.limits import Limit, LimitExceeded, budget, spend
from kschool.site import offload
from tests.builders import deployment, node, pod, taint, text
from tests.workbench.pages import Page

ON_SSD = text(deployment("web", 3, nodeSelector={"disk": "ssd"}), pod("huge", cpu="900"))


def cost(function):
    with budget() as allowed:
        function()
    return Limit.WORK.value - allowed.left


@pytest.fixture
def costs(monkeypatch):
    """The cost of each job that the views run."""
    found = []

    @contextmanager
    def noting(**limits):
        with budget(**limits) as allowed:
            yield allowed
        found.append(Limit.WORK.value - allowed.left)

    monkeypatch.setattr(offload, "INLINE_UNITS", Limit.WORK.value)
    monkeypatch.setattr(offload, "budget", noting)
    return found


@pytest.mark.parametrize("lesson", installed().lessons.values(), ids=lambda lesson: lesson.id)
def test_grading_costs_the_same_cold_and_warm(lesson):
    for exercise in lesson.exercises:
        for answer in (exercise.question().solution, Answer()):

            def grade(exercise=exercise, answer=answer):
                exercise.question().grade(answer)

            after_other_work = cost(grade)
            clear_caches()
            assert cost(grade) == cost(grade) == after_other_work > 0, exercise.id


@pytest.mark.django_db
def test_each_action_on_the_workbench_costs_the_same_cold_and_warm(costs):
    def session(prepare):
        costs.clear()
        page = Page()
        for act in (
            lambda: page.edit(ON_SSD),
            lambda: page.run("kubectl taint nodes --all closed:NoSchedule"),
            lambda: page.run("kubectl run late --image=nginx"),
            lambda: page.run("kubectl describe pods"),
            lambda: page.edit(text(pod("web", cpu="100m", tolerations=[{"operator": "Exists"}]))),
            lambda: page.edit("kind: ["),
            lambda: page.post("undo"),
            page.post,
        ):
            prepare()
            assert act().status_code == 200
        return list(costs)

    cold = session(clear_caches)

    assert len(cold) > 8
    assert session(lambda: None) == session(lambda: None) == cold


@pytest.mark.parametrize("explain", [True, False])
def test_the_api_costs_the_same_cold_and_warm(client, costs, explain):
    cluster = text(node("a", {"disk": "ssd"}), node("b", {"disk": "ssd"}), node("c", taints=[taint("x")]), pod("old"))
    body = json.dumps({"cluster": cluster, "steps": [{"apply": ON_SSD}, {"kubectl": "get pods"}], "explain": explain})
    clear_caches()

    for _time in range(2):
        assert client.post("/api/v1/simulate", body, content_type="application/json").status_code == 200

    assert costs[0] == costs[1] > 0


def test_a_refusal_is_the_same_cold_and_warm():
    @memoize(10_000)
    def costly():
        for _step in range(10):
            spend(10)

    def refused():
        with pytest.raises(LimitExceeded), budget(55):
            costly()

    cold = cost(refused)
    costly()

    assert cost(refused) == cold == 56


def test_a_cached_result_is_charged_once_in_a_request_and_takes_no_effort():
    costly = memoize(10_000)(lambda: spend(100))
    costly()

    with budget(150, effort=0) as allowed:
        costly()
        costly()

    assert allowed.left == 50


def test_a_result_that_made_do_with_less_is_not_cached():
    @memoize(10_000)
    def thorough():
        try:
            spend(100)
        except LimitExceeded:
            return False
        return True

    with pytest.raises(LimitExceeded), budget(effort=50):
        thorough()

    assert thorough()


def test_a_cache_keeps_the_most_recently_used_values_that_fit_its_bytes():
    cache = Cache(100)
    cache.set("a", "A", 40)
    cache.set("b", "B", 40)
    cache.get("a")
    cache.set("c", "C", 40)
    cache.set("huge", "H", 101)

    assert [cache.get(key) for key in ("a", "b", "c", "huge")] == ["A", None, "C", None]
