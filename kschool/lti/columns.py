"""An assignment is described to the platform here, and tied to the column that the platform has for it."""

from django.db import transaction

from kschool.classes.grades.points import Points
from kschool.classes.models import Assignment
from kschool.lti.models import Column, Course


def out_of(assignment: Assignment) -> float:
    return Points(assignment).out_of


def description(assignment: Assignment) -> dict[str, object]:
    return {"label": str(assignment), "scoreMaximum": out_of(assignment), "resourceId": f"kschool-{assignment.pk}"}


@transaction.atomic
def record(course: Course, assignment: Assignment, url: str) -> None:
    """The platform has told us that this column is the assignment's. It may have been another's before."""
    Course.objects.select_for_update().filter(pk=course.pk).first()
    unplaced = course.columns.filter(assignment=assignment, url="")
    if course.columns.filter(url=url).update(assignment=assignment):
        return
    if first := unplaced.first():
        unplaced.filter(pk=first.pk).update(url=url)
    else:
        Column.objects.create(course=course, assignment=assignment, url=url)
