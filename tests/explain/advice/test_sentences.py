from enum import StrEnum
from importlib import import_module
from pkgutil import walk_packages
from string import Formatter
from types import FunctionType

import pytest
from django.utils.translation import override

import kschool.engine
from kschool.engine.limits import Limit, LimitExceeded
from kschool.engine.manifests.codes import Shape
from kschool.engine.manifests.schema import TYPES
from kschool.engine.problems import Problem
from kschool.explain.advice import advise, limit_message, sentences
from kschool.explain.advice.fields import HELP, field_help

for module in walk_packages(kschool.engine.__path__, "kschool.engine."):
    import_module(module.name)

CODE_CLASSES = {kind for kind, _ in sentences()} | {
    kind for kind in StrEnum.__subclasses__() if kind.__module__.startswith("kschool.") and kind.__name__ == "Code"
}


def full_name(kind):
    return f"{kind.__module__}.{kind.__name__}"


def in_both_languages(say):
    with override("en"):
        english = say()
    with override("zh-hans"):
        return english, say()


def placeholders(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


@pytest.mark.parametrize("kind", sorted(CODE_CLASSES, key=full_name), ids=full_name)
def test_every_code_has_advice_in_english_and_chinese(kind):
    for code in kind:
        if not isinstance(sentence := sentences()[kind, code], FunctionType):
            english, chinese = in_both_languages(sentence.__str__)
            assert english != chinese
            assert placeholders(english) == placeholders(chinese)
            assert english.count("`") % 2 == chinese.count("`") % 2 == 0


@pytest.mark.parametrize("limit", Limit)
def test_every_limit_has_a_message_in_english_and_chinese(limit):
    english, chinese = in_both_languages(lambda: limit_message(LimitExceeded(limit)))

    assert english != chinese


def test_a_users_text_cannot_mark_code_or_fill_the_page():
    advice = advise(Problem(Shape.MISSPELT_FIELD, {"field": "a`{b}" * 1000, "suggestion": "c"}))

    assert advice.count("`") == 4
    assert len(advice) < 400


def test_help_is_for_fields_that_exist():
    for name in HELP:
        owner, field = name.split(".")
        assert any(field in fields for type_name, fields in TYPES.items() if owner in ("*", type_name)), name


def test_help_is_found_by_type_or_by_field_alone():
    assert "weight" in field_help("PreferredSchedulingTerm", "preference")
    assert field_help("PodAffinityTerm", "topologyKey") == field_help("TopologySpreadConstraint", "topologyKey") != ""
    assert field_help("Container", "tty") == ""
