"""The home page has a small example, which the engine runs like any other."""

from django.http import HttpRequest

from kschool.engine.cluster import Key
from kschool.engine.manifests import dump
from kschool.engine.steps import Apply
from kschool.explain.pods import headline
from kschool.site.offload import offload
from kschool.workbench.board import Display, Selection, render_board
from kschool.workbench.replay import replay
from kschool.workbench.timeline import Start, Timeline

_ROOMS = {"room-1": "wang", "room-2": "li", "room-3": "zhao"}
_TEACHERS = (*_ROOMS.values(), "sun")
_CLUSTER = dump(
    [
        {"apiVersion": "v1", "kind": "Node", "metadata": {"name": room, "labels": {"teacher": teacher}}}
        for room, teacher in _ROOMS.items()
    ]
)
_POD = """\
apiVersion: v1
kind: Pod
metadata: {name: zhang-san}
spec:
  containers: [{name: student, image: nginx}]
  nodeSelector:
    teacher: """


def shown(request: HttpRequest) -> dict[str, object]:
    asked = request.GET.get("teacher", "")
    return offload(request, _run, asked if asked in _TEACHERS else _TEACHERS[0])


def _run(teacher: str) -> dict[str, object]:
    now = replay(Timeline(Start(_CLUSTER), steps=(Apply(_POD + teacher),)))
    display = Display(fixes=False, actions=False, ties=False)
    pod = now.simulation.cluster.pods[Key("Pod", "default", "zhang-san")]
    return {
        "lines": _POD.split("\n"),
        "teachers": _TEACHERS,
        "teacher": teacher,
        "board": render_board(now.simulation, now.outcome, Selection(), display).board,
        "verdict": headline(now.simulation, pod).text,
    }
