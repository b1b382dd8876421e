"""A hall of phones follows a room and votes within ten seconds, while the projector counts."""

import json
import os
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from kschool.present.models import Poll, Room
from tests.benchmarks.visitor import Visitor, spread

PHONES = int(os.environ.get("VOTES_PHONES", 300))
RUSH_SECONDS, PHONE_PAUSE, PROJECTOR_PAUSE = 9, 1.5, 0.6
"""The pauses are those of the pages' scripts."""


def timed(timings, request, *arguments):
    began = time.perf_counter()
    request(*arguments)
    timings.append((time.perf_counter() - began) * 1000)


def run(server):
    projector = Visitor(server.url)
    projector.get("/room/")
    projector.post("/room/ask/", {"place": "three-nodes"}, expect=302)
    room = Room.objects.latest("pk")
    poll, path = Poll.objects.get(room=room), room.get_absolute_url()
    phones = [Visitor(server.url) for _phone in range(PHONES)]
    loads, votes, stages, counts = [], [], [], []
    for phone in phones:
        timed(loads, phone.get, path)
    meant = [poll.offered[number % len(poll.offered)] for number in range(PHONES)]
    began, over = time.perf_counter() + 1, threading.Event()

    def take_part(number):
        """Every fifth phone changes its mind, and every seventh sends its vote twice."""
        phone, due = phones[number], began + RUSH_SECONDS * number / PHONES
        picks = [meant[number - 1]] * (number % 5 == 0) + [meant[number]] * (1 + (number % 7 == 0))
        time.sleep(PHONE_PAUSE * (number % 17) / 17)
        while time.perf_counter() + PHONE_PAUSE < due:
            timed(stages, phone.get, f"{path}stage/")
            time.sleep(PHONE_PAUSE)
        time.sleep(max(due - time.perf_counter(), 0))
        for pick in picks:
            timed(votes, phone.post, f"{path}cast/", {"stage": poll.stage, "picked": pick})
        done = time.perf_counter()
        while not over.wait(PHONE_PAUSE):
            timed(stages, phone.get, f"{path}stage/")
        return due, done

    with ThreadPoolExecutor(PHONES) as pool:
        taking_part = pool.map(take_part, range(PHONES))
        try:
            while time.perf_counter() < began + RUSH_SECONDS + 3:
                time.sleep(PROJECTOR_PAUSE)
                voted = json.loads(projector.get("/room/count/").body)["voted"]
                counts.append((time.perf_counter(), voted))
        finally:
            over.set()
        taps, answers = zip(*taking_part, strict=True)

    shown = (next((at for at, voted in counts if voted > index), float("inf")) for index in range(PHONES))
    behind = max(at - tap for at, tap in zip(shown, taps, strict=True))
    stored = Counter(picked[0] for picked in poll.votes.values_list("picked", flat=True))
    lost, extra = (Counter(meant) - stored).total(), (stored - Counter(meant)).total()
    print(f"a phone's page   {spread(loads)}")
    print(f"its stage        {spread(stages)}")
    print(f"a vote           {spread(votes)}")
    print(f"{PHONES} phones voted in {max(answers) - began:.1f} s; {lost} votes lost, {extra} doubled or outdated")
    print(f"the projector's count was at most {behind:.2f} s behind a tap")
