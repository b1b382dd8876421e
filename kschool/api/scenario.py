"""A scenario, as the API and `kschool simulate` take it."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Self

from django.utils.translation import gettext as _
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from kschool.engine import steps
from kschool.engine.limits import Limit
from kschool.engine.manifests import Json
from kschool.engine.simulation import LONGEST_WAIT
from kschool.explain.what_if import Question, Topic

MOST_ERRORS = 20


def whole(value: object) -> object:
    """To JSON, 60.0 is an integer."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


Seconds = Annotated[int, Field(strict=True, ge=0, le=LONGEST_WAIT), BeforeValidator(whole)]


class Step(BaseModel):
    """Exactly one of these fields."""

    model_config = ConfigDict(extra="forbid", strict=True, json_schema_extra={"minProperties": 1, "maxProperties": 1})

    apply: str = Field("", description="Manifests for `kubectl apply -f -`. Each settles before the next.")
    kubectl: str = Field("", description="A command, such as `taint node node1 snores=loudly:NoExecute`.")
    wait: Seconds = Field(0, description="Seconds. Nothing else moves the clock.")

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if len(self.model_fields_set) != 1:
            raise PydanticCustomError("step", _("A step has exactly one of `apply`, `kubectl` and `wait`."))
        return self

    def for_engine(self) -> steps.Step:
        if "kubectl" in self.model_fields_set:
            return steps.Command(self.kubectl, shell=steps.SAME_SHELL)
        return steps.load_step(self.model_dump(exclude_unset=True))


class WhatIf(BaseModel):
    """Exactly one of these fields."""

    model_config = ConfigDict(extra="forbid", strict=True, json_schema_extra={"minProperties": 1, "maxProperties": 1})

    fail_zone: str = Field("", description="What if this zone fails?")
    fail_node: str = Field("", description="What if this node fails?")
    drain: str = Field("", description="Can these nodes be drained in turn? `all`, or a label such as `pool=blue`.")
    fit: str = Field("", description="How many more pods of this workload fit? `[[NAMESPACE/]KIND/]NAME`.")

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if len(self.model_fields_set) != 1:
            text = _("`what_if` has exactly one of `fail_zone`, `fail_node`, `drain` and `fit`.")
            raise PydanticCustomError("what_if", text)
        return self

    def question(self) -> Question:
        (topic,) = self.model_fields_set
        return Question(Topic(topic), getattr(self, topic))


class Scenario(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    cluster: str = Field("", description="Manifests of what exists at the start, created in order.")
    scheduler: str | None = Field(None, description="A KubeSchedulerConfiguration.")
    steps: list[Step] = Field([], max_length=Limit.STEPS.value)
    explain: bool = Field(True, description="False leaves `decisions` empty, which suits large clusters.")
    workloads: bool = Field(False, description="True adds a verdict for every workload, after the last step.")
    what_if: WhatIf | None = Field(None, description="A question about the cluster that the steps leave.")

    def question(self) -> Question | None:
        return self.what_if.question() if self.what_if else None


def schema() -> Json:
    """Return the schema in one piece, so that it can stand anywhere in the OpenAPI document."""
    whole = Scenario.model_json_schema()
    parts = whole.pop("$defs")
    whole["properties"]["steps"]["items"] = parts["Step"]
    whole["properties"]["what_if"]["anyOf"][0] = parts["WhatIf"]
    return whole


def describe(error: ValidationError) -> str:
    return list_errors(error.errors(include_url=False, include_input=False))


def list_errors(errors: Sequence[Mapping[str, Any]]) -> str:
    found = errors[:MOST_ERRORS]
    return "\n".join(f"{'.'.join(map(str, each['loc']))[:200] or 'scenario'}: {each['msg']}" for each in found)
