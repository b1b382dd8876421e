"""A platform has courses. Each is linked to a class, and has members, and columns to which marks are delivered."""

from datetime import timedelta

from django.db import models
from django.utils import timezone

from kschool.accounts.models import Secret, User
from kschool.classes.models import Assignment, Class, Seat


class SigningKey(models.Model):
    """The newest key signs our messages. The one before it stays published, for the messages that it signed."""

    private_pem = models.TextField()
    public_pem = models.TextField()
    jwk = models.JSONField()

    class Meta:
        ordering = ("-id",)

    def __str__(self) -> str:
        return str(self.jwk["kid"])


class Platform(models.Model):
    """A platform is one registration. Hosted Canvas schools share an issuer, and differ in their client IDs."""

    issuer = models.CharField(max_length=255)
    client_id = models.CharField(max_length=255)
    deployments = models.JSONField(default=list)
    origins = models.JSONField(default=list)
    """We call only these, and only these may frame our pages. The first is the one that its users know."""
    login_url = models.TextField()
    token_url = models.TextField()
    token_audience = models.TextField(blank=True)
    keys_url = models.TextField()
    keys = models.JSONField(default=list)
    keys_fetched = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=("issuer", "client_id"), name="one_platform_for_a_client"),)

    def __str__(self) -> str:
        return str(self.origins[0]).partition("://")[2]


class RegistrationLink(Secret):
    """It lets one platform at these origins register itself."""

    lifetime = timedelta(days=7)

    origins = models.JSONField()

    def __str__(self) -> str:
        return f"Registration link {self.pk}"


class Login(Secret):
    """A login is the first half of a launch. Its text is OpenID's `state`, and it is deleted on use."""

    lifetime = timedelta(minutes=10)

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="+")
    nonce = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"Login {self.pk}"


class Identity(models.Model):
    """An identity is a person as a platform knows them. It gets its account at their first launch."""

    issuer = models.CharField(max_length=255)
    subject = models.CharField(max_length=255)
    user = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="identities")

    class Meta:
        constraints = (models.UniqueConstraint(fields=("issuer", "subject"), name="one_identity_for_a_subject"),)

    def __str__(self) -> str:
        return self.subject


class Launch(Secret):
    """A launch is a verified message. The pages that follow carry its text, as a frame may have no cookies."""

    lifetime = timedelta(hours=1)

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="+")
    identity = models.ForeignKey(Identity, models.CASCADE, related_name="launches")
    message = models.JSONField()
    began_here = models.BooleanField()
    """A cookie showed that the browser which brought the message also began its login."""
    entered = models.BooleanField(default=False)
    """It has signed someone in, which it does once."""
    chosen = models.ForeignKey(Assignment, models.CASCADE, null=True, blank=True, related_name="+")
    """Deep linking made this assignment, so the same form makes no other."""

    def __str__(self) -> str:
        return f"Launch {self.pk}"


class Course(models.Model):
    """A course is what LTI calls a context. Several may share a class."""

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="courses")
    deployment = models.CharField(max_length=255)
    context_id = models.CharField(max_length=255)
    title = models.CharField(max_length=100)
    klass = models.ForeignKey(Class, models.CASCADE, related_name="platform_courses")
    columns_url = models.TextField(blank=True)
    roster_url = models.TextField(blank=True)

    roster_due = models.DateTimeField(default=timezone.now)
    roster_page = models.TextField(blank=True)
    """A reading of the roster that is under way goes on at this address."""
    roster_began = models.DateTimeField(null=True, blank=True)
    roster_read = models.DateTimeField(null=True, blank=True)
    roster_problem = models.JSONField(null=True, blank=True)

    marks_due = models.DateTimeField(default=timezone.now)
    marks_digest = models.CharField(max_length=64, blank=True)
    """The marks are worked out again when this changes, or when they are due."""
    outage = models.JSONField(null=True, blank=True)
    """This problem holds up all the course's marks."""
    outage_began = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ("id",)
        constraints = (
            models.UniqueConstraint(fields=("platform", "deployment", "context_id"), name="one_course_for_a_context"),
        )

    def __str__(self) -> str:
        return self.title

    def update(self, **fields: object) -> None:
        """Store only these fields, as launches and the worker change others meanwhile."""
        vars(self).update(fields)
        Course.objects.filter(pk=self.pk).update(**fields)


class Role(models.TextChoices):
    TEACHER = "teacher"
    ASSISTANT = "assistant"
    STUDENT = "student"


class Member(models.Model):
    course = models.ForeignKey(Course, models.CASCADE, related_name="members")
    identity = models.ForeignKey(Identity, models.CASCADE, related_name="members")
    role = models.CharField(max_length=9, choices=Role, blank=True)
    """It is empty once they have left the course."""
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, blank=True, related_name="platform_members")
    appointed = models.BooleanField(default=False)
    """A launch put them on the class's staff, so the platform can take them off it."""
    listed = models.DateTimeField(null=True, blank=True)
    """The platform's roster last named them at this time."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=("course", "identity"), name="one_member_for_an_identity"),)

    def __str__(self) -> str:
        return f"Member {self.pk}"


class Column(models.Model):
    """A column of the platform's gradebook, which LTI calls a line item, takes the marks of one assignment."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="columns")
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="platform_columns")
    url = models.TextField(blank=True)
    """It is empty until the platform has told us where the column is."""
    ours_to_make = models.BooleanField(default=False)
    """An instructor asked for it. Otherwise the platform makes it, along with an activity."""
    stopped = models.BooleanField(default=False)
    """An instructor has stopped its marks. The row stays, or the activity's next launch would start them again."""

    class Meta:
        ordering = ("assignment", "id")
        constraints = (
            models.UniqueConstraint(fields=("course", "url"), condition=~models.Q(url=""), name="one_column_at_a_url"),
        )

    def __str__(self) -> str:
        return f"Column {self.pk}"


class Delivery(models.Model):
    """A delivery is the mark that one cell of a column should hold, and how far sending it has come."""

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        REFUSED = "refused"

    column = models.ForeignKey(Column, models.CASCADE, related_name="deliveries")
    member = models.ForeignKey(Member, models.CASCADE, related_name="deliveries")
    points = models.FloatField(null=True, blank=True)
    """None empties the cell."""
    out_of = models.FloatField()
    state = models.CharField(max_length=7, choices=State, default=State.WAITING)
    problem = models.JSONField(null=True, blank=True)
    due = models.DateTimeField(default=timezone.now)
    tried = models.DateTimeField(null=True, blank=True)
    """The latest try had this timestamp."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=("column", "member"), name="one_delivery_for_a_cell"),)

    def __str__(self) -> str:
        return f"Delivery {self.pk}"
