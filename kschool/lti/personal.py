"""This is what the app holds on a person. All of it goes with their account."""

from typing import Any

from kschool.accounts.models import User
from kschool.lti.models import Member


def held_on(user: User) -> dict[str, Any]:
    identities = [
        {"issuer": each.issuer, "subject": each.subject, "courses": list(map(_membership, each.members.all()))}
        for each in user.identities.all()
    ]
    return {"learning_platforms": identities} if identities else {}


def _membership(member: Member) -> dict[str, Any]:
    marks = [
        {"assignment": str(each.column.assignment), "points": each.points, "out_of": each.out_of, "state": each.state}
        for each in member.deliveries.select_related("column__assignment__edition")
    ]
    return {"course": member.course.title, "role": member.role, "marks": marks}
