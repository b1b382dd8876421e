import re

import pytest

from kschool.course.figures import Figure
from kschool.course.prose import render_inline
from kschool.learn.figures.drawing import draw
from kschool.workbench.models import Work
from tests.figures.course import LESSON, course  # noqa: F401
from tests.learn.extras import Visitor

pytestmark = pytest.mark.usefixtures("course")
FIGURES = "/figures/91-figures/"


@pytest.fixture
def visitor(db):
    return Visitor()


def test_a_control_takes_no_query_and_sets_no_cookie(admin_client, django_assert_num_queries):
    with django_assert_num_queries(0):
        response = admin_client.get(f"{FIGURES}switches/?tolerant=0&tolerant=1&cpu=1")
    assert "She moves in with 3000m." in response.text
    assert not response.cookies


def test_a_position_that_does_not_exist_shows_the_start(visitor):
    assert visitor.read(f"{FIGURES}switches/?cpu=9&effect=<b>&snoring=-1") == visitor.read(f"{FIGURES}switches/")
    assert visitor.client.get(f"{FIGURES}recap/").status_code == 404


def test_a_story_has_its_figure_in_any_position_without_scripts(visitor):
    page = visitor.read(f"{LESSON}switches/?cpu=2")
    assert "Too big." in page
    assert f'hx-get="{FIGURES}switches/"' in page
    assert "restartPolicy" not in page
    assert 'data-scenery="snoring"' in page
    assert '<span class="key">key</span>' in page


def test_a_play_shows_each_step_on_the_board(visitor):
    first, second, third, last = (visitor.read(f"{FIGURES}play/?step={step}") for step in range(4))
    assert "room-2: wang-wu. room-3: 0. Corridor (Pending): 0." in first
    assert "room-2: wang-wu. room-3: 0. Corridor (Pending): xiao-hong." in second
    assert "room-2: xiao-hong." in third
    assert "floor=<b>2</b>" in third
    assert "--overwrite" in last


def test_an_example_opens_in_the_playground_and_keeps_what_was_done_there(visitor):
    assert "https://kubernetes.io/docs/concepts/" in visitor.read(f"{LESSON}recap/")
    own = visitor.bench("/playground/")
    own.edit("# mine")
    place = visitor.client.post(f"{LESSON}recap/", {"example": ""}).url
    example = visitor.bench(place)
    example.edit(example.texts["train.yaml"] + "# changed\n", "train.yaml")

    assert visitor.client.post(f"{LESSON}recap/", {"example": ""}).url == place
    assert "# changed" in visitor.bench(place).texts["train.yaml"]
    assert visitor.bench("/playground/").texts["pod.yaml"] == "# mine"
    assert Work.objects.count() == 2


def test_the_docs_are_in_the_readers_language(visitor):
    page = visitor.client.get(f"{LESSON}recap/", headers={"Accept-Language": "zh-CN"}).text
    assert "https://kubernetes.io/zh-cn/docs/concepts/" in page


@pytest.mark.parametrize("url", ["/", "/lessons/"])
def test_a_listed_lesson_has_its_term(visitor, url):
    assert '<span class="unit-term">Taints</span>' in visitor.read(url)


def test_an_exercise_may_start_from_an_empty_file(visitor):
    url = f"{LESSON}from-nothing/"
    assert "A selector is a filter." not in visitor.check(url)
    pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: ann, labels: {run: ann}}\nspec:\n  nodeSelector: {disk: ssd}\n"
    visitor.bench(url).edit(pod + "  containers: [{name: ann, image: httpd}]\n")
    assert "A selector is a filter." in visitor.check(url)


def test_the_board_plays_a_questions_events_once_it_is_answered(visitor):
    def waits(page):
        return bool(re.search("corridor is-busy", page))

    url = f"{LESSON}which-cures/"
    assert "kubectl uncordon" not in visitor.read(url)
    visitor.check(url, visitor.option(url, "Label"))
    assert not waits(visitor.read(f"{url}?show=1"))
    assert waits(visitor.read(f"{url}?show=1&event=2"))
    assert visitor.client.get(f"{url}?show=1&event=3").status_code == 404

    page = visitor.check(url, visitor.option(url, "Uncordon"))
    assert not waits(page)
    assert "Labelling the node" in page


def test_a_dry_run_fills_an_empty_file(visitor):
    url = f"{LESSON}from-nothing/"
    visitor.bench(url).run("kubectl run ann --image=nginx --dry-run=client -o yaml > pod.yaml")
    bench = visitor.bench(url)
    assert 'id="pod:default/ann"' in bench.html
    bench.run("kubectl get nodes > other.yaml")
    assert "No files can be added here." in bench.text
    bench.edit(bench.texts["pod.yaml"].replace("\nspec:\n", "\nspec:\n  nodeSelector: {disk: ssd}\n"))
    assert "A selector is a filter." in visitor.check(url)


def test_a_lessons_own_pages_have_its_term(visitor):
    page = visitor.read(f"{LESSON}recap/")
    assert " · Taints · kschool</title>" in page
    assert '<span class="unit-term">Taints</span>' in page


def test_a_figure_shows_the_labels_of_pods_only_if_it_asks(course):  # noqa: F811
    text = course.lessons["91-figures"].figures["play"].text
    figures = [Figure(text), Figure(re.sub("(?m)^show:.*", "", text) + "show: labels\n")]
    plain, labelled = (draw(each, each.start, "school", "/", "en") for each in figures)
    assert "app=wang-wu</span>" in labelled
    assert "app=wang-wu</span>" not in plain


def test_a_flag_in_prose_does_not_break_after_its_hyphens():
    assert render_inline("`run a-b --force <c>`") == (
        '<code>run a-b <span class="unbroken">--f</span>orce &lt;c&gt;</code>'
    )


@pytest.mark.parametrize("code", ["room-1", "[ ]"])
def test_a_short_name_in_prose_stays_on_one_line(code):
    assert render_inline(f"`{code}`") == f'<code class="unbroken">{code}</code>'


def test_in_chinese_the_next_screen_and_a_figures_next_step_have_different_names(visitor):
    page = visitor.client.get(f"{LESSON}play/", headers={"Accept-Language": "zh-hans"}).text

    assert (page.count("下一步 →"), page.count("下一页 →")) == (1, 1)
