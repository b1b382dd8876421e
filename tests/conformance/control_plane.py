"""A real Kubernetes control plane on loopback: etcd, API server, controllers and scheduler."""

import http.client
import json
import re
import secrets
import shlex
import shutil
import socket
import ssl
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

Json = dict[str, Any]

HOST = "127.0.0.1"
CONTROLLERS = (
    "deployment,replicaset,daemonset,statefulset,garbagecollector,disruption,"
    "nodelifecycle,taint-eviction-controller,resourcequota,job,replicationcontroller,serviceaccount,"
    "persistentvolume-binder,pv-protection,pvc-protection,ephemeral-volume,ttl-after-finished,"
    "horizontalpodautoscaling,attachdetach"
)
STAGE = re.compile(r'"(Attempting to schedule pod|BindPodVolumes)".* pod="([^"]+)"')


class ApiError(Exception):
    pass


def program_path(name: str) -> str:
    """Every program is taken from the folder of the kube-apiserver on PATH, so the versions agree."""
    api_server = shutil.which("kube-apiserver")
    if not api_server:
        raise SystemExit("kube-apiserver is not on PATH: see docs/fidelity.md")
    return str(Path(api_server).with_name(name))


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def wait_until(ready: Callable[[], object], what: str, seconds: float = 120, pause: float = 0.02) -> None:
    deadline = time.monotonic() + seconds
    while not ready():
        if time.monotonic() > deadline:
            raise TimeoutError(what)
        time.sleep(pause)


