import pytest

from kschool.engine.kubectl import Code
from kschool.engine.limits import LimitExceeded, budget
from kschool.engine.steps import Apply, as_typed
from tests.builders import pod, text

LINES = "one\ntwo a|b\nThree\nfour\nfive\nsix\n"
FILTERS = {
    "grep t": "two a|b\n",
    "grep -i ^t": "two a|b\nThree\n",
    "grep -A1 -e one -e five": "one\ntwo a|b\n--\nfive\nsix\n",
    "grep -n -B 1 four": "3-Three\n4:four\n",
    "grep -1 one": "one\ntwo a|b\n",
    "grep 'a|b'": "two a|b\n",
    r"grep 'one\|six'": "one\nsix\n",
    "grep -E 'one|six'": "one\nsix\n",
    "egrep -o 'f[a-z]'": "fo\nfi\n",
    "grep -vc e": "3\n",
    "grep -w a": "two a|b\n",
    "grep '[[:upper:]]'": "Three\n",
    "head -2": "one\ntwo a|b\n",
    "tail -n 1": "six\n",
    "tail -n +5": "five\nsix\n",
    "wc -l": "6\n",
    "grep -o e | uniq -c": "      4 e\n",
    "tail -3 | sort -r": "six\nfour\nfive\n",
}


@pytest.mark.parametrize(("program", "output"), FILTERS.items(), ids=list(FILTERS))
def test_filters(terminal, program, output):
    terminal.files["a.txt"] = LINES

    assert terminal.output(f"cat a.txt | {program}") == output


SEVERAL_FILES = {
    "grep -n o": "a:1:one\nb:1:two\n",
    "grep -c n": "a:1\nb:0\n",
    "head -1": "==> a <==\none\n\n==> b <==\ntwo\n",
    "wc -l": "1 a\n2 b\n3 total\n",
}


@pytest.mark.parametrize(("program", "output"), SEVERAL_FILES.items(), ids=list(SEVERAL_FILES))
def test_a_filter_tells_several_files_apart(terminal, program, output):
    terminal.files |= {"a": "one\n", "b": "two\nsix\n"}

    assert terminal.output(f"{program} a b") == output


def test_a_failed_redirection_stops_only_its_own_pipeline(terminal):
    assert terminal.output("cat < a || echo b; echo c") == "bash: a: No such file or directory\nb\nc\n"


@pytest.mark.parametrize("files", ["-f .", "-f a.yaml", "-f a.yaml -f b.yaml"])
def test_applying_nothing_fails(terminal, files):
    terminal.files |= {"a.yaml": "", "b.yaml": "# later\n"}

    assert terminal(f"kubectl apply {files}").output == "error: no objects passed to apply\n"


def test_errors_go_past_a_pipe(terminal):
    outcome = terminal("kubectl get pod nope | wc -l")

    assert (outcome.ok, outcome.output) == (False, 'Error from server (NotFound): pods "nope" not found\n0\n')


def test_output_can_become_a_file_and_be_applied(terminal):
    assert terminal.output("k run new --image=nginx --dry-run=client -o yaml > new.yaml") == ""
    assert terminal.output("ls") == "new.yaml\n"

    outcome = terminal("kubectl apply -f ./new.yaml")

    assert (outcome.output, outcome.read) == ("pod/new created\n", {"new.yaml"})


def test_a_comparison_in_a_selector_needs_no_quotes(terminal):
    assert terminal.output("label node node2 size=4 >/dev/null; get nodes -l size>3 -o name") == "node/node2\n"


def test_a_failed_command_leaves_its_file_alone(terminal):
    assert terminal("kubectl get pod nope -o yaml > mine.yaml").written == {}


@pytest.mark.parametrize(
    "line", ["cat /etc/hostname", "kubectl apply -f pyproject.toml", "echo a > ../a", "wc < README.md"]
)
def test_real_files_are_out_of_reach(terminal, line):
    outcome = terminal(line)

    assert not outcome.ok
    assert not outcome.written
    assert outcome.problems[0].code in (Code.NO_FILES, Code.FILE_NAME)


@pytest.mark.parametrize("form", ["kubectl apply -f - <<EOF\n{}EOF", "cat <<'EOF' | kubectl create -f -\n{}EOF\n"])
def test_here_documents(terminal, form):
    assert terminal.output(form.format(text(pod("new")))) == "pod/new created\n"


def test_commands_are_joined_as_in_a_shell(terminal):
    assert terminal.output("echo a && cat b 2>/dev/null || echo c; echo d || echo e") == "a\nc\nd\n"


def test_the_cluster_settles_between_commands(terminal):
    assert "Running" in terminal.output("kubectl run a --image=nginx\nkubectl get pod a")


def test_sleep_moves_the_clock(terminal):
    assert terminal.output("sleep 2m; sleep 5; k get pod solo --no-headers").split()[-1] == "2m5s"


