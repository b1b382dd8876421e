"""A move of a control, for each position of each figure of the course."""

import time
from urllib.parse import urlencode

from kschool.course.catalog import installed
from tests.benchmarks.visitor import Visitor, spread


def run(server):
    visitor, paths = Visitor(server.url), []
    for lesson in installed().lessons.values():
        for story, figure in lesson.figures.items():
            names = [control.name for control in figure.controls]
            queries = (urlencode(dict(zip(names, position, strict=True))) for position in figure.positions())
            paths += (f"/figures/{lesson.id}/{story}/?{query}" for query in queries)
    for name in ("first time", "again"):
        print(f"{len(paths)} positions, {name:12} {spread(_timed(visitor, path) for path in paths)}", flush=True)


def _timed(visitor, path):
    began = time.perf_counter()
    visitor.get(path)
    return (time.perf_counter() - began) * 1000
