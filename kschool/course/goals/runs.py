"""`runs`: every one of these pods runs on such nodes, or with `count` just so many do; all have this `image`."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from kschool.course.goals.terms import Count, Group, Place, Run, about, describe_status, listed, whereabouts
from kschool.course.prose import Prose
from kschool.course.reading import Fields, Value
from kschool.engine.cluster import Pod


def image_names(pod: Pod) -> list[str]:
    """Each of the pod's images goes by its bare name, without registry or tag, and by its name as written."""
    images = [container.get("image", "") for container in pod.template.containers]
    return [*(image.partition("@")[0].rpartition("/")[2].partition(":")[0] for image in images), *images]


class Runs:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.place = Group.read(fields["runs"]), Place.read(fields)
        self.count = fields.optional("count", Count.read, None)
        self.image = fields.optional("image", Value.text, "")

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        for pod in pods if self.image else ():
            if self.image not in image_names(pod):
                return Prose.said(gettext_lazy("`{pod}` does not run `{image}`."), pod=pod.name, image=self.image)
        misplaced = self.place.misplaced(pods, run)
        if not self.count:
            return describe_status(misplaced[0]) if misplaced else self.pods.absent(pods)
        placed = len(pods) - len(misplaced)
        if self.count.admits(placed):
            return None
        if not pods:
            return self.pods.absent(pods)
        words = Prose.made(lambda: self._miscounted(run, pods))
        if placed < self.count.least:
            return about(misplaced[0], words) if misplaced else words
        extra = {pod.uid for pod in pods} - {pod.uid for pod in misplaced}
        return about(max((pod for pod in pods if pod.uid in extra), key=lambda pod: pod.serial), words)

    def _miscounted(self, run: Run, pods: list[Pod]) -> str:
        nodes = listed(self.place.nodes(run)) if any(self.place) else ""
        if nodes:
            message = _("Of the pods of {pods}, {wanted} should run on {nodes}. Instead: {found}.")
        else:
            message = _("Of the pods of {pods}, {wanted} should run. Instead: {found}.")
        return message.format(pods=self.pods, wanted=self.count, nodes=nodes, found=whereabouts(pods))
