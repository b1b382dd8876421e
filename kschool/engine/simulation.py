"""A simulation advances a cluster, with its scheduler and controllers, one step at a time."""

import copy
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Self

from kschool.engine import apiserver, controllers, importing, kubectl
from kschool.engine.apiserver.importing import is_frozen
from kschool.engine.cluster import Chooser, Cluster, Key, Picks, Pod, PodDeletion, Source
from kschool.engine.controllers.kubelet import has_its_volumes
from kschool.engine.limits import IMPORT_DISCOUNT, discounted
from kschool.engine.manifests import Document, read
from kschool.engine.manifests.kinds import WORKLOADS
from kschool.engine.manifests.paths import value_at
from kschool.engine.problems import Problem, errors_in
from kschool.engine.scheduler import Decision, Scheduler, read_scheduler_config
from kschool.engine.shell_state import ShellState
from kschool.engine.steps import SAME_SHELL, Apply, Command, Edit, Step, Wait

CLUSTER_FILE, SCHEDULER_FILE = "cluster.yaml", "scheduler.yaml"
LONGEST_WAIT = 366 * 24 * 3600
MOST_PROBLEMS = 200


@dataclass(slots=True)
class Outcome:
    """An outcome says what one step did."""

    ok: bool = True
    output: str = ""
    """The terminal shows this text."""
    problems: list[Problem] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)
    deletions: list[PodDeletion] = field(default_factory=list)
    changed: bool = False
    """This is false for a command that only reads."""
    written: Mapping[str, str] = field(default_factory=dict)
    """A command wrote these files."""
    opened: str | None = None
    """`kubectl edit` or `vi` opened this file."""
    read: frozenset[str] = frozenset()
    needs_shell: bool = False
    """The command would have run otherwise without its shell, even an empty one."""