class ControlPlane:
    """Use as a context manager; every process and file is gone afterwards."""

    def __init__(self, *, log_scores: bool = True) -> None:
        self.scheduler_log: list[str] = []
        self.last_activity = time.monotonic()
        self.binding_volumes: dict[str, bool] = {}  # By pod; the scheduler is silent while it waits for the binder.
        self.processes: dict[str, subprocess.Popen[str]] = {}
        self._log_scores = log_scores
        self._scheduler_config: str | None = None
        self._folder = Path(tempfile.mkdtemp(prefix="control-plane-"))
        self._kubeconfig = self._folder / "kubeconfig"
        self._ca = self._folder / "apiserver.crt"
        self._token = secrets.token_hex(16)
        self._port = free_port()
        self._local = threading.local()

    def __enter__(self) -> "ControlPlane":
        try:
            self._start_api_server()
            self._start_controllers()
            self.configure_scheduler("")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for name in reversed(list(self.processes)):
            self._stop(name)
        shutil.rmtree(self._folder)

    def request(self, method: str, path: str, body: Json | None = None, *, gone_ok: bool = False) -> Json:
        if time.monotonic() > getattr(self._local, "expiry", 0):
            self._local.connection = self._connect()
        self._local.expiry = time.monotonic() + 60  # The API server hangs up on a connection idle for 90 s.
        content_type = "application/merge-patch+json" if method == "PATCH" else "application/json"
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": content_type}
        self._local.connection.request(method, path, body and json.dumps(body).encode(), headers)
        reply = self._local.connection.getresponse()
        answer = json.loads(reply.read())
        if reply.status >= 400 and not (gone_ok and reply.status in (404, 409)):
            raise ApiError(f"{method} {path}: {answer.get('message')}")
        return answer

    def items(self, path: str) -> list[Json]:
        return self.request("GET", path)["items"]

    def watch(self, path: str, field_selector: str = "", version: str = "") -> Iterator[Json]:
        """Resumes where it was, because the API server drops a watcher that falls behind."""
        while True:
            connection = self._connect()
            url = f"{path}?watch=1&fieldSelector={field_selector}&resourceVersion={version}"
            connection.request("GET", url, headers={"Authorization": f"Bearer {self._token}"})
            for event in map(json.loads, connection.getresponse()):
                self.last_activity = time.monotonic()
                if event["type"] == "ERROR":
                    version = ""
                    break
                version = event["object"]["metadata"]["resourceVersion"]
                yield event

    def kubectl(self, arguments: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
        command = [program_path("kubectl"), *shlex.split(arguments)]
        environment = {"KUBECONFIG": str(self._kubeconfig), "HOME": str(self._folder)}
        return subprocess.run(
            command, input=stdin, env=environment, capture_output=True, text=True, timeout=60, check=False
        )

    def configure_scheduler(self, config_text: str) -> None:
        """Restart the scheduler if its KubeSchedulerConfiguration differs."""
        if config_text == self._scheduler_config:
            return
        self._stop("kube-scheduler")
        self._scheduler_config = config_text
        config = {
            "apiVersion": "kubescheduler.config.k8s.io/v1",
            "kind": "KubeSchedulerConfiguration",
            **(yaml.safe_load(config_text) or {}),
            "leaderElection": {"leaderElect": False},
            "clientConnection": {"kubeconfig": str(self._kubeconfig), "qps": 5000, "burst": 5000},
            "podMaxBackoffSeconds": 1,
        }
        path = self._folder / "scheduler.json"
        path.write_text(json.dumps(config))
        verbosity = "-v=4 --vmodule=schedule_one=10" if self._log_scores else "-v=0 --vmodule=server=3"
        self.scheduler_log.clear()
        process = self._start("kube-scheduler", f"--config={path} --secure-port=0 {verbosity}", subprocess.PIPE)
        threading.Thread(target=self._follow_scheduler, args=(process,), daemon=True).start()
        wait_until(lambda: any("Handlers synced" in line for line in self.scheduler_log), "scheduler start", 30)

    def _follow_scheduler(self, process: subprocess.Popen[str]) -> None:
        assert process.stderr
        for line in process.stderr:
            self.scheduler_log.append(line)
            if stage := STAGE.search(line):
                self.binding_volumes[stage[2]] = stage[1] == "BindPodVolumes"
            self.last_activity = time.monotonic()

    def _start_api_server(self) -> None:
        folder = self._folder
        client_url, peer_url = (f"http://{HOST}:{free_port()}" for _ in range(2))
        self._start(
            "etcd",
            f"--data-dir={folder}/etcd --unsafe-no-fsync --listen-client-urls={client_url} "
            f"--advertise-client-urls={client_url} --listen-peer-urls={peer_url} "
            f"--initial-advertise-peer-urls={peer_url} --initial-cluster=default={peer_url}",
        )
        subprocess.run(["openssl", "genrsa", "-out", folder / "sa.key", "2048"], check=True, capture_output=True)
        (folder / "tokens").write_text(f"{self._token},admin,admin,system:masters\n")
        self._start(
            "kube-apiserver",
            f"--etcd-servers={client_url} --bind-address={HOST} --advertise-address={HOST} "
            f"--secure-port={self._port} --endpoint-reconciler-type=none --cert-dir={folder} "
            f"--token-auth-file={folder}/tokens --service-account-key-file={folder}/sa.key "
            f"--service-account-signing-key-file={folder}/sa.key --service-account-issuer=https://{HOST} "
            "--service-cluster-ip-range=10.96.0.0/16 --allow-privileged --delete-collection-workers=4 "
            "--disable-admission-plugins=TaintNodesByCondition",
        )
        server = {"server": f"https://{HOST}:{self._port}", "certificate-authority": str(self._ca)}
        kubeconfig = {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "local", "cluster": server}],
            "users": [{"name": "admin", "user": {"token": self._token}}],
            "contexts": [{"name": "local", "context": {"cluster": "local", "user": "admin"}}],
            "current-context": "local",
        }
        self._kubeconfig.write_text(json.dumps(kubeconfig))
        wait_until(self._api_server_ready, "API server start")

    def _api_server_ready(self) -> bool:
        try:
            connection = self._connect()
            connection.request("GET", "/readyz", headers={"Authorization": f"Bearer {self._token}"})
            return connection.getresponse().status == 200
        except OSError:
            time.sleep(0.1)
            return False

    def _start_controllers(self) -> None:
        # No kubelet sends heartbeats, so nodes are never given up on. A waiting claim is normally retried every 15 s.
        self._start(
            "kube-controller-manager",
            f"--kubeconfig={self._kubeconfig} --controllers={CONTROLLERS} --leader-elect=false "
            "--secure-port=0 --node-monitor-grace-period=24h --node-startup-grace-period=24h "
            "--kube-api-qps=5000 --kube-api-burst=5000 --pvclaimbinder-sync-period=200ms",
        )

    def _connect(self) -> http.client.HTTPSConnection:
        return http.client.HTTPSConnection(HOST, self._port, context=ssl.create_default_context(cafile=self._ca))

    def _start(self, program: str, flags: str, stderr: int = subprocess.DEVNULL) -> subprocess.Popen[str]:
        command = [program_path(program), *flags.split()]
        process = subprocess.Popen(command, env={}, stdout=subprocess.DEVNULL, stderr=stderr, text=True)
        self.processes[program] = process
        return process

    def _stop(self, program: str) -> None:
        if process := self.processes.pop(program, None):
            process.kill()
            process.wait()
