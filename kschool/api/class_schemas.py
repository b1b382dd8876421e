"""What the API says of classes, and how its lists are cut into pages."""

from datetime import datetime
from typing import Generic, Literal, TypeVar

from ninja import Field, Schema
from pydantic import BaseModel

from kschool.course.prose import Prose

Item = TypeVar("Item")
Role = Literal["instructor", "assistant", "student"]


class Window(Schema):
    limit: int = Field(100, ge=1, le=1000)
    offset: int = Field(0, ge=0, lt=2**31)

    @property
    def span(self) -> slice:
        return slice(self.offset, self.offset + self.limit)


class Narrowed(Window):
    student: str | None = Field(None, pattern=r"^[^\x00]*$", description="A student ID.")
    section: str | None = Field(None, pattern=r"^[^\x00]*$", description="A section's name.")


class NarrowedFurther(Narrowed):
    exercise: str | None = Field(None, pattern=r"^[^\x00]*$", description="An exercise's id.")


class Page(BaseModel, Generic[Item]):
    count: int = Field(description="Of all pages together.")
    items: list[Item]


class ClassInfo(BaseModel):
    id: int
    name: str
    time_zone: str
    role: Role
    archived: bool


class AssignmentInfo(BaseModel):
    id: int
    kind: Literal["lesson", "quiz"]
    title: Prose
    heading: str = Field(description="Its title in this class, which tells a resit apart.")
    weight: float = Field(description="In the total.")
    opens: datetime | None
    due: datetime | None = Field(description="For a student, their own.")
    late_credit: int = Field(description="The percentage that late work keeps.")
    counts: str = Field(description="`best` or `last`.")


class ExerciseInfo(BaseModel):
    id: str
    type: str
    title: Prose
    version: str = Field(description="The digest of its text.")
    source: str | None = Field(
        description="Its file, with the solution; of a generated one, its recipe. For the class's staff only."
    )


class GradeInfo(BaseModel):
    reason: str = Field(description="`grading` or `regrade`.")
    version: str = Field(description="Of the exercise that judged the answer.")
    score: float = Field(description="From 0 to 1, before late credit and overrides.")
    created: datetime
    result: dict[str, object]


class SubmissionInfo(BaseModel):
    id: int
    student_id: str
    exercise: str
    attempt: int | None = Field(description="The try at a quiz.")
    number: int = Field(description="The check of a lesson's exercise, from 1.")
    created: datetime
    version: str = Field(description="Of the exercise that the student saw.")
    values: dict[str, str] = Field(description="Of the student's variant.")
    source: str | None = Field(description="The file of a generated question. For the class's staff only.")
    answer: dict[str, object]
    grades: list[GradeInfo] | None = Field(description="The last one counts. Null while withheld from the student.")


class MarkInfo(BaseModel):
    assignment: int
    state: Literal["marked", "absent", "waiting", "sitting", "unconfirmed", "withheld"]
    points: float | None = None
    out_of: int | float
    late: bool = False
    overridden: bool = False
    attempt: int | None = Field(default=None, description="The try at a quiz that counts.")
    exercises: dict[str, float | None] | None = Field(
        default=None, description="Points by id, and null without an answer."
    )


class StudentGrades(BaseModel):
    student_id: str
    name: str
    section: str
    total: float | None = Field(description="Of the marks that are listed, weighted. Null if there is none.")
    total_out_of: int | float
    marks: list[MarkInfo]
