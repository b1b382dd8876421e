import shlex
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kschool.engine.kubectl import flags, shell
from kschool.engine.kubectl.durations import age, go_duration, parse_duration
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.printers import go_template, jsonpath
from kschool.engine.kubectl.queries import label_selector
from kschool.engine.manifests.selectors import Requirement, Selector

quick = settings(derandomize=True, max_examples=150, deadline=None)
NAMES = st.text("abc1", min_size=1, max_size=3)
DOCUMENT = {"a": [{"b": 1, "c": "x"}, {"b": 2, "c": None}], "b": {"c": True}}


def soup(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=10).map("".join)


@quick
@given(st.lists(st.text(), max_size=5))
def test_quoted_words_come_back_as_they_were(words):
    read = list(shell.tokens(shlex.join(words)))

    assert read == words
    assert not any(isinstance(word, shell.Operator) for word in read)


@quick
@given(st.text("ab \\'\"{}=", max_size=12))
def test_words_are_split_as_a_posix_shell_splits_them(line):
    try:
        expected = shlex.split(line)
    except ValueError:
        return
    assert list(shell.tokens(line)) == expected


@quick
@given(
    NAMES, st.sampled_from(["-l {}", "-l{}", "-l={}", "--selector {}", "--selector={}", "-Al {}"]), st.integers(0, 2)
)
def test_a_flag_means_the_same_in_any_form_and_place(value, form, place):
    words = ["pod", "web"]
    words[place:place] = form.format(value).split()

    args, given_flags = flags.parse(words, [flags.SELECTOR, flags.ALL_NAMESPACES])

    assert (args, given_flags.text("selector")) == (["pod", "web"], value)


REQUIREMENTS = st.one_of(
    st.builds(Requirement, NAMES, st.sampled_from(["Exists", "DoesNotExist"]), st.just(())),
    st.builds(Requirement, NAMES, st.sampled_from(["Gt", "Lt"]), st.tuples(st.integers(0, 99).map(str))),
    st.builds(Requirement, NAMES, st.sampled_from(["In", "NotIn"]), st.sets(NAMES, min_size=1).map(sorted).map(tuple)),
)


@quick
@given(st.lists(REQUIREMENTS, max_size=4).map(tuple).map(Selector))
def test_a_printed_selector_reads_back(selector):
    assert label_selector(str(selector)) == selector


@quick
@given(soup("a", " ", "!", "=", ",", "(", ")", " in ", ">", "1"))
def test_a_selector_that_reads_means_what_it_prints(written):
    try:
        selector = label_selector(written)
    except ValueError:
        return

    assert label_selector(str(selector)) == selector


@quick
@given(st.integers(0, 10**7))
def test_a_printed_duration_reads_back(seconds):
    assert parse_duration(go_duration(seconds)) == seconds


@pytest.mark.parametrize(
    ("seconds", "shown"),
    [(0, "0s"), (119, "119s"), (120, "2m"), (212, "3m32s"), (659, "10m"), (10860, "3h1m"), (90000, "25h")],
)
def test_an_age_keeps_two_or_three_figures(seconds, shown):
    assert age(seconds) == shown


@quick
@given(st.lists(st.text("ab./-", min_size=1, max_size=4), min_size=1, max_size=4), st.integers())
def test_jsonpath_finds_a_value_under_escaped_keys(keys, value):
    document = value
    for key in reversed(keys):
        document = {key: document}
    path = "".join("." + key.replace(".", r"\.") for key in keys)

    assert jsonpath.printer(f"{{{path}}}")(document) == str(value)


@quick
@given(
    soup(
        "{", "}", ".a", ".b", "..", "[*]", "[0]", "[-5:]", "[?(@.b", "==1)]", ")]", "range ", "end", "'", "[", ",", "]"
    )
)
def test_any_jsonpath_prints_or_is_refused(template):
    with suppress(Failure):
        assert isinstance(jsonpath.printer(f"{{{template}}}")(DOCUMENT), str)


@quick
@given(
    soup(
        "}}{{",
        " .a",
        " .b",
        ".c",
        "range",
        "end",
        "if",
        " index",
        " printf",
        ' "%d"',
        " 1e999",
        " | len",
        " eq",
        " nil",
        " (",
        ")",
    )
)
def test_any_template_prints_or_is_refused(source):
    with suppress(Failure):
        assert isinstance(go_template.printer("{{" + source + "}}")(DOCUMENT), str)