ADVICE = {
    "kubectl label node <node-name> disk=ssd": (Code.REAL_NAMES, "names", "node1, node2"),
    "kubectl taint node <node name> a=b:NoSchedule": (Code.PLACEHOLDER, "placeholder", "<node name>"),
    "kubectl describe node yourNodeName": (Code.REAL_NAMES, "names", "node1, node2"),
    "kubectl get pod sole": (Code.DID_YOU_MEAN, "meant", "solo"),
    "kubectl get svc kubernetes -n kube-system": (Code.OTHER_NAMESPACE, "namespace", "default"),
    "kubectl get nodez": (Code.DID_YOU_MEAN, "meant", "nodes"),
    "kubectl get nodes --show-label": (Code.DID_YOU_MEAN, "meant", "--show-labels"),
    "kubectl taint node node1 a=b:noschedule": (Code.DID_YOU_MEAN, "meant", "NoSchedule"),
    "kubectl lable node": (Code.DID_YOU_MEAN, "meant", "label"),
    "kubeclt get pods": (Code.DID_YOU_MEAN, "meant", "kubectl"),
    "kubectl explain pod.spec.tolerashuns": (Code.DID_YOU_MEAN, "meant", "tolerations"),
    "kubectl logs solo": (Code.NOT_SIMULATED, "command", "kubectl logs"),
    "kubectl exec -it solo -- sh": (Code.NOT_SIMULATED, "command", "kubectl exec"),
    "rm web.yaml": (Code.NOT_SIMULATED, "command", "rm"),
    "kubectl get ing": (Code.TYPE_NOT_SIMULATED, "kind", "Ingress"),
    "kubectl describe $(kubectl get pod -o name)": (Code.SHELL_SYNTAX, "syntax", "$("),
}


@pytest.mark.parametrize(("line", "wanted"), ADVICE.items(), ids=list(ADVICE))
def test_a_mistake_gets_advice(terminal, line, wanted):
    code, fact, value = wanted

    assert terminal.advice(line)[code][fact] == value


ENDLESS = {
    "nested loops": "go-template={{range 9999}}{{range 9999}}{{range 9999}}{{end}}{{end}}{{end}}",
    "a string that doubles": 'go-template={{$a := "a"}}{{range 60}}{{$a = print $a $a}}{{end}}',
    "a huge width": 'go-template={{printf "%9999999999d" 1}}',
    "a width from an argument": 'go-template={{printf "%*d" 9999999999 1}}',
    "recursion": 'go-template={{define "a"}}{{template "a"}}{{template "a"}}{{end}}{{template "a"}}',
    "Python's attributes": "go-template={{.kind.upper}}",
    "descents that multiply": "jsonpath={" + ".. " * 60 + "}",
}


@pytest.mark.parametrize("output", ENDLESS.values(), ids=list(ENDLESS))
def test_a_runaway_format_is_refused(terminal, output):
    line = "get pods -o '{}'".format(output.replace("'", "'\\''"))
    try:
        with budget(500_000):
            refused = not terminal(line).ok
    except LimitExceeded:
        refused = True

    assert refused


def test_a_pattern_that_would_backtrack_for_ever_is_answered(terminal):
    assert terminal(f"echo {'a' * 500}b | grep -cE '^(a+)+$'").output == "0\n"


def test_a_file_with_countless_problems_gets_advice_on_a_few_with_its_error_first(terminal):
    terminal.files["pod.yaml"] = text(pod("p")) + "  colour: red\n" * 3000

    problems = terminal("kubectl apply -f pod.yaml").problems

    assert (len(problems), problems[0].severity) == (100, "error")


@pytest.mark.parametrize("verb", ["apply", "create", "replace", "delete", "get"])
def test_every_verb_explains_a_file_that_names_another_namespace(terminal, verb):
    manifest = pod("web")
    manifest["metadata"]["namespace"] = "default"
    terminal.files["web.yaml"] = text(manifest)

    outcome = terminal(f"kubectl {verb} -f web.yaml -n kube-system")

    assert "You must pass '--namespace=default'" in outcome.output
    assert [problem.facts for problem in outcome.problems] == [{"own": "default", "given": "kube-system"}]


def test_scale_names_the_fault_of_a_file_that_it_cannot_read(terminal):
    terminal.files["web.yaml"] = "kind: ["

    assert (
        "no objects passed to scale error parsing web.yaml" in terminal("kubectl scale -f web.yaml --replicas=2").output
    )


def test_a_step_that_is_shown_as_a_command_can_be_pasted_back(terminal):
    manifest = pod("web")
    manifest["metadata"]["annotations"] = {"price": "$five"}

    terminal.output(as_typed(Apply(text(manifest).rstrip())))

    assert "price: $five" in terminal.output("kubectl describe pod web")


def test_the_refusal_of_an_object_without_a_name_names_its_file(terminal):
    terminal.files["web.yaml"] = text(pod("web") | {"metadata": {"labels": {"app": "web"}}})

    assert 'from server for: "web.yaml": resource name may not be empty' in terminal("kubectl apply -f web.yaml").output
