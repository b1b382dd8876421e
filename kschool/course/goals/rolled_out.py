"""`rolled_out`: every replica of this Deployment is up to date and running, with this `image`."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Group, Run, describe_status
from kschool.course.prose import Prose
from kschool.course.reading import Fields


class RolledOut:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.image = Group.read(fields["rolled_out"]), fields["image"].text()

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        for pod in pods:
            if pod.phase != "Running":
                return describe_status(pod)
            if all(container.get("image") != self.image for container in pod.template.containers):
                return Prose.said(_("`{pod}` does not run `{image}`."), pod=pod.name, image=self.image)
        for key in {pod.workload for pod in pods}:
            workload = run.cluster.get(key) or {}
            wanted, status = workload.get("spec", {}).get("replicas"), workload.get("status", {})
            if not wanted == status.get("updatedReplicas") == status.get("replicas"):
                return Prose.said(_("The rollout of `{name}` has not finished."), name=key.name)
        return self.pods.absent(pods)
