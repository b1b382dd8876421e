"""Answers a generated question through its page."""

from kschool.engine.manifests import read
from kschool.learn.models import Task
from tests.learn.extras import Visitor

PREDICT, WRITE = "/practice/mix/taints.1.predict.0/", "/practice/mix/labels.1.write.0/"


def next_url(visitor: Visitor, *skills):
    return visitor.client.get("/practice/next/", {"skill": skills}).url


def task_at(visitor: Visitor, url):
    """Saving no picks stores the question."""
    visitor.do(url, "save")
    return Task.objects.filter(scope="skills/" + url.split("/", 3)[3].rstrip("/")).latest("id")


def answer(visitor: Visitor, url, task, *, right=True, action="check"):
    question, picked = task.question, task.question.solution.picked
    if picked and not right:
        picked = [_wrong_pick(question)]
    if right and question.solution.files:
        [(tab, text)] = question.solution.files.items()
        visitor.bench(url).edit(text, tab)
    assert visitor.do(url, action, picked=picked).status_code == 200


def practise(visitor: Visitor, url, *, right=True):
    task = task_at(visitor, url)
    answer(visitor, url, task, right=right)
    return task


def _wrong_pick(question):
    if question.type == "decider":
        return next(each.id for each in question.view.options if each.id not in question.solution.picked)
    nodes = (document.manifest for document in read(question.view.cluster) if document.manifest["kind"] == "Node")
    return next(name for node in nodes if (name := node["metadata"]["name"]) not in question.solution.picked)
