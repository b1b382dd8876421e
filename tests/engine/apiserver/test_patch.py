import copy
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kschool.engine.apiserver import StatusError
from kschool.engine.apiserver.patch import json_patch, merge_patch, strategic_merge, three_way_merge
from tests.builders import container, pod

LIVE = pod("p", {"a/b": "1"}, containers=[container("a"), container("b")], tolerations=[{"key": "x"}])
NAMES = st.sampled_from(["spec", "containers", "name", "$patch", "$retainKeys", "$setElementOrder/containers", "ports"])
VALUES = st.recursive(
    st.sampled_from([None, 1, "a", "delete", "replace"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3),
)
POINTERS = st.sampled_from(
    ["", "/spec", "/spec/containers/0", "/spec/containers/-", "/spec/containers/9", "/kind/x", 1]
)
OPERATIONS = st.fixed_dictionaries(
    {"op": st.sampled_from(["add", "remove", "replace", "move", "copy", "test", None])},
    optional={"path": POINTERS, "from": POINTERS, "value": VALUES},
)
quick = settings(max_examples=100, deadline=None, derandomize=True, database=None)

CONTAINERS = {
    "an item merges by its key": ([{"name": "b", "image": "x"}], "ab"),
    "a new item comes first": ([container("c")], "cab"),
    "an item is deleted by its key": ([{"name": "a", "$patch": "delete"}], "b"),
    "a list can be replaced": ([{"$patch": "replace"}, container("c")], "c"),
}


@pytest.mark.parametrize(("patch", "names"), CONTAINERS.values(), ids=list(CONTAINERS))
def test_strategic_merge(patch, names):
    merged = strategic_merge(LIVE, {"spec": {"containers": patch}})

    assert [each["name"] for each in merged["spec"]["containers"]] == list(names)


def test_a_list_without_a_merge_key_is_replaced():
    assert strategic_merge(LIVE, {"spec": {"tolerations": [{"key": "y"}]}})["spec"]["tolerations"] == [{"key": "y"}]


def test_a_merge_patch_replaces_lists_and_removes_nulls():
    assert merge_patch(LIVE, {"spec": {"containers": [], "tolerations": None}})["spec"] == {"containers": []}


def test_json_patch_follows_escaped_pointers():
    patched = json_patch(
        LIVE,
        [
            {"op": "move", "from": "/metadata/labels/a~1b", "path": "/metadata/labels/c"},
            {"op": "add", "path": "/spec/tolerations/-", "value": {"key": "y"}},
            {"op": "test", "path": "/metadata/labels", "value": {"c": "1"}},
        ],
    )

    assert patched["spec"]["tolerations"] == [{"key": "x"}, {"key": "y"}]


def test_one_port_for_two_protocols_survives_an_apply():
    ports = [{"containerPort": 53, "protocol": protocol} for protocol in ("TCP", "UDP")]
    before, after = (pod("p", containers=[container(ports=ports, image=image)]) for image in "ab")

    assert three_way_merge(before, after, before) == (after, True)


@quick
@given(st.dictionaries(NAMES, VALUES, max_size=3), st.lists(OPERATIONS, max_size=3))
def test_any_patch_applies_or_is_refused_and_leaves_the_original_alone(patch, operations):
    live = copy.deepcopy(LIVE)

    for function, argument in ((strategic_merge, {"spec": patch}), (merge_patch, patch), (json_patch, operations)):
        with suppress(StatusError):
            function(live, argument)

    assert live == LIVE


@quick
@given(*[st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from([None, "1", "2"])), unique_by=lambda x: x[0])] * 2)
def test_applying_over_an_untouched_object_gives_what_was_applied(first, second):
    before, after = (pod("p", containers=[container(*each) for each in pairs]) for pairs in (first, second))

    assert three_way_merge(before, after, before) == (after, before != after)
