"""The chance in one question, and the names that it deals out."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from kschool.course.variants import shuffled

Item = TypeVar("Item")

_PODS = ("web", "api", "checkout", "search", "billing", "gateway", "catalog", "orders", "reports", "mailer")
_APPS = ("cache", "db", "queue", "proxy", "metrics", "backup", "auth", "indexer", "ledger", "archive", "chat", "wiki")


def distinct_pods(seed: int, types: Iterable[str]) -> list[str]:
    """Name the pod of each question in a quiz. A title says the type and the pod, so no two titles are the same."""
    asked: Counter[str] = Counter()
    pods = []
    for type in types:
        lap, place = divmod(asked[type], len(_PODS))
        name = _PODS[shuffled(len(_PODS), seed, type)[place]]
        pods.append(f"{name}{lap + 1}" if lap else name)
        asked[type] += 1
    return pods


class Draw:
    """Only `Random.random` is used, since it alone gives the same numbers in every version of Python."""

    def __init__(self, seed: str, level: int, type: str, pod: str = "") -> None:
        self._random = random.Random(seed).random
        self._dealt: set[object] = set()
        self.level, self.type = level, type
        drawn = self.choice(_PODS)
        self.pod = pod or drawn
        """The question is about this pod, which is labelled `app=` its name."""

    @property
    def is_task(self) -> bool:
        """In a task the student edits the pod."""
        return self.type in ("cure", "write")

    def chance(self, share: float = 0.5) -> bool:
        return self._random() < share

    def between(self, least: int, most: int) -> int:
        return least + int(self._random() * (most - least + 1))

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _item: self._random())

    def deal(self, items: Iterable[Item]) -> Item:
        """No item is dealt twice, so that two rules of one question never share a name."""
        item = self.choice([each for each in items if each not in self._dealt])
        self._dealt.add(item)
        return item

    def app(self) -> str:
        return self.deal(_APPS)
