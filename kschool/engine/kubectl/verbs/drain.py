"""kubectl drain"""

from kschool.engine import apiserver
from kschool.engine.cluster import Pod
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, error
from kschool.engine.kubectl.durations import go_duration
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import DRY_RUN, FORCE, SELECTOR, TIMEOUT, Flag, number, switch
from kschool.engine.kubectl.objects import name_of
from kschool.engine.kubectl.queries import selector_flag
from kschool.engine.kubectl.verbs.cordon import chosen_nodes, set_unschedulable
from kschool.engine.kubectl.waiting import interrupted
from kschool.engine.kubectl.writing import Writer
from kschool.engine.limits import spend
from kschool.engine.manifests.go import aggregated, quoted

_RETRY_SECONDS = 5
_IDLE_ROUNDS = 3
"""Without a timeout, we give up after so many rounds in which nothing changed."""

_SKIP_WAIT = "skip-wait-for-delete-timeout"
_DAEMONS = "DaemonSet-managed Pods (use --ignore-daemonsets to ignore)"
_STORAGE = "Pods with local storage (use --delete-emptydir-data to override)"
_BARE = "cannot delete Pods that declare no controller (use --force to override)"
_ADVICE = {_DAEMONS: Code.DRAIN_DAEMONSETS, _STORAGE: Code.DRAIN_LOCAL_DATA, _BARE: Code.DRAIN_BARE_PODS}


def _drain(call: Call) -> None:
    writer, nodes = Writer(call), chosen_nodes(call)
    set_unschedulable(writer, nodes, True)
    pending, faults = [], []
    for node in nodes:
        call.console.session.settle()
        pods, its_faults = _pods_to_remove(call, name_of(node))
        if not its_faults:
            its_faults = _remove(writer, name_of(node), pods)
        if its_faults:
            cause = aggregated(its_faults)
            call.warn(
                f"error: unable to drain node {quoted(name_of(node))} due to error: {cause}, continuing command..."
            )
            pending.append(f" {name_of(node)}")
            faults += its_faults
        else:
            writer.report(node, "drained")
    if pending:
        raise Failure("\n".join(["There are pending nodes to be drained:", *pending, *faults]))


def _pods_to_remove(call: Call, node: str) -> tuple[list[Pod], list[str]]:
    """Return the pods, and the reasons why the node cannot be drained at all."""
    selector, flags = selector_flag(call.flags.text("pod-selector")), call.flags
    pods: list[Pod] = []
    blocked: dict[str, list[str]] = {}
    warned: dict[str, list[str]] = {}
    for pod in sorted(call.cluster.pods_on(node), key=lambda pod: pod.key):
        spend(10)
        owner, name = pod.template.owner, f"{pod.namespace}/{pod.name}"
        if not selector.matches(pod.labels) or _is_past_skip_wait(call, pod):
            continue
        if owner and owner.kind == "Node":  # A static pod belongs to its kubelet.
            continue
        if pod.finished:
            pods.append(pod)
        elif owner and owner.kind == "DaemonSet":
            if flags.on("ignore-daemonsets"):
                warned.setdefault("ignoring DaemonSet-managed Pods", []).append(name)
            else:
                blocked.setdefault(_DAEMONS, []).append(name)
        elif _has_local_data(pod) and not flags.on("delete-emptydir-data"):
            blocked.setdefault(_STORAGE, []).append(name)
        elif not owner and not flags.on("force"):
            blocked.setdefault(_BARE, []).append(name)
        else:
            pods.append(pod)
            if not owner:
                warned.setdefault("deleting Pods that declare no controller", []).append(name)
    call.advise(*(error(_ADVICE[reason]) for reason in blocked))
    if warned and not blocked:
        call.warn("Warning: " + "; ".join(f"{reason}: {', '.join(names)}" for reason, names in warned.items()))
    return pods, [f"cannot delete {reason}: {', '.join(names)}" for reason, names in blocked.items()]


def _is_past_skip_wait(call: Call, pod: Pod) -> bool:
    """Say whether the pod has been Terminating for longer than the command will wait."""
    skip_after = call.flags.number(_SKIP_WAIT)
    return pod.deleted is not None and 0 < skip_after < call.cluster.now - pod.deleted


def _has_local_data(pod: Pod) -> bool:
    return any("emptyDir" in volume for volume in pod.template.spec.get("volumes", ()))


