"""What happens in a room: it opens, a question goes through its stages, and votes are cast and counted."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from kschool.accounts.learners import learner_of
from kschool.accounts.rate_limits import RateLimit
from kschool.present import questions
from kschool.present.models import ROOM_LIFE, Poll, Room, Vote, new_expiry, new_room_code
from kschool.present.questions import CannotAsk, Slide, Source
from kschool.present.sources import check_not_withheld
from kschool.site import jobs
from kschool.site.offload import offload
from kschool.site.throttle import visitor_of

MOST_VOTES = 2000
"""One round takes this many."""
LARGEST_SOURCE = 128 * 1024
NEW_ROOMS = RateLimit("new rooms", 20, timedelta(hours=1))
"""This bounds what one address can store without an account."""


class VoteRefused(Exception):
    """Its text tells the voter why."""


class Count(NamedTuple):
    round: int
    votes: int
    percent: int


def own_room(request: HttpRequest) -> Room | None:
    """A presenter has one room at a time, in all their tabs."""
    learner = learner_of(request)
    return Room.objects.open().filter(presenter=learner).order_by("pk").first() if learner else None


def open_room(request: HttpRequest) -> Room:
    room = own_room(request)
    if room:
        return room
    if not getattr(request.user, "is_instructor", False):
        NEW_ROOMS.hit(visitor_of(request).address)
    code = new_room_code()
    while Room.objects.filter(code=code).exists():
        code = new_room_code()
    presenter = learner_of(request, create=True)
    with transaction.atomic():
        room = Room.objects.create(presenter=presenter, code=code)
        jobs.enqueue_unique("delete_room", [(room.pk,)], delay=ROOM_LIFE)
    return room


def delete_room(room_id: int) -> timedelta | None:
    """This job deletes a room that has expired, with its votes. If a question has prolonged the room, it waits."""
    now, rooms = timezone.now(), Room.objects.filter(pk=room_id)
    rooms.filter(expires__lte=now).delete()
    room = rooms.first()
    return room.expires - now if room else None


def ask(request: HttpRequest, source: Source, origin: str) -> None:
    """The question takes the place of the last one. Both its slides are drawn first, so that the reveal cannot fail."""
    stored = source.dump()
    if len(stored) > LARGEST_SOURCE:
        raise CannotAsk(
            _("This is too large to ask: a question can hold %(size)d KiB.") % {"size": LARGEST_SOURCE // 1024}
        )
    slide = offload(request, questions.draw, stored, True, get_language() or "en")
    room = open_room(request)
    with transaction.atomic():
        Room.objects.filter(pk=room.pk).update(expires=new_expiry())
        Poll.objects.filter(room=room).delete()
        Poll.objects.create(room=room, source=stored, offered=slide.offered, multiple=slide.multiple, origin=origin)


def slide_of(request: HttpRequest, poll: Poll) -> Slide:
    return offload(request, questions.draw, poll.source, poll.state == Poll.State.REVEALED, get_language() or "en")


@transaction.atomic
def advance(room: Room, stage: str, action: str) -> None:
    """An action on a stage that has passed does nothing."""
    poll = Poll.objects.select_for_update().filter(room=room).first()
    if poll is None or poll.stage != stage:
        return
    if action == "clear":
        poll.delete()
        return
    if action == "close" and poll.state == Poll.State.OPEN:
        poll.state = Poll.State.CLOSED
    elif action == "again" and poll.can_ask_again:
        poll.state, poll.round = Poll.State.OPEN, poll.round + 1
    elif action == "reveal":
        check_not_withheld(Source.load(poll.source).exercise)
        poll.state = Poll.State.REVEALED
    poll.save(update_fields=["state", "round"])


@transaction.atomic
def cast(room: Room, stage: str, browser: str, picked: Sequence[str]) -> Poll:
    """A browser's vote replaces its earlier one, and no pick withdraws it. The lock orders it with a close."""
    poll = Poll.objects.select_for_update().defer("source").filter(room=room).first()
    if poll is None or poll.stage != stage or poll.state != Poll.State.OPEN:
        raise VoteRefused(_("Voting had closed, so that was not counted."))
    picked = sorted(set(picked))
    if not set(picked) <= set(poll.offered) or (len(picked) > 1 and not poll.multiple):
        raise VoteRefused(_("Choose an answer first."))
    votes = Vote.objects.filter(poll=poll, round=poll.round)
    if not picked:
        votes.filter(browser=browser).delete()
    elif not votes.filter(browser=browser).update(picked=picked):
        if votes.count() >= MOST_VOTES:
            raise VoteRefused(_("This room is full: it takes %(count)d votes.") % {"count": MOST_VOTES})
        Vote.objects.create(poll=poll, round=poll.round, browser=browser, picked=picked)
    return poll


def tally(poll: Poll) -> dict[str, list[Count]]:
    """Each answer has a count for each round. While a round is open there is none, as it would sway the vote."""
    if poll.state == Poll.State.OPEN:
        return {}
    votes = list(poll.votes.values_list("round", "picked"))
    voters = Counter(number for number, _picked in votes)
    picks = Counter((number, pick) for number, picked in votes for pick in picked)
    return {
        answer: [
            Count(number, picks[number, answer], round(100 * picks[number, answer] / (voters[number] or 1)))
            for number in range(1, poll.round + 1)
        ]
        for answer in poll.offered
    }
