"""After a launch come an account, a class, and then the assignment: opened, or chosen for the platform."""

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from kschool.accounts import sessions
from kschool.accounts.links import absolute
from kschool.accounts.models import User
from kschool.classes import next_term
from kschool.classes.forms.assignments import AssignmentForm
from kschool.classes.forms.dates import CopyForm
from kschool.classes.forms.people import NewClassForm
from kschool.classes.models import Assignment, Class
from kschool.classes.views.assignments import shelves_for
from kschool.lti import connecting, courses, people
from kschool.lti.claims import TEST_USER, Message
from kschool.lti.clashes import Place
from kschool.lti.forms import ConnectForm, ExistingClassForm
from kschool.lti.models import Course, Launch, Role
from kschool.lti.problems import Problem
from kschool.lti.views import framed, from_platform, own_origin
from kschool.studio import library


@from_platform
def proceed(request: HttpRequest) -> HttpResponse:
    """Only our own pages may send a ticket. Else any site could sign its visitors in to an account of its choice."""
    if request.headers.get("Origin") != own_origin(request):
        raise Problem("bad login")
    return Steps(request, request.POST.get("ticket", "")).next()


class Steps:
    def __init__(self, request: HttpRequest, ticket: str) -> None:
        launch = Launch.find(ticket)
        if launch is None or (launch.entered and launch.identity.user_id != request.user.pk):
            raise Problem("used")
        self.request, self.ticket, self.launch, self.identity = request, ticket, launch, launch.identity
        self.message = Message.read(launch.message)
        self.course = courses.find(launch.platform, self.message)

    def first(self) -> HttpResponse:
        """Deep linking stays in the platform's frame. An activity needs a session, and so a window of its own."""
        if self.message.is_deep_linking and not self._asks_to_connect():
            return self.next()
        return self._welcome()

    def next(self) -> HttpResponse:
        if "username" in self.request.POST and self._may_connect():
            form, klass = ConnectForm(self.request, self.identity), self.course.klass_id if self.course else None
            if not form.connect(Place(self.launch.platform_id, klass, self.message.role)):
                return self._welcome(form)
        if self.identity.user is None:
            people.give_account(self.identity, self.message.full_name)
        user = self.identity.user
        assert user
        if not user.is_active:
            raise Problem("inactive")
        return self._enter(self.course, user) if self.course else self._link(user)

    def _may_connect(self) -> bool:
        """Someone else's launch must never ask for a password, or they would gain the account."""
        user = self.identity.user
        if not self.launch.began_here or (user and not (user.is_active and connecting.is_made_by_launch(user))):
            return False
        if self.course and self.message.role == Role.STUDENT:
            return people.has_own_accounts(self.course.klass)
        return User.objects.filter(is_instructor=True).exists()

    def _asks_to_connect(self) -> bool:
        """Only a first launch asks, and not a test student's, which a course's staff may share."""
        return self.identity.user_id is None and TEST_USER not in self.message.roles and self._may_connect()

    def _offer_to_connect(self, user: User) -> ConnectForm | None:
        is_offered = self._may_connect() and not connecting.obstacle(user)
        return ConnectForm(self.request, self.identity) if is_offered else None

    def _welcome(self, form: ConnectForm | None = None) -> HttpResponse:
        if form is None and self._asks_to_connect():
            form = ConnectForm(self.request, self.identity)
        name = self.message.full_name or self.identity.user or self.identity.subject
        return self._page("welcome", form=form, name=name, is_automatic=self.launch.began_here and form is None)

    def _link(self, user: User) -> HttpResponse:
        if self.message.role != Role.TEACHER:
            raise Problem("not linked")
        posted = self.request.POST
        initial = {"name": self.message.course_title, "time_zone": settings.TIME_ZONE}
        new = NewClassForm(posted if "time_zone" in posted else None, initial=initial)
        existing = ExistingClassForm(user, posted if "klass" in posted else None)
        if new.is_valid():
            klass = new.instance
            klass.joining = Class.Joining.NOBODY  # The platform says who is in it.
        elif not existing.is_valid():
            return self._page("link", new=new, existing=existing, connect=self._offer_to_connect(user))
        elif "copy" in posted:
            return self._copy(existing.cleaned_data["klass"], user)
        else:
            klass = existing.cleaned_data["klass"]
        return self._enter(courses.link(self.launch.platform, self.message, klass), user)

    def _copy(self, original: Class, user: User) -> HttpResponse:
        """The platform says who is in the copy, on its staff too."""
        posted = self.request.POST
        form = CopyForm(posted if "name" in posted else None, original, self.message.course_title)
        if not form.is_valid():
            return self._page("copy", original=original, form=form)
        with transaction.atomic():
            copy = next_term.copy_class(original, form.cleaned_data["name"], form.days)
            copy.instructors.clear()
            copy.joining = Class.Joining.NOBODY
            copy.save(update_fields=["joining"])
            course = courses.link(self.launch.platform, self.message, copy)
            transaction.set_rollback(course.klass != copy)  # Another teacher was quicker.
        return self._enter(course, user)

    def _enter(self, course: Course, user: User) -> HttpResponse:
        courses.learn_from(course, self.message)
        people.admit(course, self.identity, self.message)
        is_staff = people.is_staff(course.klass, user)
        if is_staff:
            courses.check_roster(course)
        if self.message.is_deep_linking:
            return self._choose(course, user)
        assignment = courses.assignment_of(course, self.message)
        destination = (assignment or course.klass).get_absolute_url()
        if assignment and is_staff and self.message.role == Role.STUDENT:
            destination = reverse("classes:preview", args=[course.klass_id, assignment.pk])
        response = self._sign_in(user, destination)
        if assignment is None and self.message.custom.kschool_assignment:
            messages.warning(
                self.request, _("This activity's assignment is not in the class. A teacher can choose it again.")
            )
        return response

    def _sign_in(self, user: User, destination: str) -> HttpResponse:
        """Signing in again would change the CSRF token under a quiz that is open in another window."""
        is_first = Launch.objects.filter(pk=self.launch.pk, entered=False).update(entered=True)
        if self.request.user == user:
            response: HttpResponse = redirect(destination)
        elif is_first:
            response = sessions.sign_in(self.request, user, work="leave", stay=False)
            response["Location"] = destination
        else:
            raise Problem("used")
        if self.launch.began_here and not self.request.session.get(connecting.BEGAN_HERE):
            self.request.session[connecting.BEGAN_HERE] = True
        return response

    def _choose(self, course: Course, user: User) -> HttpResponse:
        assignments = {str(each.pk): each for each in course.klass.assignments.select_related("edition")}
        chosen = assignments.get(self.request.POST.get("assignment", ""))
        if chosen:
            return self._answer(course, chosen)
        if "unit" in self.request.POST:
            return self._assign(course, user, self.request.POST["unit"])
        choices = {"assignments": assignments.values(), "shelves": shelves_for(user)}
        return self._page("choose", klass=course.klass, connect=self._offer_to_connect(user), **choices)

    def _assign(self, course: Course, user: User, unit: str) -> HttpResponse:
        try:
            assignment = Assignment.usual(course.klass, library.pin(user, unit))
        except KeyError:
            raise Http404 from None
        with timezone.override(course.klass.zone):
            form = AssignmentForm(self.request.POST if "assign" in self.request.POST else None, instance=assignment)
            if not form.is_valid():
                return self._page("assign", klass=course.klass, assignment=assignment, unit=unit, form=form)
        with transaction.atomic():
            launch = Launch.objects.select_for_update().get(pk=self.launch.pk)
            if launch.chosen is None or launch.chosen.edition.uid != assignment.edition.uid:
                launch.chosen = form.save()
                launch.save(update_fields=["chosen"])
        assert launch.chosen
        return self._answer(course, launch.chosen)

    def _answer(self, course: Course, assignment: Assignment) -> HttpResponse:
        from kschool.lti import deep_linking

        token = deep_linking.answer(course, self.message, assignment, absolute(self.request, reverse("lti:launch")))
        return self._page("return", token=token, assignment=assignment)

    def _page(self, template: str, **context: object) -> HttpResponse:
        platform = self.launch.platform
        context |= {"ticket": self.ticket, "message": self.message, "platform": platform}
        return framed(self.request, template, platform.origins, **context)
