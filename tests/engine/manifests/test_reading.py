import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kschool.engine.limits import Limit, LimitExceeded, budget
from kschool.engine.manifests import check, dump, read, refusal
from kschool.engine.manifests.parsing import parse
from kschool.engine.scheduler import read_scheduler_config
from kschool.explain.advice import advise
from tests.engine.manifests.mutations import CONFIG, SEEDS

POD = """\
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
  - name: main
    image: nginx
"""
MISTAKES = {
    "a tab": (POD + "  nodeSelector:\n\tteacher: li\n", "TAB", 10, "tab"),
    "a full-width colon": (POD + "  nodeSelector:\n    teacher：li\n", "FULL_WIDTH_COLON", 10, "："),
    "a full-width colon that breaks the next line": (POD.replace("spec:", "spec："), "FULL_WIDTH_COLON", 5, "："),
    "non-breaking spaces": (POD + "  nodeSelector:\n\xa0\xa0\xa0\xa0teacher: li\n", "ODD_SPACE", 10, "non-breaking"),
    "curly quotes": (POD + "  nodeSelector:\n    teacher: “li”\n", "CURLY_QUOTES", 10, "curly"),
    "an unquoted true": (POD + "  nodeSelector:\n    quiet: true\n", "UNQUOTED_BOOLEAN", 10, '`"true"`'),
    "no space after a colon": (POD + "  nodeSelector:\n    teacher:li\n", "NO_SPACE_AFTER_COLON", 10, "space"),
    "no space after a dash": (POD + "  tolerations:\n    -key: a\n", "NO_SPACE_AFTER_DASH", 10, "dash"),
    "a label as kubectl takes it": (POD + "  nodeSelector:\n    teacher=li\n", "EQUALS_SIGN", 10, "`key: value`"),
    "a missing colon": (POD.replace("image: ", "image ") + "  nodeName: a\n", "MISSING_COLON", 8, "colon"),
    "a label with no colon": (POD + "  nodeSelector:\n    teacher li\n", "MISSING_COLON", 10, "colon"),
    "a label beside its field": (POD + "  nodeSelector:\n  teacher: li\n", "NEEDS_INDENT", 10, "`nodeSelector`"),
    "uneven indentation": (POD + " nodeName: a\n", "INDENTATION", 9, "line up"),
    "an open quote": (POD.replace("web", '"web'), "UNCLOSED_QUOTE", 4, "quote"),
    "an open bracket": (POD + "    args: [a, b\n  nodeName: a\n", "UNCLOSED_BRACKET", 9, "bracket"),
    "a Helm placeholder": (POD.replace("nginx", "{{ .Values.image }}"), "TEMPLATE", 8, "{{ … }}"),
    "a command": ("kubectl taint node node1 a=b:NoSchedule\n", "COMMAND", 1, "terminal"),
    "a command above a manifest": ("$ cat <<EOF | kubectl apply -f -\n" + POD, "COMMAND", 1, "terminal"),
    "a command below a manifest": (POD + "kubectl apply -f pod.yaml\n", "COMMAND", 9, "terminal"),
    "a code fence": (f"```yaml\n{POD}```\n", "CODE_FENCE", 1, "Markdown"),
    "an ellipsis": (POD + "...\n  nodeName: a\n", "ELLIPSIS", 9, "ends the document"),
    "text after the end": ("{apiVersion: v1, kind: Node, metadata: {name: a}}\n{b: c}", "IGNORED_REST", 2, "`---`"),
    "a forgotten separator": (POD + POD, "MISSING_SEPARATOR", 9, "`---`"),
    "a fragment": ("tolerations:\n- key: a\n", "FRAGMENT", 1, "`spec.tolerations`"),
    "a fragment of a list": ("- maxSkew: 1\n", "FRAGMENT", 1, "spec.topologySpreadConstraints[0]"),
    "a fragment that starts at spec": ("spec:\n  nodeName: a\n", "NO_API_VERSION", 1, "`apiVersion: v1`"),
    "a misspelt field": (POD + "  tolerashuns: []\n", "MISSPELT_FIELD", 9, "`tolerations`"),
    "a field indented too far": (POD + "    nodeSelector: {a: b}\n", "MISPLACED_FIELD", 9, "`spec.nodeSelector`"),
    "a field indented too little": (
        POD + "  resources: {}\n  image: a\n",
        "MISPLACED_FIELD",
        10,
        "containers[0].image",
    ),
    "a node's field": (POD + "  taints: []\n", "FIELD_OF_OTHER_KIND", 9, "Node"),
    "a list without its dash": (POD + "  tolerations:\n    key: a\n", "EXPECTED_LIST", 9, "`- `"),
    "a selector in nodeSelector": (
        POD + "  nodeSelector:\n    matchLabels: {a: b}\n",
        "NEEDLESS_MATCH_LABELS",
        10,
        "plain",
    ),
    "a label with no value": (POD + "  nodeSelector:\n    teacher:\n", "NO_VALUE", 10, "`teacher`"),
    "a unit from daily life": (POD + "    resources: {requests: {memory: 2GB}}\n", "MISSPELT_QUANTITY", 9, "`2Gi`"),
    "millibytes": (POD + "    resources: {requests: {memory: 512m}}\n", "MILLIBYTES", 9, "`512Mi`"),
    "a bare gpu": (POD + "    resources: {limits: {gpu: 1}}\n", "BAD_RESOURCE_NAME", 9, "nvidia.com/gpu"),
    "a misspelt value": (
        POD + "  tolerations:\n  - key: a\n    effect: noSchedule\n",
        "MISSPELT_VALUE",
        11,
        "`NoSchedule`",
    ),
    "a misspelt kind": (POD.replace("Pod", "Pdo"), "MISSPELT_KIND", 2, "`Pod`"),
    "a removed version": ("apiVersion: extensions/v1beta1\nkind: Deployment\n", "WRONG_API_VERSION", 1, "apps/v1"),
    "a real kind that is not simulated": ("apiVersion: v1\nkind: Secret\n", "KIND_NOT_SIMULATED", 2, "`Secret`"),
    "a custom kind": ("apiVersion: serving.knative.dev/v1\nkind: Service\n", "KIND_NOT_SIMULATED", 2, "skipped"),
    "a device claim": (
        POD + "  resourceClaims: [{name: a, resourceClaimName: a}]\n",
        "FIELD_NOT_SIMULATED",
        9,
        "real",
    ),
    "nothing": ("# only a comment\n---\n", "EMPTY", 1, "nothing"),
}


