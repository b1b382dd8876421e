"""The shape of the answers, for the OpenAPI document. Tests hold real answers to it, so requests need not."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from kschool.api.scenario import Step


class Exact(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Error(Exact):
    detail: str


class Problem(Exact):
    severity: Literal["error", "warning", "note"]
    file: str
    line: int | None = Field(description="Counted from 1, in the text that was sent.")
    path: str = Field(examples=["spec.tolerations[0].effect"])
    message: str = Field(description="What Kubernetes itself says, if anything.")
    advice: str = Field(description="Plain words, in the language of `Accept-Language`.")


class Pod(Exact):
    namespace: str
    name: str
    workload: str = Field(examples=["Deployment/web"])
    node: str | None
    phase: str = Field(examples=["Running"])
    message: str | None = Field(description="The message of a false `PodScheduled` condition.")
    caveat: str = Field(
        "", description="Present if something that is not simulated changes or could change the pod's outcome."
    )


class Claim(Exact):
    namespace: str
    name: str
    phase: str = Field(examples=["Bound"])
    volume: str | None = Field(description="The name of a Bound claim's volume, unless that was provisioned for it.")


class Rejection(Exact):
    plugin: str


class DecidedBy(Exact):
    kind: Literal["score", "filter", "tie", "preemption", "unschedulable"]
    plugins: list[str] = Field(description="For `score`, first the one that gave the winner its largest lead.")


class Fix(Exact):
    summary: list[str]
    node: str = Field(description="Where the pod then runs.")
    steps: list[Step] = Field(description="Append them to the scenario to get the pod running.")


class Decision(Exact):
    pod: str = Field(examples=["default/web"])
    node: str | None
    scores: dict[str, dict[str, int]] = Field(description="By node and plugin; empty unless two nodes are feasible.")
    rejections: dict[str, list[Rejection]] = Field(description="Every failing filter of every node.")
    decided_by: DecidedBy
    fixes: list[Fix]


class Outcome(Exact):
    ok: bool
    output: str = Field(description="What the terminal shows.")
    problems: list[Problem]


class Result(Outcome):
    pods: list[Pod] = Field(description="Every pod after the step.")
    claims: list[Claim] = Field(description="Every PersistentVolumeClaim after the step.")
    decisions: list[Decision] = Field(description="The step's scheduling attempts, in order.")


class Workload(Exact):
    namespace: str
    workload: str = Field(examples=["Deployment/web"])
    running: int = Field(description="The pods that are Running and Ready.")
    wanted: int
    why: str | None = Field(description="Why fewer run than are wanted.")
    caveat: str | None = Field(description="What is not simulated, and could change this.")


class WhatIfAnswer(Exact):
    ok: bool = Field(description="No workload is worse off and every drain ends, or at least one more pod fits.")
    count: int = Field(description="The nodes that failed or were drained, or how many more pods fit.")
    verdict: str
    notes: list[str]
    workloads: list[Workload] = Field(description="Every workload after the question's steps.")
    steps: list[Step] = Field(description="Append them to the scenario to get there.")


class Answer(Exact):
    start: Outcome = Field(description="What became of `cluster` and `scheduler`.")
    steps: list[Result]
    workloads: list[Workload] = Field([], description="Present if asked for.")
    what_if: WhatIfAnswer | None = Field(None, description="Present if asked for.")