class Simulation:
    """`run` changes the state, so `fork` first to keep it. Only LimitExceeded is raised, and that spoils the state."""

    def __init__(
        self,
        cluster: str = "",
        scheduler: str = "",
        *,
        chooser: Chooser | None = None,
        imported: bool = False,
    ) -> None:
        """`start` tells what became of the two texts.

        The cluster is manifests to create in order, or the export of a real one. `imported` says that it is an export
        that has been trimmed already.
        """
        config = read_scheduler_config(scheduler)
        self.cluster = Cluster()
        self.chooser: Chooser = chooser or Picks()
        self.scheduler = Scheduler(config.manifest if config.ok else {})
        self.shell = ShellState()
        """The latest command that had a shell left it so."""
        self._decisions: dict[Key, Decision] = {}
        with self._recording() as self.start:
            self._report(SCHEDULER_FILE, config.problems)
            apiserver.bootstrap(self.cluster)
            if imported:
                self._restore(cluster)
            elif exported := importing.exported_objects(cluster):
                self._restore(importing.starting_text(exported))
                self.start.problems = list(map(_without_lines, self.start.problems))
            else:
                self._populate(read(cluster))
        self.scheduler.survey(self.cluster)

    def fork(self, chooser: Chooser | None = None, *, eager_traces: bool = False) -> Self:
        """`eager_traces` is quicker when the trace of every decision to come will be read."""
        twin = copy.copy(self)
        twin.cluster, twin.scheduler, twin._decisions = (
            self.cluster.fork(),
            self.scheduler.fork(eager_traces),
            dict(self._decisions),
        )
        twin.chooser = chooser or self.chooser
        return twin

    def run(self, step: Step) -> Outcome:
        with self._recording() as outcome:
            match step:
                case Apply(text, file, namespace):
                    self._apply(text, file, namespace)
                case Edit(text, file):
                    self._delete_objects_from(file)
                    self._apply(text, file)
                case Command(line, files, shell):
                    reply = kubectl.run(self, line, files, self.shell if shell == SAME_SHELL else shell)
                    self.shell, outcome.needs_shell = reply.shell if shell else self.shell, reply.needs_shell
                    outcome.ok, outcome.output, outcome.problems = reply.ok, reply.output, list(reply.problems)
                    outcome.written, outcome.opened, outcome.read = reply.written, reply.opened, reply.read
                case Wait(seconds):
                    self.wait(seconds)
        return outcome

    def decision_for(self, pod: Pod) -> Decision | None:
        """Return the latest decision, or None for a pod that no scheduler has looked at."""
        decision = self._decisions.get(pod.key)
        return decision if decision and decision.pod.uid == pod.uid else None

    def settle(self, *, midway: bool = False) -> None:
        """Let everything take its course. Unless more writes follow at once, bring up to date why pods still wait."""
        self._take_course()
        if self.scheduler.has_stale_messages and not midway:
            self._schedule(refreshing=True)
            self._take_course()

    def wait(self, seconds: int) -> None:
        cluster = self.cluster
        end = cluster.now + min(seconds, LONGEST_WAIT)
        while (deadline := controllers.next_deadline(cluster)) is not None and deadline <= end:
            cluster.now = max(cluster.now, deadline)
            controllers.run_timers(cluster)
            self.settle()
        cluster.now = end

    def _take_course(self) -> None:
        """Let the controllers and the scheduler answer each other until nothing changes."""
        journal, seen = self.cluster.journal, 0
        while seen < len(journal):
            changes, seen = journal[seen:], len(journal)
            controllers.reconcile(self.cluster, changes, self.chooser)
            if seen == len(journal):
                self._schedule()
        self.scheduler.forget_journal(self.cluster)

    def _schedule(self, *, refreshing: bool = False) -> None:
        decisions = self.scheduler.run(self.cluster, self.chooser, refreshing=refreshing)
        self._outcome.decisions += decisions
        for decision in decisions:
            self._decisions[decision.pod.key] = decision

    @contextmanager
    def _recording(self) -> Iterator[Outcome]:
        cluster = self.cluster
        outcome = self._outcome = Outcome()
        before, earlier_deletions = (cluster.revision, cluster.now), len(cluster.deletions)
        yield outcome
        self.settle()
        if len(outcome.problems) > MOST_PROBLEMS:
            outcome.problems = sorted(outcome.problems, key=lambda each: each.severity != "error")[:MOST_PROBLEMS]
        outcome.deletions = cluster.deletions[earlier_deletions:]
        outcome.changed = before != (cluster.revision, cluster.now)

    def _report(self, file: str, problems: tuple[Problem, ...] | list[Problem]) -> None:
        self._outcome.problems += (replace(problem, file=file) for problem in problems)
        self._outcome.ok &= not errors_in(problems)

    def _restore(self, text: str) -> None:
        """What someone has added by hand to a real export is created afterwards, in the usual way."""
        with discounted(IMPORT_DISCOUNT):
            documents = read(text, lenient=True)
            is_real = any(_has_uid(each) for each in documents if each.manifest.get("kind") == "Node")
            added = [each for each in documents if is_real and not (_has_uid(each) or each.manifest.get("status"))]
            by_hand = set(map(id, added))
            self._populate([each for each in documents if id(each) not in by_hand], imported=True)
            controllers.resume(self.cluster)
            self._report(CLUSTER_FILE, list(self._frozen_workloads()))
            self.settle()
            self._populate(added)

    def _frozen_workloads(self) -> Iterator[Problem]:
        for key, source in self.cluster.sources.items():
            manifest = self.cluster.get(key) if key.kind in WORKLOADS else None
            if manifest and is_frozen(self.cluster, manifest):
                problem = Problem(importing.Code.FROZEN_WORKLOAD, {"kind": key.kind, "name": key.name}, "warning")
                yield source.document.locate(problem)

    def _populate(self, documents: list[Document], *, imported: bool = False) -> None:
        for document in documents:
            self._report(CLUSTER_FILE, document.problems)
            if not (document.ok and document.simulated):
                continue
            try:
                key = Key.of(apiserver.create(self.cluster, document.manifest, imported=imported))
            except apiserver.StatusError as refusal:
                self._outcome.ok = False
                self._outcome.output += f"{refusal.message}\n"
                self._report(CLUSTER_FILE, list(map(document.locate, refusal.problems)))
                continue
            self.cluster.sources[key] = Source(CLUSTER_FILE, document)
            if imported or key.kind == "Node":
                continue
            pod = self.cluster.pods.get(key)
            if pod and pod.node in self.cluster.nodes and has_its_volumes(self.cluster, pod):
                self.cluster.start_pod(pod)
            else:
                self.settle(midway=True)

    def _apply(self, text: str, file: str, namespace: str = "") -> None:
        applied = apiserver.apply_documents(
            self.cluster, read(text), file=file, settle=partial(self.settle, midway=True), default_namespace=namespace
        )
        self._outcome.ok, self._outcome.output = applied.ok, applied.output
        self._report(file, list(applied.problems))

    def _delete_objects_from(self, file: str) -> None:
        made = [key for key, source in self.cluster.sources.items() if source.creator == file]
        for key in reversed(made):
            with suppress(apiserver.StatusError):  # It went with something deleted before it.
                apiserver.delete(self.cluster, key, force=True)
        self.settle()


def _has_uid(document: Document) -> bool:
    return bool(value_at(document.manifest, ("metadata", "uid")))


def _without_lines(problem: Problem) -> Problem:
    """The lines of a trimmed export are not those of the text that was given."""
    return replace(problem, line=0) if problem.file == CLUSTER_FILE else problem
