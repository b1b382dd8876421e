import pytest
from django.utils import translation

from kschool.engine.kubectl.codes import Code, Topic
from kschool.engine.kubectl.verbs import KUBECTL
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Command
from kschool.explain.advice import advise, storage
from kschool.explain.advice.kubectl import SENTENCES
from tests.builders import node, text


def advice(line):
    return "\n".join(map(advise, Simulation(text(node("node1"))).run(Command(line)).problems))


def test_every_code_and_topic_has_words():
    assert {*Code, *Topic} == {*SENTENCES, *(code for code in storage.SENTENCES if isinstance(code, Code))}


@pytest.mark.parametrize("verb", [verb.name for verb in KUBECTL.subcommands])
def test_help_names_every_verb_and_gives_an_example_of_it(verb):
    assert f"`{verb}`" in advice("help")
    assert f"`kubectl {verb}" in advice(f"help {verb}")
    assert advice(f"kubectl {verb} --help") == advice(f"help {verb}")


def test_explain_describes_the_field_and_those_inside_it():
    lines = advice("explain pod.spec.tolerations").splitlines()

    assert [line.split("`")[1] for line in lines][:3] == ["tolerations", "effect", "key"]


def test_advice_is_in_the_readers_language():
    with translation.override("zh-hans"):
        assert "现有的是：`node1`" in advice("kubectl label node <node-name> disk=ssd")