@pytest.mark.parametrize(("text", "code", "line", "words"), MISTAKES.values(), ids=list(MISTAKES))
def test_a_mistake_is_named_on_its_line(text, code, line, words):
    problem = check(text)[0]

    assert (problem.code.name, problem.line) == (code, line)
    assert words in advise(problem)


def test_one_mistake_is_one_problem_however_often_kubernetes_complains():
    text = POD + "  affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{}]}}\n"

    (problem,) = check(text)

    assert refusal(read(text)[0].manifest, [problem]).count("\n* ") == 3


def test_a_broken_document_does_not_hide_the_others():
    first, broken, last = read(f"{POD}---\na: [\n---\n{POD}")

    assert (first.ok, broken.ok, last.ok) == (True, False, True)
    assert (broken.problems[0].line, last.span(("metadata", "name"))) == (10, (15, 15))


@pytest.mark.parametrize("saved", ["\ufeff" + POD, POD.replace("\n", "\r\n"), POD.replace("\n", "\r"), POD.rstrip()])
def test_a_file_reads_the_same_however_it_was_saved(saved):
    (document,) = read(saved)

    assert (document.manifest, document.span(("spec", "containers"))) == (read(POD)[0].manifest, (6, 8))


def test_a_span_is_that_of_the_deepest_part_that_exists():
    (document,) = read(POD + "    args:\n    - |\n      one\n      two\n\n# the end\n  nodeName: a\n")

    assert document.span(("metadata", "labels", "app")) == (3, 4)
    assert document.span(("spec", "containers", 0, "args", 0))[0] == 10
    assert document.span(("spec", "nodeName")) == (15, 15)


