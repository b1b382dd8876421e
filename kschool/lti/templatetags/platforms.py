from django import template

from kschool.classes.models import Assignment, Class
from kschool.lti.report import Report

register = template.Library()


@register.inclusion_tag("lti/parts/summary.html")
def platform_marks(klass: Class, assignment: Assignment | None = None) -> dict[str, object]:
    """A class that is linked to no course shows nothing."""
    return {"klass": klass, "reports": [Report(course, assignment) for course in klass.platform_courses.all()]}
