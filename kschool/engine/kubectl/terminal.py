"""Runs what was entered: each pipeline in turn, with the cluster settling in between."""

import re
from collections.abc import Mapping

from kschool.engine.kubectl import dispatch, shell
from kschool.engine.kubectl.call import Call, Console, Reply, Session
from kschool.engine.kubectl.codes import Code, error
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.paste import Entry, entries
from kschool.engine.limits import spend

_FILE_NAME = re.compile(r"\w[\w.-]{0,99}")
_NOWHERE = "/dev/null"


def run(session: Session, text: str, files: Mapping[str, str]) -> Reply:
    """Run the text, raising nothing but LimitExceeded. The leading `kubectl` may be left out."""
    console = Console(session, files)
    results = [_run_entry(console, entry) for entry in entries(text)]
    return console.reply(all(results))


def _run_entry(console: Console, entry: Entry) -> bool:
    ok, here_document = True, "".join(f"{line}\n" for line in entry.here_document[:-1])
    try:
        for pipeline in shell.parse(entry.line):
            if pipeline.after != ("||" if ok else "&&"):
                ok = _run_pipeline(console, pipeline, here_document)
    except Failure as failure:
        console.screen += [f"{failure.message}\n"] if failure.message else []
        console.problems += failure.problems
        return False
    return ok


def _run_pipeline(console: Console, pipeline: shell.Pipeline, here_document: str) -> bool:
    """A pipeline fails if any of its programs does."""
    ok, stdin = True, ""
    for command in pipeline.commands:
        redirections = command.redirections
        if "<<" in redirections:
            stdin = here_document
        elif "<" in redirections:
            source = redirections["<"]
            stdin = console.text_of(source, f"bash: {source}: No such file or directory")
        target = _target(redirections)
        stdout = console.screen if command is pipeline.commands[-1] and not target else []
        stderr = [] if "2>" in redirections else console.screen
        if "2>&1" in redirections:
            stderr = stdout
        succeeded = _run_program(Call(console, stdin, stdout, stderr), command.words)
        ok, stdin = ok and succeeded, "" if stdout is console.screen else "".join(stdout)
        # Unlike a real shell, a command that fails without output leaves the file as it was.
        if target and target != _NOWHERE and (succeeded or stdin):
            appends = ">>" in redirections and target in console.file_names
            console.save(target, console.text_of(target, "") + stdin if appends else stdin)
        stdin = "" if target else stdin
    return ok


def _target(redirections: dict[str, str]) -> str | None:
    """Return the file that takes a program's output."""
    if redirections.get("2>", _NOWHERE) != _NOWHERE:
        raise Failure("", error(Code.SHELL_SYNTAX, syntax="2>"))
    path = redirections.get(">", redirections.get(">>"))
    if path is None or path == _NOWHERE:
        return path
    name = path.removeprefix("./")
    if not _FILE_NAME.fullmatch(name):
        raise Failure(f"bash: {path}: No such file or directory", error(Code.FILE_NAME, file=path))
    return name


def _run_program(call: Call, words: list[str]) -> bool:
    spend(20)
    revision = call.cluster.revision
    with call.continuing():
        dispatch.execute(call, words)
    messages = list(filter(None, call.errors))
    for message in messages:
        call.warn(message.removeprefix("error: ") if messages[1:] else message)
    placeholder = shell.PLACEHOLDER.search(" ".join(words)) if call.errors else None
    if placeholder:
        call.advise(error(Code.PLACEHOLDER, placeholder=placeholder[0]))
    if call.cluster.revision != revision:
        call.console.session.settle()
    return not call.errors
