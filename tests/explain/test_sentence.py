from django.utils import translation

from kschool.explain.sentence import Part, listed, paragraph, say


def test_only_the_template_says_what_is_code():
    sentence = say("Set `a` to {value}, not {count}.", value="`x` {count} <b>", count=3)

    assert [part.text for part in sentence.parts if part.code] == ["a", "`x` {count} <b>"]
    assert str(sentence) == "Set a to `x` {count} <b>, not 3."


def test_an_empty_value_is_still_seen():
    assert say("{value}", value="").parts == (Part('""', code=True),)


def test_a_long_list_ends_with_a_count():
    assert [str(listed("abcdef"[:size])) for size in (1, 2, 3, 6)] == [
        "a",
        "a and b",
        "a, b and c",
        "a, b, c and 3 more",
    ]


def test_chinese_has_its_own_punctuation():
    with translation.override("zh-hans"):
        assert str(listed("abc")) == "a、b 和 c"
        assert str(paragraph(say("甲。"), say("乙。"))) == "甲。乙。"


def test_chinese_words_that_fill_a_chinese_template_are_not_spaced_off():
    template = "缺少 {resource} 的节点"

    assert str(say(template, resource=say("内存"))) == "缺少内存的节点"
    assert str(say(template, resource=say("CPU"))) == "缺少 CPU 的节点"
    assert str(say(template, resource="内存")) == "缺少 内存 的节点"
