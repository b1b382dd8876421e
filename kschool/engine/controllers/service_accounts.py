"""This controller keeps a ServiceAccount named `default` in every namespace."""

from kschool.engine.apiserver import service_accounts
from kschool.engine.apiserver.objects import namespace_exists
from kschool.engine.controllers.framework import Action, Controller, Round, Watch, WorkQueue, enqueue_object


def _sync(this_round: Round, queue: WorkQueue) -> None:
    for key in queue:
        namespace = key.namespace or key.name
        if namespace_exists(this_round.cluster, namespace):
            service_accounts.provide(this_round.cluster, namespace)


CONTROLLER = Controller(
    "service accounts",
    [Watch(["Namespace"], [Action.ADD], enqueue_object), Watch(["ServiceAccount"], [Action.DELETE], enqueue_object)],
    _sync,
)
