"""The answer to a deep linking request names the assignment that the teacher chose."""

import secrets
from typing import Any

from kschool.classes.models import Assignment
from kschool.lti import columns, keys
from kschool.lti.claims import DEEP_LINKING, LTI, Custom, Message
from kschool.lti.models import Column, Course


def answer(course: Course, request: Message, assignment: Assignment, launch_url: str) -> str:
    assert request.deep_linking
    claims = {
        "iss": course.platform.client_id,
        "aud": course.platform.issuer,
        "nonce": secrets.token_hex(16),
        LTI + "version": "1.3.0",
        LTI + "message_type": "LtiDeepLinkingResponse",
        LTI + "deployment_id": course.deployment,
        DEEP_LINKING + "content_items": [_item(course, assignment, launch_url)],
    }
    if request.deep_linking.data is not None:
        claims[DEEP_LINKING + "data"] = request.deep_linking.data
    return keys.sign(claims)


def _item(course: Course, assignment: Assignment, launch_url: str) -> dict[str, Any]:
    """The activity brings a column with it, unless there is nothing to mark or we made one ourselves."""
    custom = Custom(
        kschool_class=str(course.klass_id), kschool_assignment=str(assignment.pk), kschool_unit=assignment.edition.uid
    )
    item = {
        "type": "ltiResourceLink",
        "title": str(assignment),
        "url": launch_url,
        "custom": custom.model_dump(),
        "window": {"targetName": "_blank"},
    }
    existing = course.columns.filter(assignment=assignment)
    if columns.out_of(assignment) and not existing.filter(ours_to_make=True).exists():
        item["lineItem"] = columns.description(assignment)
        if not existing.exists():
            Column.objects.create(course=course, assignment=assignment)
    return item
