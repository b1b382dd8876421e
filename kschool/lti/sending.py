"""Marks go to the platform one at a time. Each states the whole mark, so sending it twice does no harm."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from django.db.models import QuerySet
from django.utils import timezone
from pydantic import Field

from kschool.lti import client, columns, marks
from kschool.lti.claims import COLUMNS_SCOPE, SCORE_SCOPE, Part, Text
from kschool.lti.models import Column, Course, Delivery
from kschool.lti.origins import require_within
from kschool.lti.problems import Problem
from kschool.site import jobs

AFTER_REFUSAL = timedelta(hours=1)
"""A teacher may have published the activity by then."""
AFTER_CONFLICT = AFTER_NO_COLUMN = timedelta(minutes=1)
SPACING = timedelta(seconds=1)
"""Moodle refuses a second score for one cell within a second."""
MOST_PAGES = 100


class LineItem(Part):
    id: Text = Field(min_length=1)
    resource_id: Text = Field("", alias="resourceId")


class LineItems(Part):
    items: list[LineItem] = Field([])


def unsent(course: Course) -> QuerySet[Delivery]:
    return marks.deliveries(course).exclude(state=Delivery.State.SENT)


def send_next(course: Course) -> bool:
    """Tell whether there was anything to do. An outage is raised, and any other problem is kept with its mark."""
    now = timezone.now()
    due = unsent(course).filter(due__lte=now).exclude(tried__gt=now - SPACING).order_by("due", "pk")
    delivery = due.select_related("column", "member__identity").first()
    if delivery is None:
        return False
    if delivery.column.url:
        _send(course, delivery)
        return True
    try:
        place(course, delivery.column)
    except Problem as problem:
        if problem.is_outage:
            raise
        pause = AFTER_NO_COLUMN if problem.code == "no column" else AFTER_REFUSAL
        delivery.column.deliveries.update(problem=problem.stored, due=now + pause)
    return True


def _send(course: Course, delivery: Delivery) -> None:
    """Each try has a later timestamp than the one before, which may have arrived though we heard no answer."""
    now, row = timezone.now(), Delivery.objects.filter(pk=delivery.pk)
    row.update(tried=now, due=now)  # If this mark is what the platform chokes on, the others now go before it.
    score: dict[str, Any] = {
        "userId": delivery.member.identity.subject,
        "timestamp": now.isoformat(timespec="milliseconds"),
        "activityProgress": "Initialized",
        "gradingProgress": "NotReady",
        # Otherwise Canvas counts each change as another attempt, handed in just now.
        "https://canvas.instructure.com/lti/submission": {"new_submission": False},
    }
    if delivery.points is not None:
        score |= {"scoreGiven": delivery.points, "scoreMaximum": delivery.out_of}
        score |= {"activityProgress": "Completed", "gradingProgress": "FullyGraded"}
    try:
        client.call(
            course.platform,
            SCORE_SCOPE,
            _scores_url(course, delivery.column),
            "application/vnd.ims.lis.v1.score+json",
            score,
        )
    except Problem as problem:
        if problem.is_outage:
            raise
        if problem.code == "conflict":
            row.update(state=Delivery.State.WAITING, problem=problem.stored, due=now + AFTER_CONFLICT)
        else:
            row.update(state=Delivery.State.REFUSED, problem=problem.stored, due=now + AFTER_REFUSAL)
    else:
        row.update(state=Delivery.State.SENT, problem=None)


def _scores_url(course: Course, column: Column) -> str:
    require_within(course.platform.origins, column.url)
    parts = urlsplit(column.url)
    return parts._replace(path=parts.path.rstrip("/") + "/scores").geturl()


def place(course: Course, column: Column) -> None:
    """The column is looked for before it is made, since a platform makes a second one when it is asked twice."""
    if not course.columns_url:
        raise Problem("no column")
    description = columns.description(column.assignment)
    url = next((each.id for each in _line_items(course) if each.resource_id == description["resourceId"]), "")
    if not url and column.ours_to_make:
        media_type = "application/vnd.ims.lis.v2.lineitem+json"
        url = LineItem.read(
            client.call(course.platform, COLUMNS_SCOPE, course.columns_url, media_type, description).json()
        ).id
    if not url:
        raise Problem("no column")
    columns.record(course, column.assignment, url)
    Column.objects.filter(pk=column.pk, url="").delete()  # Another row had this address already.


def _line_items(course: Course) -> list[LineItem]:
    found, url = [], course.columns_url
    for _page in range(MOST_PAGES):
        jobs.renew_lease()
        answer = client.call(course.platform, COLUMNS_SCOPE, url, "application/vnd.ims.lis.v2.lineitemcontainer+json")
        found += LineItems.read({"items": answer.json()}).items
        url = answer.next_page
        if not url:
            return found
    raise Problem("endless")
