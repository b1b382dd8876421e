"""Host ports."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from kschool.course.generator.board import Board
from kschool.course.generator.draw import Draw
from kschool.course.generator.goals import filter_goals
from kschool.course.generator.rules import QUESTIONS, Idea, Resident, Rule, Skill, Slip, Task, Trait
from kschool.course.generator.wording import say
from kschool.course.generator.workloads import GAP
from kschool.engine.manifests import Json

_MAY = ("ports",)
_HINT = _(
    "Each item in the container's `ports` takes a `containerPort` and a `hostPort`. Add a `protocol` unless it is TCP."
)
_REQUIREMENT = _("Its container listens on {protocol} port {inner}, which is exposed as port {outer} on the node.")


def _port(inner: int, outer: int = 0, protocol: str = "") -> Json:
    port = {"containerPort": inner, "hostPort": outer, "protocol": protocol}
    return {field: value for field, value in port.items() if value}


def _opening(*ports: Json) -> Json:
    return {"container": {"ports": list(ports)}}


class _Ports:
    """The pod listens on the inner port, and takes the outer one of its node."""

    def __init__(self, draw: Draw, *, tells_container_ports: bool = False) -> None:
        """The board shows only host ports, so a question about container ports has to state them."""
        self._note = _("The pod `{pod}` has `containerPort: {port}`.") if tells_container_ports else ""
        self.pod, self.app = draw.pod, draw.app()
        self.inner, self.other_inner, *_rest = draw.shuffled((80, 3000, 5000, 8000))
        self.outer, self.other_outer, *_rest = draw.shuffled((8080, 8443, 9090, 9100))

    def holder(self, port: Json) -> list[Resident]:
        containers = [{"name": "main", "image": "nginx", "ports": [port]}]
        return [
            Resident(self.app, {"spec": {"containers": containers}}, self._note, {"port": str(port["containerPort"])})
        ]

    def taken(self, inner: int, protocol: str = "", outer: int = 0) -> Trait:
        outer = outer or self.outer
        reason = _("A pod on the node already uses host port {port}/{protocol}.")
        said = say(reason, port=outer, protocol=protocol or "TCP")
        return Trait(said, residents=self.holder(_port(inner, outer, protocol)))

    def free(self, port: Json, protocol: str = "TCP") -> Trait:
        reason = _("No pod on the node uses host port {port}/{protocol}.")
        return Trait(say(reason, port=self.outer, protocol=protocol), residents=self.holder(port))

    def task(self, protocol: str, mistake: Slip, fault: Slip) -> Task:
        requirement = say(_REQUIREMENT, protocol=protocol, inner=self.inner, outer=self.outer)
        published = _("Port {outer} on the node maps to port {inner} of the container.")
        fields = {"containerPort": self.inner, "hostPort": self.outer}
        first, second = (
            {"object": f"Pod/{self.pod}", "field": f"spec.containers.0.ports.0.{field}", "is": port}
            for field, port in fields.items()
        )

        def goals(board: Board, newcomers: Board) -> list[Json]:
            goal = {"say": say(published, inner=self.inner, outer=self.outer), **first, "also": second}
            return [*filter_goals(self.pod, board, newcomers), goal]

        return Task(requirement, _HINT, _MAY, mistake, fault, starter={"container": GAP}, goals=goals)


def _host_port(draw: Draw) -> Rule:
    ports = _Ports(draw, tells_container_ports=True)
    inner, outer = ports.inner, ports.outer
    passing = [ports.free(_port(inner, ports.other_outer)), ports.free(_port(outer))]
    failing = [ports.taken(ports.other_inner), ports.taken(inner), ports.taken(outer, "TCP")]
    if draw.type == "cure":
        held = ports.holder(_port(inner, inner))
        passing, failing = (
            [replace(each, residents=[*each.residents, *held]) for each in its[:1]] for its in (passing, failing)
        )
    reason = _("The two ports are swapped, so the pod asks for host port {port}, which is taken on every node.")
    task = ports.task(
        "TCP",
        Slip(
            _opening(_port(inner)), _("A `containerPort` alone opens no port on the node. For that, add a `hostPort`.")
        ),
        Slip(_opening(_port(outer, inner)), say(reason, port=inner)),
    )
    return Rule("NodePorts", _opening(_port(inner, outer)), passing, failing, task)


def _protocol(draw: Draw) -> Rule:
    ports = _Ports(draw)
    inner, outer = ports.inner, ports.outer
    if not draw.is_task and draw.chance():
        failing = [ports.taken(ports.other_inner, "TCP"), ports.taken(inner)]
        return Rule("NodePorts", _opening(_port(inner, outer)), [ports.free(_port(inner, outer, "UDP"))], failing)
    passing = [ports.free(_port(inner, outer), "UDP"), ports.free(_port(ports.other_inner, outer, "TCP"), "UDP")]
    failing = [ports.taken(ports.other_inner, "UDP"), ports.taken(inner, "UDP")]
    reason = _("Without a `protocol`, the port is TCP, and other pods hold {port}/TCP. This pod needs UDP.")
    as_tcp = Slip(_opening(_port(inner, outer)), say(reason, port=outer))
    mistake = as_tcp
    if draw.type == "cure":
        failing = [replace(failing[0], residents=[*failing[0].residents, *passing[0].residents])]
        mistake = Slip(
            _opening(_port(inner)), _("The pod runs, but without a `hostPort` its port is not exposed on the node.")
        )
    return Rule("NodePorts", _opening(_port(inner, outer, "UDP")), passing, failing, ports.task("UDP", mistake, as_tcp))


def _every_port(draw: Draw) -> Rule:
    ports = _Ports(draw)
    spec = _opening(_port(ports.inner, ports.outer), _port(ports.other_inner, ports.other_outer))
    reason = _("The node has both of the pod's host ports free.")
    passing = [Trait(reason, residents=ports.holder(port)) for port in (_port(ports.inner, 7070), _port(ports.outer))]
    return Rule(
        "NodePorts", spec, passing, [ports.taken(ports.inner, outer=ports.other_outer), ports.taken(ports.inner)]
    )


def _host_network(draw: Draw) -> Rule:
    ports = _Ports(draw, tells_container_ports=True)
    passing = [ports.free(_port(ports.outer)), ports.free(_port(ports.outer, ports.other_outer))]
    failing = [ports.taken(ports.inner), ports.taken(ports.outer)]
    return Rule("NodePorts", _opening(_port(ports.outer)) | {"hostNetwork": True}, passing, failing)


SKILL = Skill(
    "ports",
    pgettext_lazy("skill", "Host ports"),
    "11-is-there-room",
    _(
        "Note each host port that the pod needs, with its protocol. Then rule out the nodes where another "
        "pod already uses one of them."
    ),
    (
        Idea(
            "only-host-ports-clash",
            _(
                "Only host ports can clash. Each pod has its own network, so many pods can use the same "
                "`containerPort`."
            ),
            _host_port,
            tempts_pending=True,
        ),
        Idea(
            "protocols-do-not-clash",
            _("TCP and UDP ports with the same number do not clash. A port with no `protocol` is TCP."),
            _protocol,
            2,
            tempts_pending=True,
        ),
        Idea(
            "every-port-must-be-free",
            _("A node can take a pod only if all the host ports that the pod needs are free there."),
            _every_port,
            1,
            QUESTIONS,
        ),
        Idea(
            "host-network-takes-ports",
            _("With `hostNetwork: true`, each `containerPort` is a host port too."),
            _host_network,
            2,
            QUESTIONS,
        ),
    ),
    companions=("labels", "taints", "resources", "anti-affinity"),
)
