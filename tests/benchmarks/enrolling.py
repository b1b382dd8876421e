"""Classes and their students, made in the database and not through the pages."""

from django.conf import settings
from django.test import Client

from kschool.accounts.models import User
from kschool.classes.models import Assignment, Class
from kschool.studio import library


def assigned(unit):
    klass = Class.objects.create(name="Hall")
    instructor = User.objects.create(username=f"instructor-{klass.pk}", is_instructor=True)
    assignment = Assignment.usual(klass, library.pin(instructor, unit))
    assignment.save()
    return assignment


def enrol(visitor, assignment, number):
    """The visitor is signed in to the account that is returned."""
    user = User.objects.create(username=f"student-{assignment.pk}-{number}")
    assignment.klass.seats.create(student_id=str(number), user=user)
    client = Client()
    client.force_login(user)
    visitor.cookies[settings.SESSION_COOKIE_NAME] = client.session.session_key
    return user