def _remove(writer: Writer, node: str, pods: list[Pod]) -> list[str]:
    """Try every five seconds until the pods have gone, and return what went wrong."""
    call, cluster, session = writer.call, writer.call.cluster, writer.call.console.session
    if writer.mode == "client" or (writer.dry_run and call.flags.on("disable-eviction")):
        for pod in pods:
            _announce(writer, pod)
        return []
    timeout, start, idle = call.flags.seconds("timeout"), cluster.now, 0
    faults: dict[Pod, str] = {}
    while True:
        spend(20 * len(pods))
        revision = cluster.revision
        accepted = {pod for pod in pods if pod not in faults and _evict(writer, pod, faults)}
        if writer.dry_run:  # Each is judged alone, since none spends the budget, and none is waited for.
            pods = [pod for pod in pods if pod not in accepted]
        session.settle()
        verb = "deleted" if call.flags.on("disable-eviction") else "evicted"
        call.write("".join(f"pod/{pod.name} {verb}\n" for pod in pods if not _current(call, pod)))
        pods = [pod for pod in pods if _is_awaited(call, pod)]
        if len(pods) <= len(faults):
            break
        idle = idle + 1 if cluster.revision == revision else 0
        if timeout <= 0 and idle >= _IDLE_ROUNDS + call.flags.number(_SKIP_WAIT) // _RETRY_SECONDS:
            raise interrupted(call)
        session.wait(min(_RETRY_SECONDS, start + timeout - cluster.now) if timeout > 0 else _RETRY_SECONDS)
        if 0 < timeout <= cluster.now - start:
            for pod in pods:  # kubectl announces a retry before it looks at the time.
                if pod not in faults and _needs_eviction(call, pod):
                    _announce(writer, pod)
            break
    messages = [faults.get(pod) or _timed_out(call, pod, timeout) for pod in pods]
    if messages:
        call.warn(f"There are pending pods in node {quoted(node)} when an error occurred: {aggregated(messages)}")
        call.warn("\n".join(f"pod/{pod.name}" for pod in pods))
    return messages


def _current(call: Call, pod: Pod) -> Pod | None:
    now = call.cluster.pods.get(pod.key)
    return now if now and now.uid == pod.uid else None


def _is_awaited(call: Call, pod: Pod) -> bool:
    current = _current(call, pod)
    return current is not None and not _is_past_skip_wait(call, current)


def _needs_eviction(call: Call, pod: Pod) -> bool:
    current = _current(call, pod)
    return current is not None and current.deleted is None


def _evict(writer: Writer, pod: Pod, faults: dict[Pod, str]) -> bool:
    """Say whether the pod is on its way out. An error that there is no use in retrying goes into `faults`."""
    call = writer.call
    if not _needs_eviction(call, pod):
        return True
    if call.flags.on("disable-eviction"):
        apiserver.delete(call.cluster, pod.key)
        return True
    _announce(writer, pod)
    try:
        apiserver.evict(call.cluster, pod.key, dry_run=writer.dry_run)
    except apiserver.StatusError as refused:
        call.advise(*refused.problems)
        if refused.reason == "TooManyRequests":
            call.warn(f"{_evicting(pod)} (will retry after {_RETRY_SECONDS}s): {refused.detail}")
        else:
            faults[pod] = f"{_evicting(pod)}: {refused.detail}"
        return False
    return True


def _announce(writer: Writer, pod: Pod) -> None:
    writer.call.say(f"evicting pod {pod.namespace}/{pod.name}{writer.suffix}")


def _evicting(pod: Pod) -> str:
    return f"error when evicting pods/{quoted(pod.name)} -n {quoted(pod.namespace)}"


def _timed_out(call: Call, pod: Pod, timeout: int) -> str:
    if _needs_eviction(call, pod):
        return f"{_evicting(pod)}: global timeout reached: {go_duration(timeout)}"
    where = f"{quoted(pod.name)} in namespace {quoted(pod.namespace)}"
    return f"error when waiting for pod {where} to terminate: context deadline exceeded"


DRAIN = Verb(
    "drain",
    _drain,
    (
        *(SELECTOR, DRY_RUN, FORCE, TIMEOUT, Flag("pod-selector"), number("grace-period"), number("chunk-size")),
        *(switch("ignore-daemonsets"), switch("delete-emptydir-data"), switch("disable-eviction")),
        number(_SKIP_WAIT),
    ),
    kinds=("Node",),
    names_only=True,
)