def test_json_may_be_several_objects_and_lists_know_the_lines_of_their_items():
    node = {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a"}}
    text = (
        json.dumps(node) + "\n" + json.dumps({"kind": "List", "items": [node, node], "apiVersion": "v1"}, indent="\t")
    )

    assert [document.span(("kind",))[0] for document in read(text)] == [1, 7, 14]


def test_a_lenient_read_drops_unknown_fields_with_a_warning():
    (document,) = read(POD + "  fromTheFuture: 1\n", lenient=True)

    assert document.manifest == read(POD)[0].manifest
    assert [(problem.severity, problem.line) for problem in document.problems] == [("warning", 9)]


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))
EXCESSES = {
    "brackets": ("[" * 50_000, Limit.YAML_DEPTH),
    "JSON": ('{"a":' * 50_000, Limit.YAML_DEPTH),
    "JSON that closes": ('{"a":' * 100 + "1" + "}" * 100, Limit.YAML_DEPTH),
    "a chain of aliases": ("- &a0 []\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(100)), Limit.YAML_DEPTH),
    "an alias bomb": (BOMB, Limit.YAML_NODES),
    "a long text, repeated": (f"- &a {'x' * 100_000}\n" + "- *a\n" * 10_000, Limit.YAML_NODES),
}


@pytest.mark.parametrize(("text", "limit"), EXCESSES.values(), ids=list(EXCESSES))
def test_an_excess_is_refused_by_its_limit(text, limit):
    with pytest.raises(LimitExceeded) as raised:
        read(text)

    assert raised.value.limit is limit


def test_an_alias_bomb_is_refused_with_little_work():
    with pytest.raises(LimitExceeded) as raised, budget(1000):
        read(BOMB)

    assert raised.value.limit is Limit.YAML_NODES


def test_reading_counts_as_work():
    with pytest.raises(LimitExceeded), budget(1000):
        read("- a\n" * 1000)


texts = st.text(st.characters(exclude_categories=["Cs"]), max_size=12) | st.sampled_from(
    ["y", "1e3", "0o7", "1:30", "2026-01-02", "~", "<<", "---", "a\n---\nb", "1_0"]
)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**63) | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=10,
)


@given(st.dictionaries(texts, values, max_size=3))
def test_what_is_dumped_reads_back(value):
    for text in (dump([value]), json.dumps(value)):
        assert [parsed.value for parsed in parse(text)] == [value]


SLIPS = [
    *"\t\n :-[]{}\"'&*!|>#%@`,?：“\xa0\x00\x85\u2028\ud800",
    "",
    "---\n",
    "...\n",
    "<<: ",
    "null",
    "1e999",
    "&a ",
    "*a",
]
TYPED = [dump([seed]) for seed in SEEDS.values()] + [json.dumps(SEEDS["Deployment/web"], indent=1)]


@settings(max_examples=300)
@given(
    st.sampled_from(TYPED), st.lists(st.tuples(st.floats(0, 1), st.integers(0, 20), st.sampled_from(SLIPS)), max_size=3)
)
def test_any_slip_gets_a_line_and_advice(text, slips):
    for place, length, typed in slips:
        start = int(place * len(text))
        text = text[:start] + typed + text[start + length :]

    for problem in (*check(text), *read_scheduler_config(text).problems):
        assert 1 <= problem.line <= text.count("\n") + 1
        assert advise(problem)


def test_a_scheduler_configuration_may_be_empty_and_notes_its_extenders():
    document = read_scheduler_config(dump([SEEDS[CONFIG] | {"extenders": [{"urlPrefix": "http://example.com"}]}]))

    assert (read_scheduler_config("").manifest, read_scheduler_config("").ok) == ({}, True)
    assert [problem.severity for problem in document.problems] == ["note"]
