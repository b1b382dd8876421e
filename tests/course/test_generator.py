"""Generated questions. The large samples are in the `generator` benchmark."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from django.utils import translation

from kschool.course.checks import check_exercise, review
from kschool.course.generator import LEVELS, SKILLS, TYPES, generate
from kschool.course.generator.quiz import mixed
from kschool.course.questions.predict import CORRIDOR
from kschool.course.results import Answer
from tests.benchmarks.generator import structure, success_rates

ROOT = Path(__file__).parents[2]
IDEAS = [(skill, idea) for skill in SKILLS.values() for idea in skill.ideas]


def written(generated):
    return yaml.load(generated.exercise.text, yaml.CSafeLoader)


@pytest.mark.parametrize(("skill", "idea"), IDEAS, ids=[idea.id for _skill, idea in IDEAS])
def test_each_idea_passes_the_check_in_each_of_its_types(skill, idea):
    for seed, type in enumerate(idea.types):
        level = max(idea.level, 1 + (seed + len(idea.id)) % 3)

        generated = generate(seed, skill.id, level, type, idea.id)

        assert generated.misconception == idea.id
        assert check_exercise(generated.exercise) == []
        assert len(written(generated)["nodes"]) <= 6
        if type == "cure":
            question = generated.exercise.question()
            simulation = question.start("").fork()
            for step in question.script(question.starter).steps:
                simulation.run(step)
            pods = [pod for pod in simulation.cluster.pods.values() if f"{pod.workload.name}.yaml" in question.files]
            assert {pod.phase for pod in pods} == {"Pending"}


@pytest.mark.parametrize("skill", SKILLS)
def test_no_near_miss_of_a_written_rule_earns_full_marks(skill):
    found = review(generate(1, skill, 2, "write").exercise)

    assert found.tried
    assert [suggestion.message for suggestion in found.suggestions] == []


@pytest.mark.parametrize("skill", SKILLS.values(), ids=list(SKILLS))
def test_a_skill_has_its_lesson_and_every_level_and_type(skill):
    assert (ROOT / "lessons" / skill.lesson / "lesson.yaml").exists()
    assert all(skill.ideas_for(level, type) for level in LEVELS for type in TYPES)


def test_a_seed_gives_the_same_question_in_any_process_and_language(monkeypatch):
    script = (
        "import django; django.setup()\n"
        "from kschool.course.generator import LEVELS, SKILLS, TYPES, quiz\n"
        "print(*(each.exercise.digest for each in quiz.mixed(5, 26, SKILLS, LEVELS, TYPES)))"
    )
    monkeypatch.setenv("PYTHONHASHSEED", "7")
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")

    elsewhere = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    with translation.override("zh-hans"):
        here = [each.exercise.digest for each in mixed(5, 26, SKILLS, LEVELS, TYPES)]

    assert elsewhere.stdout.split() == here
    assert len(set(here)) == 26


def test_a_misconception_that_does_not_suit_is_ignored():
    assert generate(3, "node-affinity", 1, "predict", "terms-are-ored") == generate(3, "node-affinity", 1, "predict")


@pytest.mark.parametrize("request_", [("nothing", 1, "predict"), ("labels", 4, "predict"), ("labels", 1, "essay")])
def test_an_unknown_skill_level_or_type_is_refused(request_):
    with pytest.raises(KeyError):
        generate(1, *request_)


def test_the_tempting_answer_is_told_its_misconception():
    [idea] = [idea for idea in SKILLS["taints"].ideas if idea.id == "every-taint-counts"]
    generated = generate(1, "taints", 2, "predict", idea.id)
    node = next(name for name, node in written(generated)["nodes"].items() if len(node["taints"]) == 2)
    question = generated.exercise.question()

    results = [question.grade(Answer(picked=(pick,))) for pick in (node, CORRIDOR)]

    assert not results[0].passed
    for language in ("en", "zh-hans"):
        with translation.override(language):
            assert any(str(idea.truth) in str(result.feedback[0]) for result in results if not result.passed)


def test_a_wrong_plugin_is_told_why_the_node_passes_it():
    question = generate(1, "taints", 1, "decider").exercise.question()
    [wrong] = set(question.options) - question.right

    result = question.grade(Answer(picked=(wrong,)))

    assert str(result.feedback[0]).startswith(f"`{wrong}` is not the reason.")


def test_questions_differ_in_structure():
    structures = {structure(written(each)) for each in mixed(3, 100, SKILLS, LEVELS, TYPES)}

    assert len(structures) >= 80


def test_names_and_numbers_make_no_new_structure():
    generated = generate(1, "resources", 1, "predict")
    pod = written(generated)["pod"]
    renamed = generated.exercise.text.replace(pod, "other").replace("Gi", "0Gi").replace("0m", "00m")

    assert structure(yaml.safe_load(renamed)) == structure(written(generated))


@pytest.mark.parametrize("type", ["predict", "decider"])
def test_no_simple_strategy_does_much_better_than_chance(type):
    rates = success_rates([written(each) for each in mixed(4, 156, SKILLS, LEVELS, [type])])

    assert max(rates.values()) <= rates["chance"] + 10


@pytest.mark.parametrize("skill", SKILLS)
def test_a_cure_that_drops_a_rule_or_tolerates_everything_fails(skill):
    question = generate(1, skill, 3, "cure").exercise.question()
    [(name, cured)] = question.solution.files.items()

    def passes(change):
        manifest = yaml.safe_load(cured)
        change(manifest["spec"].get("template", manifest)["spec"])
        return question.grade(Answer(files={name: yaml.safe_dump(manifest)})).passed

    def drop_the_rules(spec):
        for field in spec.keys() - {"containers", "tolerations"}:
            del spec[field]
        spec["containers"] = [{"name": "main", "image": "nginx"}]

    assert passes(lambda spec: None)
    assert not passes(drop_the_rules)
    assert not passes(lambda spec: spec.update(tolerations=[{"operator": "Exists"}]))


def test_the_questions_of_a_folder_have_different_titles_and_pass_under_numbered_names():
    questions = mixed(2, 13, SKILLS, [1], ["decider"])

    assert len({written(each)["title"]["en"] for each in questions}) == 13
    assert written(questions[-1])["pod"].endswith("2")
    assert check_exercise(questions[-1].exercise) == []


def test_an_explanation_gives_each_reason_once():
    for each in mixed(6, 39, SKILLS, LEVELS, ["predict"]):
        question = written(each)
        _outcome, findings, _takeaway = question["why"]["en"].split("\n\n")
        reasons = [bullet.partition("`: ")[2].strip() for bullet in findings.split("- `")[1:]]

        assert len(set(reasons)) == len(reasons)
        assert all(findings.count(f"`{node}`") == 1 for node in question["nodes"])


def test_where_the_pod_stays_no_other_node_is_blamed_for_its_own_traits():
    questions = (written(generate(seed, "eviction", 3, "predict", "cordon-does-not-evict")) for seed in range(20))
    staying = next(each for each in questions if each["steps"][0].startswith("kubectl cordon"))

    assert all("not been evicted" in text["en"] for node, text in staying["mistakes"].items() if node != "Pending")


def test_a_daemon_set_s_stuck_pod_teaches_that_it_must_fit():
    questions = (written(generate(seed, "daemonsets", 1, "predict", "daemonsets-ignore-cordons")) for seed in range(50))
    stuck = next(each for each in questions if each["expect"] == "Pending")

    assert stuck["why"]["en"].endswith("must still fit on its node.")


def test_no_space_stands_between_chinese_words():
    for each in mixed(7, 312, SKILLS, LEVELS, TYPES):
        assert not re.findall(
            "[\u4e00-\u9fff] [\u4e00-\u9fff].*", yaml.dump(written(each), allow_unicode=True, width=9999)
        )


def test_a_fact_about_several_pods_is_stated_once():
    question = written(generate(1, "anti-affinity", 2, "predict", "anti-affinity-works-both-ways"))
    text, ruled = question["text"]["en"], [name for name, pod in question["pods"].items() if "spec" in pod]

    assert text.count(f"`app={question['pod']}`") == 1
    assert len(ruled) > 2
    assert all(f"`{name}`" in text for name in ruled)


def test_pending_is_reminded_only_of_an_idea_that_could_lead_to_it():
    def told(idea):
        questions = (written(generate(seed, "taints", 2, "predict", idea)) for seed in range(10))
        return next(each["mistakes"]["Pending"]["en"] for each in questions if each["expect"] != "Pending")

    assert "Remember: `Exists` tolerates any value" in told("exists-takes-any-value")
    assert "Remember" not in told("every-taint-counts")
