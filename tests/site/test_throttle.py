import threading
import time

import pytest

from kschool.site import throttle as module
from kschool.site.throttle import Throttle, Visitor, visitor_of

HOG, CLASSMATE, STRANGER = Visitor("school", "hog"), Visitor("school", "classmate"), Visitor("home", "stranger")


def race(visitors):
    """HOG holds the process while these arrive in order. Returns who was served, in order, and who was refused."""
    throttle, served, refused, threads = Throttle(), [], [], []

    def ask(visitor):
        try:
            with throttle.turn(visitor):
                served.append(visitor)
        except module.Busy:
            refused.append(visitor)

    with throttle.turn(HOG):
        time.sleep(0.01)
    with throttle.turn(HOG):
        for visitor in visitors:
            threads.append(threading.Thread(target=ask, args=[visitor]))
            threads[-1].start()
            while len(throttle._waiting) + len(refused) != len(threads):
                time.sleep(0.001)
    for thread in threads:
        thread.join()
    return served, refused


def test_whoever_used_it_least_goes_first():
    assert race([HOG, CLASSMATE, STRANGER]) == ([STRANGER, CLASSMATE, HOG], [])


def test_one_visitor_cannot_fill_the_queue():
    assert race([HOG, HOG, HOG, CLASSMATE]) == ([CLASSMATE, HOG, HOG], [HOG])


def test_new_cookies_do_not_keep_another_address_out():
    served, refused = race([*(Visitor("school", str(number)) for number in range(module.QUEUE_LENGTH)), STRANGER])

    assert served[0] == STRANGER
    assert [visitor.address for visitor in refused] == ["school"]


def test_nobody_waits_for_ever(monkeypatch):
    monkeypatch.setattr(module, "LONGEST_WAIT", 0)
    throttle = Throttle()

    with throttle.turn(HOG), pytest.raises(module.Busy), throttle.turn(STRANGER):
        pass


@pytest.mark.parametrize(
    ("proxied", "forwarded", "address"),
    [
        (False, "192.0.2.1", "127.0.0.1"),
        (True, "192.0.2.1, 192.0.2.2", "192.0.2.2"),
        (True, "2001:db8::7", "2001:db8::/64"),
    ],
)
def test_only_our_own_proxy_is_believed(rf, settings, proxied, forwarded, address):
    settings.BEHIND_HTTPS_PROXY = proxied

    assert visitor_of(rf.get("/", headers={"X-Forwarded-For": forwarded})).address == address
