"""A simulation that notes the user's own writes, apart from what the controllers and the scheduler do in answer."""

from collections.abc import Sequence
from typing import Self

from kschool.engine.cluster import Change, Key, Pod
from kschool.engine.manifests import Json
from kschool.engine.simulation import Outcome, Simulation
from kschool.engine.steps import Step


class RecordingSimulation(Simulation):
    _writes: list[Change] | None = None

    @classmethod
    def forked_from(cls, simulation: Simulation) -> Self:
        recording = cls.__new__(cls)
        vars(recording).update(vars(simulation.fork()))
        return recording

    def record(self, steps: Sequence[Step]) -> tuple[list[Change], list[Outcome]]:
        """Every write is seen as it happens, so one that a later command undoes is seen too."""
        writes: list[Change] = []
        self._writes = writes
        outcomes = [self.run(step) for step in steps]
        self._writes = None
        return writes, outcomes

    def settle(self, *, midway: bool = False) -> None:
        if self._writes is not None:
            self._writes += self.cluster.journal
        super().settle(midway=midway)

    def wait(self, seconds: int) -> None:
        self.settle()
        writes, self._writes = self._writes, None
        super().wait(seconds)
        self._writes = writes


def as_written(stored: Pod | Json) -> Json:
    """The manifest, without the node that the scheduler chose."""
    if isinstance(stored, Pod):
        return {"kind": "Pod", "metadata": stored.template.metadata, "spec": stored.template.spec}
    return stored


def created(writes: Sequence[Change]) -> dict[Key, Json]:
    return {write.key: as_written(write.new) for write in writes if write.new and not write.old}
