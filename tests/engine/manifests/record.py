"""Ask real Kubernetes about every mutation and text, and keep its answers for test_against_kubernetes.py.

With Kubernetes on PATH: python -m tests.engine.manifests.record [creates] [defaults] [updates] [texts] [configs]
"""

import gzip
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

from tests.conformance.cluster import CLUSTER_SCOPED, collection
from tests.conformance.control_plane import ApiError, ControlPlane, program_path
from tests.engine.manifests.mutations import CONFIG, RECORDED, SEEDS, TEXT_HEAD, mutated, mutations

DRY = "?dryRun=All&fieldValidation=Strict"
OBJECTS = {name: seed for name, seed in SEEDS.items() if name != CONFIG}


def url_of(seed):
    return collection(
        seed["kind"], None if seed["kind"] in CLUSTER_SCOPED else seed["metadata"].get("namespace", "default")
    )


def answers(plane, method, url, name):
    """A refusal for a cause other than the manifest itself, such as admission, is left out."""
    for path, value in mutations(name):
        try:
            plane.request(method, url + DRY, mutated(SEEDS[name], path, value))
            yield [name, path, value, ""]
        except ApiError as error:
            message = str(error).partition(": ")[2]
            if " is invalid: " in message or "cannot be handled as" in message:
                yield [name, path, value, message]


def creates(plane):
    for name, seed in OBJECTS.items():
        yield from answers(plane, "POST", url_of(seed), name)


def defaults(plane):
    for name, seed in OBJECTS.items():
        yield [name, plane.request("POST", url_of(seed) + DRY, seed)]


def updates(plane):
    for name, seed in OBJECTS.items():
        if seed["kind"] not in ("PodDisruptionBudget", "RuntimeClass"):  # Replacing these takes a resourceVersion.
            plane.request("POST", url_of(seed), seed)
            yield from answers(plane, "PUT", f"{url_of(seed)}/{seed['metadata']['name']}", name)


def texts(plane):
    for text in yaml.safe_load((RECORDED / "texts.yaml").read_bytes()):
        done = plane.kubectl("apply --dry-run=server -o json -f -", TEXT_HEAD + text)
        yield [text, done.stderr.strip() if done.returncode else "", json.loads(done.stdout or "{}").get("data")]


def configs(plane):
    """kube-scheduler sets up its profiles, writes its configuration out and stops."""
    with tempfile.TemporaryDirectory() as folder:
        config, kubeconfig = Path(folder, "config.json"), Path(folder, "kubeconfig")
        kubeconfig.write_text(plane.kubectl("config view --raw").stdout)
        command = [
            program_path("kube-scheduler"),
            f"--config={config}",
            "--secure-port=0",
            f"--write-config-to={folder}/out",
        ]
        for path, value in mutations(CONFIG):
            if value not in ("other", "1", 1.5, 7, None, []):
                config.write_text(
                    json.dumps(
                        mutated(SEEDS[CONFIG], path, value) | {"clientConnection": {"kubeconfig": str(kubeconfig)}}
                    )
                )
                done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
                yield [path, value, done.stderr.strip().rpartition("err=")[2] if done.returncode else ""]


if __name__ == "__main__":
    with ControlPlane() as plane:
        for ask in (creates, defaults, updates, texts, configs):
            if ask.__name__ in sys.argv[1:] or len(sys.argv) == 1:
                lines = "".join(json.dumps(answer) + "\n" for answer in ask(plane))
                (RECORDED / f"{ask.__name__}.jsonl.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))
