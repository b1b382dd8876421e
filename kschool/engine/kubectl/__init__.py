"""The terminal: kubectl and a few shell programs, which reach nothing but the cluster and the editor's files."""

from kschool.engine.kubectl.call import Reply, Session
from kschool.engine.kubectl.codes import Code
from kschool.engine.kubectl.completion import complete
from kschool.engine.kubectl.paste import split
from kschool.engine.kubectl.terminal import run

__all__ = ["Code", "Reply", "Session", "complete", "run", "split"]
