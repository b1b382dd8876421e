"""The keys of generated questions agree with what real Kubernetes did."""

import pytest

from tests.conformance.check import recordings_in
from tests.conformance.practice import RECORDED, disagreement

RECORDINGS = list(recordings_in([RECORDED]))


@pytest.mark.parametrize("recording", RECORDINGS, ids=[recording["name"] for recording in RECORDINGS])
def test_kubernetes_agrees_with_the_key(recording):
    assert disagreement(recording) == ""


def test_a_wrong_key_is_found():
    recording = next(each for each in RECORDINGS if each["key"].get("on"))

    assert disagreement(recording | {"key": recording["key"] | {"on": []}})
