"""Whatever is done to claims, volumes and their pods, the binder's books stay in order."""

import random

import pytest

from kschool.engine.cluster import Key
from kschool.engine.cluster.volumes import CLAIM, VOLUME, admits, is_reserved_for, is_terminating, node_terms, phase_of
from kschool.engine.steps import Apply, Command, Edit
from kschool.explain.fixes import fixes_for
from kschool.explain.pods import explain_pod
from tests.builders import deployment, pod, text
from tests.volumes.storage import claim, local_volume, mounting, played, stateful_set, storage_class, user

COMMANDS = (
    *("delete pvc {claim}", "delete pvc data-db-0", "delete pv {disk}", "delete pod {claim}-user", "delete pod db-0"),
    *("delete sts db", "delete sts db --cascade=orphan", "scale sts db --replicas={count}", "delete sc standard"),
    *("drain {node} --force", "uncordon {node}", "delete pod scratch", "describe pvc,pv,sc,sts,pods", "get pvc,pv,sc"),
    """patch pv {disk} -p '{{"spec":{{"claimRef":null}}}}'""",
    """patch pv {disk} -p '{{"spec":{{"claimRef":{{"namespace":"default","name":"{claim}"}}}}}}'""",
    """patch pv {disk} -p '{{"metadata":{{"finalizers":null}}}}'""",
    """patch pvc {claim} -p '{{"spec":{{"volumeName":"{disk}"}}}}'""",
    """patch pvc {claim} --subresource=status -p '{{"status":{{"phase":"Pending"}}}}'""",
    """patch sts db -p '{{"spec":{{"persistentVolumeClaimRetentionPolicy":{{"{when}":"Delete"}}}}}}'""",
)


def random_step(chance):
    pick = chance.choice
    name, disk, node = pick("ab"), pick(["d1", "d2", "d3"]), pick(["east1", "west1"])
    if chance.random() < 0.5:
        words = {"count": pick("013"), "when": pick(["whenScaled", "whenDeleted"])}
        return Command("kubectl " + pick(COMMANDS).format(claim=name, disk=disk, node=node, **words))
    of_class = pick([{}, {"storageClassName": ""}, {"storageClassName": "local"}])
    policy = pick(["Retain", "Delete", "Recycle"])
    ephemeral = {"name": "data", "ephemeral": {"volumeClaimTemplate": {"spec": claim("", **of_class)["spec"]}}}
    made = pick(
        [
            claim(name, pick(["ReadWriteOnce", "ReadWriteOncePod"]), **of_class),
            local_volume(disk, node, persistentVolumeReclaimPolicy=policy, **of_class),
            user(f"{name}-user", name),
            stateful_set("db", 2, **of_class),
            deployment("web", 2, volumes=mounting(name)),
            pod("scratch", volumes=[ephemeral]),
            storage_class(),
        ]
    )
    return pick([Apply(text(made)), Edit(text(made), f"{made['kind']}.yaml")])


@pytest.mark.parametrize("seed", range(12))
def test_any_history_leaves_bindings_in_order(seed):
    chance = random.Random(seed)
    simulation = played([storage_class("local", "kubernetes.io/no-provisioner", default=False)])
    cluster = simulation.cluster
    for _ in range(60):
        outcome = simulation.run(random_step(chance))

        for each in cluster.all(CLAIM):
            if phase_of(each) == "Bound":
                assert is_reserved_for(cluster.get(Key(VOLUME, "", each["spec"]["volumeName"])), each)
            if is_terminating(each):
                assert any(user.node for user in cluster.pods_using(Key.of(each)))
        for decision in (each for each in outcome.decisions if each.node and each.pod.key in cluster.pods):
            assert cluster.pods[decision.pod.key].phase == "Running"
            for use in decision.pod.template.claims:
                volume = cluster.get(Key(VOLUME, "", cluster.get(use.key(decision.pod.key))["spec"]["volumeName"]))
                assert admits(node_terms(volume), cluster.nodes[decision.node].labels)
    for waiting in cluster.pods_on(None):
        assert waiting.name in str(explain_pod(simulation, waiting).verdict.text)
        for fix in fixes_for(simulation, waiting)[:1]:
            fork = simulation.fork()
            assert all(fork.run(step).ok for step in fix.steps)
