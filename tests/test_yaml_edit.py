import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from kschool.engine.manifests import read
from kschool.explain.diff import diff
from kschool.yaml_edit import Append, CannotEdit, Remove, Set, changed, edit, remove
from tests.builders import pod

HEAD = "apiVersion: v1\nkind: Pod\nmetadata: {name: web}  # 名字\nspec:\n"
SELECTOR, TOLERATIONS = ("spec", "nodeSelector"), ("spec", "tolerations")
CASES = {
    "a value keeps its comment": (
        "  nodeSelector:\n    disk: sdd  # fast\n",
        Set((*SELECTOR, "disk"), "ssd"),
        "  nodeSelector:\n    disk: ssd  # fast\n",
    ),
    "parents are made": (
        "  priority: 1 # low\n\n# the end\n",
        Append(TOLERATIONS, {"key": "a", "effect": "NoSchedule"}),
        "  priority: 1 # low\n  tolerations:\n  - key: a\n    effect: NoSchedule\n\n# the end\n",
    ),
    "an item follows the list's indentation": (
        "  tolerations:\n      - key: a\n  priority: 1\n",
        Append(TOLERATIONS, {"key": "b"}),
        "  tolerations:\n      - key: a\n      - key: b\n  priority: 1\n",
    ),
    "flow stays flow": (
        "  tolerations: [{key: a}]\n",
        Append(TOLERATIONS, {"key": "b"}),
        "  tolerations: [{key: a}, {key: b}]\n",
    ),
    "an empty key is filled": (
        "  nodeSelector:  # todo\n  priority: 1\n",
        Set((*SELECTOR, "disk"), "ssd"),
        "  nodeSelector:  # todo\n    disk: ssd\n  priority: 1\n",
    ),
    "words that YAML would misread are quoted": (
        "  nodeSelector: {}\n",
        Set(SELECTOR, {"a": "y", "b": "1e3", "c": "x: #"}),
        '  nodeSelector:\n    a: "y"\n    b: "1e3"\n    c: "x: #"\n',
    ),
    "an emptied parent goes": (
        "  nodeSelector:\n    disk: ssd\n  # why\n  priority: 1\n",
        Remove((*SELECTOR, "disk")),
        "  # why\n  priority: 1\n",
    ),
    "the next key takes over the dash": (
        "  tolerations:\n  - key: a\n    operator: Exists\n",
        Remove((*TOLERATIONS, 0, "key")),
        "  tolerations:\n  - operator: Exists\n",
    ),
    "a dash in a comment is no item": (
        "  tolerations:\n  - key: a\n  - # second-best\n    key: b\n",
        Remove((*TOLERATIONS, 1)),
        "  tolerations:\n  - key: a\n",
    ),
    "a block scalar is left whole": (
        "  hostname: |\n    web\n",
        Set(("spec", "priority"), 1),
        "  hostname: |\n    web\n  priority: 1\n",
    ),
    "removing what is absent does nothing": ("  priority: 1\n", Remove(SELECTOR), "  priority: 1\n"),
}


@pytest.mark.parametrize(("before", "change", "after"), CASES.values(), ids=list(CASES))
def test_edit(before, change, after):
    assert edit(HEAD + before, 1, change) == HEAD + after


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_only_the_chosen_document_changes_and_line_ends_stay(line_end):
    one = HEAD + "  priority: 1\n"

    def saved(text):
        return "\ufeff" + text.replace("\n", line_end)

    edited = edit(saved(f"{one}---\nbroken: [\n---\n{one}"), 10, Set(("spec", "priority"), 2))

    assert edited == saved(f"{one}---\nbroken: [\n---\n{HEAD}  priority: 2\n")


def test_an_item_of_a_list_is_a_document():
    text = yaml.safe_dump({"apiVersion": "v1", "kind": "List", "items": [pod("a"), pod("b")]})

    edited = edit(text, read(text)[1].span(())[0], Append(TOLERATIONS, {"key": "x"}))

    assert [document.manifest for document in read(edited)] == [pod("a"), pod("b", tolerations=[{"key": "x"}])]


def test_json_stays_json():
    edited = edit(json.dumps(pod("a"), indent=2), 1, Set((*SELECTOR, "disk"), "ssd"))

    assert json.loads(edited) == pod("a", nodeSelector={"disk": "ssd"})


SHARED = "apiVersion: v1\nkind: Pod\nmetadata: {name: a, labels: &l {a: b, c: d}}\nspec:\n  nodeSelector: *l\n"


@pytest.mark.parametrize("text", ["", "# nothing\n", "a: [\n", "- 1\n", SHARED])
def test_what_cannot_be_edited_safely_is_refused(text):
    with pytest.raises(CannotEdit):
        remove(text, 1, (*SELECTOR, "a"))


WORDS = st.sampled_from(["a", "no", "1", "", "x y", "é: #", "- z"])
TOLERATION = st.dictionaries(st.sampled_from(["key", "value"]), WORDS, min_size=1)
CHANGES = st.one_of(
    st.builds(Append, st.just(TOLERATIONS), TOLERATION),
    st.builds(Set, st.sampled_from([(*SELECTOR, "a"), (*SELECTOR, "b"), (*TOLERATIONS, 0, "key")]), WORDS),
    st.builds(Remove, st.sampled_from([(*SELECTOR, "a"), SELECTOR, (*TOLERATIONS, 0), (*TOLERATIONS, 1, "key")])),
)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(CHANGES, max_size=6), st.sampled_from([True, False, None]), st.sampled_from([2, 4]))
def test_edits_mean_the_same_in_every_style(changes, flow, indent):
    data = pod("web", tolerations=[{"key": "a", "value": "b"}, {"key": "c"}], nodeSelector={"a": "b"})
    text = f"# first\n{yaml.safe_dump(data, default_flow_style=flow, indent=indent)}# last\n"

    for change in changes:
        data, text = changed(data, change), edit(text, 2, change)

    assert yaml.safe_load(text) == data
    assert text.startswith("# first\n")
    assert text.endswith("# last\n")


def test_a_diff_shows_the_change_and_its_neighbours():
    old = "".join(f"{number}\n" for number in range(30))

    lines = diff(old, old.replace("\n5\n", "\nfive\n").replace("\n20\n", "\n"))

    assert "|".join(sign + text for sign, text in lines) == " 3| 4|-5|+five| 6| 7|…| 18| 19|-20| 21| 22"
