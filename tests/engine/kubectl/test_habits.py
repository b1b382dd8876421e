"""Aliases, variables, `vi` and the current namespace."""

import shlex
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kschool.engine.kubectl import Code, complete, expansion, shell
from kschool.engine.kubectl.failure import Failure
from kschool.engine.limits import LimitExceeded, budget
from kschool.engine.shell_state import ShellState
from kschool.engine.steps import Command, dump_step, load_step

VARIABLES = {"a": "x", "b": " y  z ", "e": "", "q": "'$a' \"\\|;"}
PIECES = [*"ab =-.:", " ", "\\$", "\\ ", '\\"', "$a", "${a}", "${b}", "${e}", "${q}", "'$a'", "''", '""', '"$b"']
PIECES += ['"$e"', '"${q}\\$a\\n"', "\"'$a'\"", '"a$"', " $. "]
quick = settings(max_examples=40, derandomize=True, deadline=None)


def words_of(line):
    return [field for word in shell.tokens(line) for field in expansion.fields(word, VARIABLES)]


@quick
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=8).map("".join), min_size=10, max_size=10))
def test_words_are_expanded_and_split_as_in_bash(lines):
    for line in lines:
        script = f"set -uf; show() {{ for word; do printf '%s\\0' \"$word\"; done; }}; show {line}"
        bash = subprocess.run(["/bin/bash", "-c", script], env=VARIABLES, capture_output=True, text=True, check=False)
        if bash.returncode:
            with pytest.raises(Failure, match="unbound variable"):
                words_of(line)
        else:
            assert words_of(line) == bash.stdout.split("\0")[:-1], line


@settings(max_examples=300, derandomize=True, deadline=None)
@given(*[st.text("ab $\\'\"{}=|;<>&#", max_size=10)] * 3)
def test_any_line_with_any_aliases_is_parsed_or_refused(line, first, second):
    try:
        pipelines = shell.parse(line, {"a": first, "b": second})
    except Failure as failure:
        refusal = failure
    else:
        assert all(command.words for pipeline in pipelines for command in pipeline.commands)
        return
    assert refusal.message or refusal.problems


@quick
@given(st.text(max_size=12))
def test_a_quoted_value_is_never_expanded(value):
    assert words_of(shlex.quote(value)) == [value]


OUTPUTS = {
    "a variable is split into words": ('export do="-o  name"\nk get pod solo $do', "pod/solo\n"),
    "an assignment is not split": ("a='x  y'; export b=$a; echo \"$b\"", "x  y\n"),
    "echo shows flags": ("do='--dry-run=client -o yaml'; echo $do", "--dry-run=client -o yaml\n"),
    "a value is not read again": ("a='; ls $a'; echo $a", "; ls $a\n"),
    "an alias takes arguments": ("alias kgp='kubectl get pods'\nkgp solo -o name", "pod/solo\n"),
    "an alias may be a pipeline": ("alias n='k get no -o name | wc -l'\nn", "2\n"),
    "an alias is not expanded in itself": ("alias echo='echo a'\necho b; \\echo c", "a b\nc\n"),
    "an alias expands variables when used": ("alias e='echo $a'\na=1\ne", "1\n"),
    "aliases are listed": ("alias k=kubectl g=get\nunalias g\nalias", "alias k='kubectl'\n"),
    "a here-document expands": ("a=1\ncat <<E\n$a \\$a $(b)\nE", "1 $a $(b)\n"),
    "a quoted here-document does not": ("cat <<'E'\n$a\nE", "$a\n"),
    "JSONPath keeps its dollar": ("k get pod solo -o jsonpath={$.kind}", "Pod"),
}


@pytest.mark.parametrize(("text", "output"), OUTPUTS.values(), ids=list(OUTPUTS))
def test_the_shell_works_as_bash_does(terminal, text, output):
    assert terminal.output(text) == output


@pytest.mark.parametrize("line", ["k run p1 --image=nginx $do > p1.yaml", 'k run p1 --image=nginx | grep "$do"'])
def test_a_command_with_an_unset_variable_does_not_run(terminal, line):
    outcome = terminal(line)

    assert (outcome.ok, outcome.changed, outcome.written) == (False, False, {})
    assert outcome.output == "bash: do: unbound variable\n"
    assert outcome.problems[0].code == Code.UNSET_VARIABLE


def test_neither_variables_nor_aliases_grow_without_end(terminal):
    assert Code.SHELL_FULL in terminal.advice("a=x" + "; a=$a$a" * 13)

    terminal("alias " + " ".join(f"a{level}='a{level + 1};a{level + 1}'" for level in range(30)))
    with pytest.raises(LimitExceeded), budget(10_000):
        shell.parse("a0", terminal.simulation.shell.aliases)


def test_an_editor_makes_a_file_once_and_opens_it(terminal):
    made = terminal("vi ./p.yaml")
    terminal("echo kept > p.yaml")
    opened = terminal("nano p.yaml")

    assert (made.opened, made.written) == ("p.yaml", {"p.yaml": ""})
    assert (opened.opened, opened.written) == ("p.yaml", {})
    assert Code.FILE_NAME in terminal.advice("vim /tmp/p.yaml")


def test_the_current_namespace_is_where_commands_go(terminal):
    terminal("k create ns shop")
    assert terminal.output("k config set-context --current --namespace=shop") == 'Context "kschool" modified.\n'
    terminal.output("k run a --image=nginx; k create deploy d --image=nginx --replicas=0; k create cm c")
    terminal.output("k run b --image=nginx --dry-run=client -o yaml | k apply -f -")
    terminal.output("k run c --image=nginx -n default --dry-run=client -o yaml | k apply -f -")

    assert terminal.output("k get po,deploy -n shop -o name") == "pod/a\npod/b\ndeployment.apps/d\n"
    assert terminal.output("k get cm c -o jsonpath={.metadata.namespace}") == "shop"
    assert terminal.output("k config view --minify -o jsonpath={..namespace}") == "shop"
    assert terminal.output("k config get-contexts") == (
        "CURRENT   NAME      CLUSTER   AUTHINFO   NAMESPACE\n*         kschool   kschool   student    shop\n"
    )
    assert complete(terminal.cluster, "k get pod ", [], terminal.simulation.shell) == ["a", "b"]


STORED = [
    "kubectl annotate pod solo note=$do",
    "do=x; export do=x; kubectl annotate pod solo note=$do",
    "kubectl config set-context --current --namespace=shop; kubectl annotate pod solo note='$do'",
]


@pytest.mark.parametrize("line", STORED)
def test_a_step_stored_without_a_shell_is_literal(terminal, line):
    terminal("alias kubectl=echo; do=other")
    terminal.simulation.run(load_step({"kubectl": line}))

    assert terminal.output("k get pod solo -o jsonpath={.metadata.annotations.note}") == "$do"


@pytest.mark.parametrize("state", [None, ShellState(), ShellState({"k": "kubectl"}, {"a": "b"}, "shop")])
def test_a_stored_step_keeps_its_shell(state):
    assert load_step(dump_step(Command("get pods", shell=state))).shell == state
