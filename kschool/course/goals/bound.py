"""`bound`: these claims are Bound, `to` these volumes, and `used_by` running pods; if `kept`, with their old data.

With `mounted_at`, such a pod has the claim as that folder.
"""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Group, Run
from kschool.course.prose import Prose
from kschool.course.reading import Fields, Value
from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.cluster.volumes import CLAIM, VOLUME, is_terminating, phase_of
from kschool.engine.manifests import Json


class Bound:
    def __init__(self, fields: Fields) -> None:
        self.claims = Group.read(fields["bound"])
        self.volumes = fields.optional("to", Group.read, None)
        self.users = fields.optional("used_by", Group.read, None)
        self.folder = fields.optional("mounted_at", Value.text, "")
        self.kept = fields.optional("kept", Value.flag, False)

    def miss(self, run: Run) -> Prose | None:
        claims = [claim for claim in run.cluster.all(CLAIM) if _has(self.claims, claim)]
        for group in self.claims.parts():
            if not any(_has(group, claim) for claim in claims):
                return Prose.said(_("There is no claim that matches {claims}."), claims=group)
        return next(filter(None, (self._miss(run, claim) for claim in claims)), None)

    def _miss(self, run: Run, claim: Json) -> Prose | None:
        key, volume = Key.of(claim), _volume_of(run.cluster, claim)
        if volume is None or is_terminating(claim):
            status = "Terminating" if is_terminating(claim) else phase_of(claim)
            return Prose.said(_("The claim `{claim}` is {status}."), claim=key.name, status=status)
        if self.volumes and not _has(self.volumes, volume):
            message = _("The claim `{claim}` is bound to `{volume}`.")
            return Prose.said(message, claim=key.name, volume=volume["metadata"]["name"])
        if self.kept:
            original = _volume_of(run.start, run.start.get(key))
            if original is None or original["metadata"]["uid"] != volume["metadata"]["uid"]:
                message = _("The claim `{claim}` has a different volume now, so its data is gone.")
                return Prose.said(message, claim=key.name)
        running = [pod for pod in run.cluster.pods_using(key) if pod.phase == "Running" and pod.active]
        if self.users and not any(map(self.users.has_pod, running)):
            if not self.users.running(run):
                return self.users.none_running()
            return Prose.said(_("The claim `{claim}` is not used by {pods}."), pods=self.users, claim=key.name)
        users = filter(self.users.has_pod, running) if self.users else running
        if self.folder and not any(self.folder.rstrip("/") in folders_of(pod, key.name) for pod in users):
            message = _("The claim `{claim}` is not mounted at `{folder}`.")
            return Prose.said(message, claim=key.name, folder=self.folder)
        return None


def folders_of(pod: Pod, claim: str) -> list[str]:
    """Return the folders at which the pod's containers mount the claim."""
    volumes = {use.volume_name for use in pod.template.claims if use.claim_name == claim}
    mounts = (mount for container in pod.template.containers for mount in container.get("volumeMounts", ()))
    return [mount["mountPath"].rstrip("/") for mount in mounts if mount["name"] in volumes]


def _has(group: Group, manifest: Json) -> bool:
    metadata = manifest["metadata"]
    return metadata["name"] in group.words or any(each.matches(metadata.get("labels", {})) for each in group.selectors)


def _volume_of(cluster: Cluster, claim: Json | None) -> Json | None:
    if claim is None or phase_of(claim) != "Bound":
        return None
    return cluster.get(Key(VOLUME, "", claim["spec"].get("volumeName", "")))
