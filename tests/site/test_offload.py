import os
from contextlib import nullcontext
from unittest.mock import Mock

import pytest
from django.utils import translation

from kschool.engine.limits import Limit, LimitExceeded
from kschool.site.offload import INLINE_TEXT, INLINE_UNITS, Busy, offload, throttle
from tests.site import jobs


@pytest.fixture
def request_(rf):
    return rf.get("/")


def test_light_work_stays_in_the_web_worker(request_):
    assert offload(request_, jobs.work, INLINE_UNITS).process == os.getpid()


def test_heavy_work_moves_to_a_process_of_low_priority_with_its_language(request_):
    with translation.override("zh-hans"):
        done = offload(request_, jobs.work, units=INLINE_UNITS + 1)

    assert done.process != os.getpid()
    assert (done.niceness, done.language) == (19, "zh-hans")


def test_a_long_text_goes_straight_to_the_background(request_):
    assert offload(request_, jobs.work, 0, "x" * (INLINE_TEXT + 1)).process != os.getpid()


def test_work_that_gave_up_for_lack_of_budget_is_done_again(request_):
    assert offload(request_, jobs.work_if_possible, INLINE_UNITS + 1) is not None


def test_the_full_budget_still_holds(request_):
    with pytest.raises(LimitExceeded) as refusal:
        offload(request_, jobs.work, Limit.WORK.value + 1)

    assert refusal.value.limit is Limit.WORK


def test_the_process_is_replaced_if_it_dies(request_):
    with pytest.raises(LimitExceeded):
        offload(request_, jobs.die, INLINE_UNITS + 1)

    assert offload(request_, jobs.work, INLINE_UNITS + 1).process != os.getpid()


def test_a_bug_in_the_background_is_raised_with_its_traceback(request_):
    with pytest.raises(ValueError, match="Traceback"):
        offload(request_, int, "x" * (INLINE_TEXT + 1))


def test_a_chore_waits_out_a_full_queue(monkeypatch):
    turn = Mock(side_effect=[Busy, Busy, nullcontext()])
    monkeypatch.setattr(throttle, "turn", turn)
    monkeypatch.setattr(Busy, "retry_after", 0)

    assert offload(None, jobs.work, INLINE_UNITS + 1).process != os.getpid()
