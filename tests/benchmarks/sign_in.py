"""A lecture hall behind one address signs up at once, and later signs in at once."""

import time
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks.visitor import Visitor, spread

STUDENTS = 300


def run(server):
    print(f"at rest: {server.megabytes():.0f} MB")
    for label, path in (("sign up", "/account/sign-up/"), ("sign in", "/account/sign-in/")):
        print(f"{STUDENTS} students {label} at once: {rush(server, path)}, then {server.megabytes():.0f} MB")


def rush(server, path):
    def enter(number):
        fields = {"name": f"Student {number}", "username": f"student{number}", "password": "two desks by the window"}
        browsers[number].post(path, fields, expect=302)
        return (time.perf_counter() - began) * 1000

    browsers = [Visitor(server.url) for _ in range(STUDENTS)]
    for browser in browsers:
        browser.get(path)
    began = time.perf_counter()
    with ThreadPoolExecutor(STUDENTS) as pool:
        waits = list(pool.map(enter, range(STUDENTS)))
    return f"{spread(waits)}   all in {max(waits) / 1000:.1f} s"
