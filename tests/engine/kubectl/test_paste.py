import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kschool.engine.kubectl import split

GET = "kubectl get pods"
CASES = {
    "a dollar prompt": (f"$ {GET}", [GET]),
    "a prompt with a time and no space": (f"[22:32:45 root@master1 scheduler]#{GET} ", [GET]),
    "a user and a host": (f"me@box:~/work$ {GET}", [GET]),
    "a virtual environment": (f"(venv) me@box ~ % {GET}", [GET]),
    "PowerShell": (f"PS C:\\Users\\me> {GET}", [GET]),
    "root's prompt alone": (f"# {GET}\nNAME   READY", [GET]),
    "a command that is commented out": (f"# kubectl delete pod web\n{GET}", [GET]),
    "comments and blank lines": (f"# list them\n\n{GET}\n\n#done", [GET]),
    "output after a prompt is dropped": (f"$ {GET}\nNAME  READY\nweb   1/1\n$ ls", [GET, "ls"]),
    "output before the first prompt is dropped": (f"web   1/1\n$ {GET}", [GET]),
    "an apostrophe in output opens no quote": (f"$ {GET}\ndidn't match\n$ ls", [GET, "ls"]),
    "an apostrophe in a comment opens no quote": (f"{GET} # it's fine\nls", [f"{GET} # it's fine", "ls"]),
    "a continuation": ("kubectl get \\\n  pods", ["kubectl get   pods"]),
    "a continuation with a space after it": ("kubectl get \\ \r\npods", [GET]),
    "a pipe at the end of a line": (f"{GET} |\n  grep web", [f"{GET} |\n  grep web"]),
    "a quote over two lines": ("patch -p '{\n}'\nls", ["patch -p '{\n}'", "ls"]),
    "curly quotes": ("get pods -l ‘a in (b)’ -o “wide”", ["get pods -l 'a in (b)' -o \"wide\""]),
    "curly quotes inside straight ones are text": ("annotate pod a b='“c” – d'", ["annotate pod a b='“c” – d'"]),
    "long dashes": (
        "get pods –o wide —show-labels ––no-headers –A",
        ["get pods -o wide --show-labels --no-headers -A"],
    ),
    "odd spaces": ("\ufeffkubectl\xa0get\u3000pods\u200b", [GET]),
    "Windows line ends": (f"{GET}\r\nls\r\n", [GET, "ls"]),
    "a here-document keeps its text": ("cat <<EOF\n# a\n$ ‘b’\nEOF\nls", ["cat <<EOF\n# a\n$ ‘b’\nEOF", "ls"]),
    "a here-document with prompts": ("$ cat <<'X'\n> a:\n>   b: c\n> X", ["cat <<'X'\na:\n  b: c\nX"]),
    "a here-document that never closes": ("cat << EOF\na", ["cat << EOF\na\nEOF"]),
    "a prompt inside a here-document hides no command": ("ls\ncat <<E\n$ a\nE", ["ls", "cat <<E\n$ a\nE"]),
}


@pytest.mark.parametrize(("pasted", "commands"), CASES.values(), ids=list(CASES))
def test_split(pasted, commands):
    assert split(pasted) == commands


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.lists(st.sampled_from([GET, "k get no -o wide", "kubectl label node a b='c d'"]), max_size=4),
    st.sampled_from(["", "$ ", "[root@a ~]# ", "a@b:~$ "]),
    st.sampled_from(["\n", "\r\n", "\n\n", "\n# why\n"]),
)
def test_prompts_and_line_ends_make_no_difference(commands, prompt, between):
    assert split(between.join(prompt + command for command in commands)) == commands


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(" \n\r\\'\"“<>|&#$E–a"))
def test_no_command_is_blank(pasted):
    assert all(command.strip() for command in split(pasted))
