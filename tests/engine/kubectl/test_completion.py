import pytest

from kschool.engine.kubectl import complete

CASES = {
    "kub": ["kubectl"],
    "kubectl ta": ["taint"],
    "k rollout re": ["restart", "resume"],
    "get no": ["nodes"],
    "get sv": ["svc"],
    "kubectl describe node ": ["node1", "node2"],
    "kubectl get nodes node1 ": ["node2"],
    "kubectl delete pod/s": ["pod/solo"],
    "kubectl -n kube-system get pod ": [],
    "kubectl drain ": ["node1", "node2"],
    "kubectl drain node1 --ig": ["--ignore-daemonsets"],
    "kubectl get pods -n kube-s": ["kube-system"],
    "kubectl get pods -o w": ["wide"],
    "kubectl get pods -l app=": ["app=solo", "app=web"],
    "kubectl run a --dry-run=c": ["--dry-run=client"],
    "kubectl label node node1 di": ["disk-", "disk=ssd"],
    "kubectl taint node node1 a=b:No": ["a=b:NoExecute", "a=b:NoSchedule"],
    "kubectl explain pod.spec.affinity.n": ["pod.spec.affinity.nodeAffinity"],
    "kubectl apply -f ": ["web.yaml"],
    "cat w": ["web.yaml"],
    "kubectl get pods | g": ["grep"],
}


@pytest.mark.parametrize(("line", "candidates"), CASES.items(), ids=list(CASES))
def test_completion(terminal, line, candidates):
    assert complete(terminal.cluster, line, ["web.yaml"]) == candidates
