"""Each linked course has one job, which pauses between its turns and ends when the course is unlinked."""

import time
from datetime import timedelta

from django.utils import timezone

from kschool.lti import marks, roster, sending
from kschool.lti.models import Course
from kschool.lti.problems import Problem
from kschool.site import jobs

PAUSE = timedelta(seconds=20)
LONGEST_PAUSE = timedelta(minutes=15)
TURN_SECONDS = 2
"""The same worker grades quizzes, so after this long the job goes to the back of the queue."""


def sync_course(course_id: int) -> timedelta | None:
    course = Course.objects.select_related("platform", "klass").filter(pk=course_id).first()
    if course is None:
        return None
    if roster.is_due(course):
        roster.read_page(course)
        return timedelta()
    marks.refresh(course)
    try:
        has_more = _send_for_a_turn(course)
    except Problem as outage:
        began = course.outage_began or timezone.now()
        course.update(outage=outage.stored, outage_began=began)
        return min(PAUSE + (timezone.now() - began), LONGEST_PAUSE)
    if course.outage:
        course.update(outage=None, outage_began=None)
    return timedelta() if has_more else PAUSE


def _send_for_a_turn(course: Course) -> bool:
    end = time.monotonic() + TURN_SECONDS
    while sending.send_next(course):
        jobs.renew_lease()
        if time.monotonic() > end:
            return True
    return False
