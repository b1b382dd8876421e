"""These are the parts of a platform's messages that we read. All else, such as an email address, is dropped."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from kschool.lti.models import Role
from kschool.lti.problems import Problem, printable

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
COLUMNS_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem"
SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
ROSTER_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"
_MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"

Id = Annotated[str, Field(pattern=r"^[^\x00]{1,255}$")]
Text = Annotated[str, AfterValidator(printable)]


class Part(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, populate_by_name=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        """Platforms send null for what they lack, and PHP writes an empty object as an empty list."""
        return {name: each for name, each in data.items() if each not in (None, [])} if isinstance(data, dict) else data

    @classmethod
    def read(cls, data: object) -> Self:
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            first = error.errors()[0]
            raise Problem("malformed", f"{' '.join(map(str, first['loc']))}: {first['msg']}") from None


class Person(Part):
    name: Text = ""
    given_name: Text = ""
    family_name: Text = ""

    @property
    def full_name(self) -> str:
        return self.name or f"{self.given_name} {self.family_name}".strip()


class Context(Part):
    id: Id
    title: Text = ""
    label: Text = ""


class Lis(Part):
    person_sourcedid: Text = ""


class Grades(Part):
    lineitems: Text = ""
    lineitem: Text = ""


class Roster(Part):
    context_memberships_url: Text = ""


class Custom(Part):
    """Deep linking gave the platform these, to send with each launch of the activity."""

    kschool_class: Text = ""
    kschool_assignment: Text = ""
    kschool_unit: Text = ""


class DeepLinking(Part):
    deep_link_return_url: Text
    accept_types: list[Text]
    data: Any = None


class Message(Person):
    sub: Id
    version: Literal["1.3.0"] = Field(validation_alias=LTI + "version")
    type: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(validation_alias=LTI + "message_type")
    deployment: Id = Field(validation_alias=LTI + "deployment_id")
    roles: list[Text] = Field([], validation_alias=LTI + "roles")
    context: Context | None = Field(None, validation_alias=LTI + "context")
    lis: Lis = Field(Lis(), validation_alias=LTI + "lis")
    custom: Custom = Field(Custom(), validation_alias=LTI + "custom")
    grades: Grades = Field(Grades(), alias="https://purl.imsglobal.org/spec/lti-ags/claim/endpoint")
    roster: Roster = Field(Roster(), alias="https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice")
    deep_linking: DeepLinking | None = Field(None, validation_alias=DEEP_LINKING + "deep_linking_settings")

    @property
    def is_deep_linking(self) -> bool:
        return self.type == "LtiDeepLinkingRequest"

    @property
    def role(self) -> str:
        return role_among(self.roles)

    @property
    def course_title(self) -> str:
        assert self.context
        return (self.context.title or self.context.label or self.context.id)[:100]


class Listed(Person):
    user_id: Id
    roles: list[Text] = Field([])
    status: str = "Active"
    lis_person_sourcedid: Text = ""

    @property
    def role(self) -> str:
        return role_among(self.roles) if self.status == "Active" else ""


class RosterPage(Part):
    id: Text = ""
    members: list[Listed] = Field([])


def role_among(roles: list[str]) -> str:
    """Only roles in the course count, and not those in the institution. Moodle's rosters use their short names."""
    names = {role.removeprefix(f"{_MEMBERSHIP}#").removeprefix(f"{_MEMBERSHIP}/") for role in roles}
    if "Instructor#TeachingAssistant" in names:  # Canvas calls an assistant an Instructor too.
        return Role.ASSISTANT
    if names & {"Instructor", "Administrator"}:
        return Role.TEACHER
    return Role.STUDENT if "Learner" in names else ""
