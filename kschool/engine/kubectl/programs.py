"""The programs beside kubectl. They know only the editor's files and the cluster's clock."""

import math
import re
from fnmatch import fnmatchcase
from itertools import groupby

from kschool.engine.kubectl import flags
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, note
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import Flag, switch
from kschool.engine.kubectl.grep import GREP

EDITORS = ("nano", "vi", "vim")
_SLEEP = re.compile(r"([0-9]{1,12}(?:\.[0-9]{0,9})?)([smhd]?)")
_SECONDS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}
_COUNT = re.compile(r"([+-]?)([0-9]{1,9})")


def run_program(call: Call, program: Verb, words: list[str]) -> None:
    call.command = program.name
    if program.name == "echo":  # It has no flags to refuse, so that `echo $do` shows them.
        words = ["-n", "--", *words[1:]] if words[:1] == ["-n"] else ["--", *words]
    shorthand = {"head": "-n", "tail": "-n", "grep": "-C"}.get(program.name)
    if shorthand:
        words = [
            shorthand + word[1:] if word[:1] == "-" and word[1:].isdigit() and before != shorthand else word
            for before, word in zip(["", *words], words, strict=False)
        ]
    try:
        call.args, call.flags = flags.parse(words, program.flags)
    except Failure as failure:
        raise Failure(f"{program.name}: {failure.message}", *failure.problems) from None
    if program.run:
        program.run(call)


def _echo(call: Call) -> None:
    call.write(" ".join(call.args) + ("" if call.flags.on("no-newline") else "\n"))


def _open(call: Call) -> None:
    """Each file that is not there yet is made empty, and the first is shown."""
    console = call.console
    paths = [arg for arg in call.args if not arg.startswith("+")]
    if not paths:
        raise Failure(f"{call.command}: missing file operand")
    names = [console.name_for(path, f"{call.command}: {path}: No such file or directory") for path in paths]
    for name in names:
        if name not in console.files and name not in console.written:
            console.save(name, "")
    console.opened = names[0]
    call.advise(note(Code.FILE_OPENED, file=names[0]))


def _ls(call: Call) -> None:
    names = call.console.file_names
    for pattern in call.args or ["."]:
        found = [name for name in names if pattern in (".", "./") or fnmatchcase(name, pattern)]
        call.write("".join(f"{name}\n" for name in found))
        if not found and call.args:
            call.complain(f"ls: cannot access '{pattern}': No such file or directory")


def _sleep(call: Call) -> None:
    if not call.args:
        raise Failure("sleep: missing operand")
    seconds = 0.0
    for arg in call.args:
        span = _SLEEP.fullmatch(arg)
        if not span:
            raise Failure(f"sleep: invalid time interval '{arg}'")
        seconds += float(span[1]) * _SECONDS[span[2]]
    call.console.session.wait(math.ceil(seconds))


def _head_or_tail(call: Call) -> None:
    given = _COUNT.fullmatch(call.flags.text("lines", "10"))
    if not given:
        raise Failure(f"{call.command}: invalid number of lines: '{call.flags.text('lines')}'")
    sign, count = given[1], int(given[2])
    for index, path in enumerate(call.args or ["-"]):
        lines = call.input([path]).splitlines(keepends=True)
        if call.args[1:]:
            call.say(f"\n==> {path} <==" if index else f"==> {path} <==")
        others = max(len(lines) - count, 0)
        if call.command == "head":
            call.write("".join(lines[: others if sign == "-" else count]))
        else:
            call.write("".join(lines[max(count - 1, 0) if sign == "+" else others :]))


def _wc(call: Call) -> None:
    rows = [([path], call.input([path])) for path in call.args] or [([], call.stdin)]
    if rows[1:]:
        rows.append((["total"], "".join(text for _, text in rows)))
    for label, text in rows:
        counts = {"lines": text.count("\n"), "words": len(text.split()), "bytes": len(text.encode(errors="replace"))}
        chosen = [count for name, count in counts.items() if name in call.flags or not call.flags.given]
        width = 7 if chosen[1:] else 1
        call.say(" ".join([*(f"{count:{width}}" for count in chosen), *label]))


def _sort(call: Call) -> None:
    def leading_number(line: str) -> int:
        found = _COUNT.match(line.lstrip())
        return int(found[0]) if found and call.flags.on("numeric-sort") else 0

    lines = call.input(call.args).splitlines()
    lines = list(set(lines)) if call.flags.on("unique") else lines
    lines.sort(key=lambda line: (leading_number(line), line), reverse=call.flags.on("reverse"))
    call.write("".join(f"{line}\n" for line in lines))


def _uniq(call: Call) -> None:
    for line, repeats in groupby(call.input(call.args).splitlines()):
        call.say(f"{len(list(repeats)):7} {line}" if call.flags.on("count") else line)


PROGRAMS = {
    program.name: program
    for program in (
        GREP,
        *(Verb(name, _open) for name in EDITORS),
        Verb("cat", lambda call: call.write(call.input(call.args))),
        Verb("clear"),
        Verb("echo", _echo, (switch("no-newline", "n"),)),
        Verb("head", _head_or_tail, (Flag("lines", "n"),)),
        Verb("ls", _ls, (switch("long", "l"), switch("all", "a"), switch("human-readable", "h"))),
        Verb("sleep", _sleep),
        Verb("sort", _sort, (switch("numeric-sort", "n"), switch("reverse", "r"), switch("unique", "u"))),
        Verb("tail", _head_or_tail, (Flag("lines", "n"),)),
        Verb("uniq", _uniq, (switch("count", "c"),)),
        Verb("wc", _wc, (switch("lines", "l"), switch("words", "w"), switch("bytes", "c"))),
    )
}
