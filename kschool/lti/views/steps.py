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
from kschool.classes.forms.assignments import AssignmentForm
from kschool.classes.forms.people import NewClassForm
from kschool.classes.models import Assignment, Class
from kschool.lti import courses, people
from kschool.lti.claims import Message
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
        if self.message.is_deep_linking and not self._may_connect():
            return self.next()
        return self._welcome()

    def next(self) -> HttpResponse:
        if self.identity.user is None:
            own = None
            if "username" in self.request.POST and self._may_connect():
                form = ConnectForm(self.request)
                if not form.is_valid():
                    return self._welcome(form)
                own = form.user
            people.give_account(self.identity, self.message.full_name, own)
        user = self.identity.user
        assert user
        if not user.is_active:
            raise Problem("inactive")
        return self._enter(self.course, user) if self.course else self._link(user)

    def _may_connect(self) -> bool:
        """Someone else's launch must never ask for a password, or they would gain the account."""
        if self.identity.user_id or not self.launch.began_here:
            return False
        if self.course and self.message.role == Role.STUDENT:
            return people.has_own_accounts(self.course.klass)
        return User.objects.filter(is_instructor=True).exists()

    def _welcome(self, form: ConnectForm | None = None) -> HttpResponse:
        if form is None and self._may_connect():
            form = ConnectForm(self.request)
        name = self.message.full_name or self.identity.user or self.identity.subject
        return self._page("welcome", form=form, name=name, is_automatic=self.launch.began_here and form is None)

    def _link(self, user: User) -> HttpResponse:
        if self.message.role != Role.TEACHER:
            raise Problem("not linked")
        posted = self.request.POST
        initial = {"name": self.message.course_title, "time_zone": settings.TIME_ZONE}
        new = NewClassForm(posted if "name" in posted else None, initial=initial)
        existing = ExistingClassForm(user, posted if "klass" in posted else None)
        if new.is_valid():
            klass = new.instance
            klass.joining = Class.Joining.NOBODY  # The platform says who is in it.
        elif existing.is_valid():
            klass = existing.cleaned_data["klass"]
        else:
            return self._page("link", new=new, existing=existing)
        return self._enter(courses.link(self.launch.platform, self.message, klass), user)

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
            return redirect(destination)
        if not is_first:
            raise Problem("used")
        response = sessions.sign_in(self.request, user, work="leave", stay=False)
        response["Location"] = destination
        return response

    def _choose(self, course: Course, user: User) -> HttpResponse:
        assignments = {str(each.pk): each for each in course.klass.assignments.select_related("edition")}
        chosen = assignments.get(self.request.POST.get("assignment", ""))
        if chosen:
            return self._answer(course, chosen)
        if "unit" in self.request.POST:
            return self._assign(course, user, self.request.POST["unit"])
        return self._page("choose", klass=course.klass, assignments=assignments.values(), units=library.units_for(user))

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
