"""Replay what a real API server, kubectl and kube-scheduler said about thousands of manifests (see record.py)."""

import gzip
import json

import pytest

from kschool.engine.apiserver.admission import with_default_tolerations
from kschool.engine.manifests import (
    decode,
    read,
    refusal,
    validate,
    validate_update,
    with_defaults,
)
from kschool.engine.scheduler import read_scheduler_config
from kschool.explain.advice import advise
from tests.conformance.facts import named_fields
from tests.engine.manifests.mutations import CONFIG, RECORDED, SEEDS, TEXT_HEAD, mutated

OBJECTS = [name for name in SEEDS if name != CONFIG]
DELIBERATE = {
    ("Service/web", "nodePort"): "a dry run skips the check of its range, and a real create does not",
    ("Pod/furnished", "serviceAccountName"): "the admission plugin that fills it in was off in the recording",
    ("LimitRange/limits", "metadata"): "the API server makes up a name, but kubectl will not send it without one",
    ("LimitRange/limits", "name"): "the same",
}
ADDED_AFTER_DEFAULTING = {
    "status", "uid", "namespace", "generation", "creationTimestamp", "managedFields", "annotations", "finalizers",
    "priority", "preemptionPolicy", "podCIDRs", "nodeInfo", "daemonEndpoints", "apiVersion", "kind",
    "clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy", "nodePort",
}  # fmt: skip


def recorded(name):
    return [json.loads(line) for line in gzip.decompress((RECORDED / f"{name}.jsonl.gz").read_bytes()).splitlines()]


CREATES, UPDATES = recorded("creates"), recorded("updates")


def errors_in(manifest):
    return [each for each in decode(manifest) if each.severity == "error"] or validate(with_defaults(manifest))


def differences(rows, seed, judge):
    rows = [row for row in rows if row[0] == seed and (seed, row[1][-1]) not in DELIBERATE]
    assert rows
    for _, path, value, said in rows:
        problems = judge(mutated(SEEDS[seed], path, value))
        ours = "\n".join(problem.message for problem in problems)
        if bool(ours) != bool(said) or named_fields(ours) != named_fields(said.replace("invalid: [", "invalid: ")):
            yield path, value, ours, said
        assert all(map(advise, problems))


@pytest.mark.parametrize("seed", OBJECTS)
def test_refuses_what_the_api_server_refuses_naming_the_same_fields(seed):
    assert list(differences(CREATES, seed, errors_in)) == []


@pytest.mark.parametrize(
    "seed", sorted({row[0] for row in UPDATES if not errors_in(mutated(SEEDS[row[0]], *row[1:3]))})
)
def test_allows_the_updates_that_the_api_server_allows(seed):
    old = with_defaults(SEEDS[seed])
    valid = [row for row in UPDATES if row[0] == seed and not errors_in(mutated(SEEDS[seed], *row[1:3]))]

    assert list(differences(valid, seed, lambda new: validate_update(old, with_defaults(new)))) == []


def without_later_additions(stored, ours):
    if isinstance(stored, list):
        return [without_later_additions(*pair) for pair in zip(stored, ours, strict=True)]
    if isinstance(stored, dict):
        kept = (name for name in stored if name in ours or name not in ADDED_AFTER_DEFAULTING)
        return {name: without_later_additions(stored[name], ours[name]) if name in ours else "missing" for name in kept}
    return stored


@pytest.mark.parametrize(("seed", "stored"), recorded("defaults"), ids=OBJECTS)
def test_defaults_are_the_api_servers(seed, stored):
    ours = with_defaults(SEEDS[seed])
    admitted = with_default_tolerations(ours) if ours["kind"] == "Pod" else ours

    assert admitted == without_later_additions(stored, admitted)
    assert with_defaults(ours) == ours


@pytest.mark.parametrize(("text", "said", "data"), recorded("texts"))
def test_reads_text_as_kubectl_does(text, said, data):
    documents = read(TEXT_HEAD + text)
    ours = "".join(refusal(document.manifest, document.problems) for document in documents)

    if "unsupported" in said or "map key" in said or "contains itself" in said:  # Go's own notation follows.
        assert ours.startswith("error: error parsing STDIN: error converting YAML to JSON")
    else:
        assert ours == said
    if not said:
        written = documents[0].manifest.get("data", {})
        assert {key: value for key, value in written.items() if value is not None} == (data or {})


def test_refuses_the_configurations_that_kube_scheduler_refuses():
    wrong = []
    for path, value, said in recorded("configs"):
        document = read_scheduler_config(json.dumps(mutated(SEEDS[CONFIG], path, value)))
        assert all(problem.line and advise(problem) for problem in document.problems)
        if document.ok == bool(said):
            wrong.append((path, value, said))

    assert wrong == []
