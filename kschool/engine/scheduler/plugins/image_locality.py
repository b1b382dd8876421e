"""This plugin prefers nodes that have already pulled the pod's images."""

from typing import NamedTuple

import numpy as np

from kschool.engine.caching import cached_property
from kschool.engine.scheduler.framework import MAX_SCORE, Plugin, Scores
from kschool.engine.scheduler.node_table import LARGEST_AMOUNT, Ints
from kschool.engine.scheduler.trace import ScoreDetail

_MEBIBYTE = 2**20
_FLOOR, _CEILING_PER_CONTAINER = 23 * _MEBIBYTE, 1000 * _MEBIBYTE


class PulledImage(NamedTuple):
    name: str
    size: int
    nodes_with_it: int
    counted: int
    """This is its size, scaled by the share of nodes that have it, so that one node does not attract every pod."""


class PulledImages(ScoreDetail, frozen=True):
    """The raw score says where the counted bytes lie between the floor (0) and the ceiling (100)."""

    images: tuple[PulledImage, ...]
    floor: int
    ceiling: int


class ImageLocality(Plugin):
    points = ("score",)

    def prepare(self) -> None:
        self._ceiling = _CEILING_PER_CONTAINER * max(len(self.template.containers), 1)
        self._pulled = []
        for container in self.template.containers:
            name = _with_tag(container.get("image", ""))
            if name in self.table.images:
                size, nodes = self.table.images[name]
                counted = int(min(max(size, 0), LARGEST_AMOUNT) * (len(nodes) / self.table.size))
                self._pulled.append((PulledImage(name, size, len(nodes), counted), nodes))
        self.flat_score = None if self._pulled else 0

    def score(self, nodes: Ints) -> Scores:
        def detail(at: int) -> PulledImages:
            images = tuple(image for image, having in self._pulled if nodes[at] in having)
            return PulledImages(images, _FLOOR, self._ceiling)

        raw = self._raw[nodes]
        return Scores(raw, raw, detail)

    @cached_property
    def _raw(self) -> Ints:
        total = np.zeros(self.table.size, np.int64)
        for image, nodes in self._pulled:
            total[nodes] += min(image.counted, self._ceiling)
        counted = np.minimum(np.maximum(total, _FLOOR), self._ceiling)
        raw: Ints = MAX_SCORE * (counted - _FLOOR) // (self._ceiling - _FLOOR)
        return raw


def _with_tag(image: str) -> str:
    return image if image.rfind(":") > image.rfind("/") else f"{image}:latest"
