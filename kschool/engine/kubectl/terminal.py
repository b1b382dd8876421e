"""Runs what was entered: each pipeline in turn, with the cluster settling in between."""

from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from kschool.engine.kubectl import builtins, dispatch, expansion, shell
from kschool.engine.kubectl.call import Call, Console, Reply, Session
from kschool.engine.kubectl.codes import Code, error
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.paste import Entry, entries
from kschool.engine.limits import spend
from kschool.engine.shell_state import ShellState

_NOWHERE = "/dev/null"


class _Expanded(NamedTuple):
    """A command whose variables have been replaced by their values."""

    words: list[str]
    redirections: dict[str, str]
    """After `<<` stands the here-document itself."""
    assignments: tuple[str, ...] = ()


def run(session: Session, text: str, files: Mapping[str, str], state: ShellState | None = None) -> Reply:
    """Run the text, raising nothing but LimitExceeded. Without a `state` it is literal, and nothing is expanded."""
    console = Console(session, files, state or ShellState(), is_literal=state is None)
    results = [_run_entry(console, entry) for entry in entries(text)]
    return console.reply(all(results))


def _run_entry(console: Console, entry: Entry) -> bool:
    ok, here_document = True, "".join(f"{line}\n" for line in entry.here_document[:-1])
    try:
        for pipeline in shell.parse(entry.line, console.shell.aliases):
            if pipeline.after != ("||" if ok else "&&"):
                commands = [_expand(console, each, here_document) for each in pipeline.commands]
                try:
                    ok = _run_pipeline(console, commands)
                except Failure as failure:  # A redirection failed, which stops only its own pipeline.
                    ok = False
                    _report(console, failure)
    except Failure as failure:
        _report(console, failure)
        console.needs_shell = True
        return False
    return ok


def _report(console: Console, failure: Failure) -> None:
    if failure.message:
        console.screen.append(f"{failure.message}\n")
    console.problems += failure.problems


def _expand(console: Console, command: shell.Command, here_document: str) -> _Expanded:
    redirections = {operator: str(word) for operator, word in command.redirections.items()}
    if "<<" in redirections:
        redirections["<<"] = here_document
    literal = _Expanded(list(map(str, command.words)), redirections)
    if console.is_literal:
        return literal
    variables = console.shell.variables
    assignments = list(takewhile(expansion.is_assignment, command.words))
    rest = command.words[len(assignments) :]
    words = []
    for word in rest:
        stays_whole = rest[0] in ("alias", "export") and expansion.is_assignment(word)
        words += [expansion.unsplit(word, variables)] if stays_whole else expansion.fields(word, variables)
    targets = {
        operator: _redirected(operator, word, here_document, variables)
        for operator, word in command.redirections.items()
    }
    expanded = _Expanded(words, targets, tuple(expansion.unsplit(word, variables) for word in assignments))
    console.needs_shell |= expanded != literal
    return expanded


def _redirected(operator: str, word: shell.Word, here_document: str, variables: Mapping[str, str]) -> str:
    if operator == "2>&1":
        return ""
    if operator == "<<":
        return here_document if word.is_quoted else expansion.here_document(here_document, variables)
    paths = expansion.fields(word, variables)
    if len(paths) != 1:
        raise Failure(f"bash: {word}: ambiguous redirect")
    return paths[0]


def _run_pipeline(console: Console, commands: list[_Expanded]) -> bool:
    """A pipeline fails if any of its programs does."""
    ok, stdin = True, ""
    for command in commands:
        redirections = command.redirections
        if "<<" in redirections:
            stdin = redirections["<<"]
        elif "<" in redirections:
            source = redirections["<"]
            stdin = console.text_of(source, f"bash: {source}: No such file or directory")
        target = _target(console, redirections)
        stdout = console.screen if command is commands[-1] and not target else []
        stderr = [] if "2>" in redirections else console.screen
        if "2>&1" in redirections:
            stderr = stdout
        succeeded = _run_program(Call(console, stdin, stdout, stderr), command)
        ok, stdin = ok and succeeded, "" if stdout is console.screen else "".join(stdout)
        # Unlike a real shell, a command that fails without output leaves the file as it was.
        if target and target != _NOWHERE and (succeeded or stdin):
            appends = ">>" in redirections and target in console.file_names
            console.save(target, console.text_of(target, "") + stdin if appends else stdin)
        stdin = "" if target else stdin
    return ok


def _target(console: Console, redirections: dict[str, str]) -> str | None:
    """Return the file that takes a program's output."""
    if redirections.get("2>", _NOWHERE) != _NOWHERE:
        raise Failure("", error(Code.SHELL_SYNTAX, syntax="2>"))
    path = redirections.get(">", redirections.get(">>"))
    if path is None or path == _NOWHERE:
        return path
    return console.name_for(path, f"bash: {path}: No such file or directory")


def _run_program(call: Call, command: _Expanded) -> bool:
    spend(20)
    words, revision = command.words, call.cluster.revision
    with call.continuing():
        if words:  # Assignments before a program are for that program alone, and none here reads them.
            dispatch.execute(call, words)
        else:
            for assignment in command.assignments:
                builtins.assign(call, assignment)
    messages = list(filter(None, (failure.message.rstrip("\n") for failure in call.errors)))
    for message in messages:
        call.warn(message.removeprefix("error: ") if messages[1:] else message)
    placeholder = shell.PLACEHOLDER.search(" ".join(words)) if call.errors else None
    if placeholder:
        call.advise(error(Code.PLACEHOLDER, placeholder=placeholder[0]))
    if call.cluster.revision != revision:
        call.console.session.settle()
    return not call.errors
