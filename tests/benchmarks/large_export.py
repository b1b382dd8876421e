"""An export of 1,000 nodes and 10,000 pods, from its upload to the first board, and the verdict on losing a zone."""

import gzip
import json
import random
import time
import uuid
from urllib.parse import urlencode

import yaml

from tests.benchmarks.visitor import Visitor
from tests.builders import manifest

NODES, PODS, ZONES = 1000, 10_000, ("eu-west-1a", "eu-west-1b", "eu-west-1c")
ZONE, HOSTNAME = "topology.kubernetes.io/zone", "kubernetes.io/hostname"
POD_CONDITIONS = ("PodReadyToStartContainers", "Initialized", "Ready", "ContainersReady", "PodScheduled")
NODE_CONDITIONS = {"MemoryPressure": "False", "DiskPressure": "False", "PIDPressure": "False", "Ready": "True"}


class Export:
    """These objects are as `kubectl get` prints those of a live cluster, with all that an import has to drop."""

    def __init__(self, seed=0):
        self.chance = random.Random(seed)
        self.nodes = [self._node(number) for number in range(NODES)]
        self.workloads, self.pods = [], []
        while len(self.pods) < PODS:
            replicas = self.chance.choice((1, 2, 3, 3, 5, 10, 20, 50, 100))
            self._application(f"app-{len(self.workloads)}", min(replicas, PODS - len(self.pods)))

    def as_json(self):
        return json.dumps(self._list(), indent=4, sort_keys=True)

    def as_yaml(self):
        return yaml.dump(json.loads(json.dumps(self._list())), Dumper=yaml.CSafeDumper)

    def _list(self):
        return {"apiVersion": "v1", "kind": "List", "items": [*self.nodes, *self.pods, *self.workloads]}

    def _digits(self, count):
        return self.chance.randbytes(count).hex()[:count]

    def _time(self):
        return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(1_760_000_000 + self.chance.randrange(10**6)))

    def _stored(self, written, owner=None):
        uid = str(uuid.UUID(self._digits(32)))
        written["metadata"] |= {"uid": uid, "creationTimestamp": self._time(), "resourceVersion": str(len(uid))}
        if owner:
            names = {"name": owner["metadata"]["name"], "uid": owner["metadata"]["uid"], "kind": owner["kind"]}
            flags = {"apiVersion": "apps/v1", "blockOwnerDeletion": True, "controller": True}
            written["metadata"]["ownerReferences"] = [names | flags]
        return written

    def _node(self, number):
        name = f"ip-10-0-{number // 250}-{number % 250}.internal"
        labels = {HOSTNAME: name, ZONE: ZONES[number % 3], "kubernetes.io/os": "linux", "pool": f"pool-{number % 20}"}
        size = {"cpu": "15890m", "ephemeral-storage": "95491281146", "memory": "63711420Ki", "pods": "110"}
        images = [f"registry.example/app-{self.chance.randrange(2000)}" for _ in range(15)]
        status = {
            "addresses": [{"address": name, "type": "Hostname"}],
            "allocatable": size,
            "capacity": size,
            "conditions": [
                {"type": kind, "status": holds, "lastHeartbeatTime": self._time(), "lastTransitionTime": self._time()}
                for kind, holds in NODE_CONDITIONS.items()
            ],
            "images": [
                {"names": [f"{image}@sha256:{self._digits(64)}", f"{image}:1.0"], "sizeBytes": 10**8 + len(image)}
                for image in images
            ],
            "nodeInfo": {"kubeletVersion": "v1.34.3", "machineID": self._digits(32), "operatingSystem": "linux"},
        }
        return self._stored(manifest("Node", name, labels=labels, spec={"podCIDR": "10.1.0.0/24"}, status=status))

    def _application(self, name, replicas):
        namespace, labels, version = f"team-{self.chance.randrange(25)}", {"app": name}, self._digits(10)
        pod_spec, versioned = self._pod_spec(name), labels | {"pod-template-hash": version}

        def workload(kind, own_name, selected, owner=None):
            template = {"metadata": {"labels": selected}, "spec": pod_spec}
            spec = {"replicas": replicas, "selector": {"matchLabels": selected}, "template": template}
            status = dict.fromkeys(("replicas", "readyReplicas", "availableReplicas"), replicas)
            written = manifest(kind, own_name, "apps/v1", selected, namespace, spec=spec, status=status)
            written["metadata"] |= {"annotations": {"deployment.kubernetes.io/revision": "1"}, "generation": 1}
            return self._stored(written, owner)

        deployment = workload("Deployment", name, labels)
        replica_set = workload("ReplicaSet", f"{name}-{version}", versioned, deployment)
        service = manifest("Service", name, namespace=namespace, spec={"selector": labels, "ports": [{"port": 80}]})
        self.workloads += deployment, replica_set, self._stored(service)
        self.pods += [self._pod(replica_set) for _ in range(replicas)]

    def _pod_spec(self, name):
        requests = {"cpu": self.chance.choice(("100m", "250m", "1")), "memory": self.chance.choice(("256Mi", "1Gi"))}
        container = {
            "name": "main",
            "image": f"registry.example/{name}:1.0",
            "imagePullPolicy": "IfNotPresent",
            "env": [{"name": "LOG_LEVEL", "value": "info"}],
            "ports": [{"containerPort": 8080, "protocol": "TCP"}],
            "resources": {"requests": requests, "limits": {"memory": "1Gi"}},
            "terminationMessagePath": "/dev/termination-log",
            "terminationMessagePolicy": "File",
        }
        own = {"labelSelector": {"matchLabels": {"app": name}}}
        spread = own | {"topologyKey": ZONE, "maxSkew": 1, "whenUnsatisfiable": "ScheduleAnyway"}
        apart = [{"weight": 100, "podAffinityTerm": own | {"topologyKey": HOSTNAME}}]
        affinity = {"podAntiAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": apart}}
        rules = self.chance.choice(({}, {}, {"topologySpreadConstraints": [spread]}, {"affinity": affinity}))
        return {"containers": [container], "dnsPolicy": "ClusterFirst", "restartPolicy": "Always", **rules}

    def _pod(self, replica_set):
        template, owner = replica_set["spec"]["template"], replica_set["metadata"]
        (container,), token = template["spec"]["containers"], f"kube-api-access-{self._digits(5)}"
        mounts = [{"mountPath": "/var/run/secrets/kubernetes.io/serviceaccount", "name": token, "readOnly": True}]
        sources = [{"serviceAccountToken": {"path": "token"}}, {"configMap": {"name": "kube-root-ca.crt"}}]
        spec = template["spec"] | {
            "containers": [container | {"volumeMounts": mounts}],
            "nodeName": self.chance.choice(self.nodes)["metadata"]["name"],
            "preemptionPolicy": "PreemptLowerPriority",
            "priority": 0,
            "schedulerName": "default-scheduler",
            "securityContext": {},
            "serviceAccountName": "default",
            "tolerations": [
                {"effect": "NoExecute", "key": key, "operator": "Exists", "tolerationSeconds": 300}
                for key in ("node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable")
            ],
            "volumes": [{"name": token, "projected": {"defaultMode": 420, "sources": sources}}],
        }
        since = self._time()
        running = {"name": "main", "image": container["image"], "ready": True, "restartCount": 0, "started": True}
        running |= {"containerID": f"containerd://{self._digits(64)}", "state": {"running": {"startedAt": since}}}
        status = {
            "conditions": [{"type": kind, "status": "True", "lastTransitionTime": since} for kind in POD_CONDITIONS],
            "containerStatuses": [running | {"resources": container["resources"]}],
            "phase": "Running",
            "qosClass": "Burstable",
            "startTime": since,
        }
        name, labels = f"{owner['name']}-{self._digits(5)}", template["metadata"]["labels"]
        pod = manifest("Pod", name, "v1", labels, owner["namespace"], spec=spec, status=status)
        return self._stored(pod, replica_set)


def run(server):
    """Each export differs, so that none finds its cluster in a cache."""
    for form, text in (("JSON", Export(1).as_json()), ("YAML", Export(2).as_yaml())):
        visitor, body = Visitor(server.url), gzip.compress(text.encode(), 6)
        visitor.get("/playground/three-nodes/")
        began = time.perf_counter()
        path = json.loads(visitor.upload("/playground/import/", body, "application/gzip").body)["url"]
        visitor.get(path)
        board = time.perf_counter() - began
        question = urlencode({"ask": "fail_zone", "about": ZONES[0]})
        began = time.perf_counter()
        answer = visitor.post(path, {"action": "view", "tab": "pod.yaml", "revision": 1, "selection": question})
        verdict = time.perf_counter() - began
        if f"If {ZONES[0]} fails" not in gzip.decompress(answer.body).decode():
            raise SystemExit("kschool gave no verdict")
        print(f"{form}, {len(text) / 1e6:.0f} MB: first board {board:.2f} s, losing a zone {verdict:.2f} s", flush=True)
