from kschool.classes.grades.models import Override, Regrade, Rescore
from kschool.classes.models.assignments import Assignment, Extension, PastDueDate, SectionDates
from kschool.classes.models.attempts import Attempt
from kschool.classes.models.people import Class, Seat
from kschool.classes.models.terms import Terms

__all__ = [
    "Assignment",
    "Attempt",
    "Class",
    "Extension",
    "Override",
    "PastDueDate",
    "Regrade",
    "Rescore",
    "Seat",
    "SectionDates",
    "Terms",
]
