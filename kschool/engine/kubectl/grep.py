"""grep, on RE2, whose time is linear in the text whatever the pattern."""

import re

import re2

from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import Flag, number, switch
from kschool.engine.limits import spend

_ATOM = re.compile(r"\[\^?\]?(?:\[:[a-z]{1,6}:\]|[^\]])*+\]|\\.|.", re.DOTALL)
_SPECIAL_WHEN_ESCAPED = frozenset("|(){}+?")
_LONGEST_PATTERN = 1000


def _grep(call: Call) -> None:
    flags, args = call.flags, list(call.args)
    patterns = flags.each("regexp") or args[:1]
    if not patterns:
        raise Failure("Usage: grep [OPTION]... PATTERNS [FILE]...")
    paths = args if "regexp" in flags else args[1:]
    texts = [(path if paths[1:] else "", call.input([path])) for path in paths or ["-"]]
    expression = _compiled(call, patterns)
    found = [_search(call, expression, file, text.splitlines()) for file, text in texts]
    if not any(found):
        raise Failure("")


def _search(call: Call, expression: "re2._Regexp", file: str, lines: list[str]) -> bool:
    """Print what matches, after the name of its `file` if there is one, and say whether anything does."""
    flags, hits, lead = call.flags, [], f"{file}:" if file else ""
    for index, line in enumerate(lines):
        spend(5 + len(line) * expression.programsize // 50)
        if bool(expression.search(_encodable(line))) != flags.on("invert-match"):
            hits.append(index)
    hits = hits[: flags.number("max-count", len(hits))]
    if flags.on("count"):
        call.say(f"{lead}{len(hits)}")
    elif flags.on("only-matching"):
        for index in hits:
            spend(len(lines[index]) ** 2 * expression.programsize // 500)
            parts = (found[0] for found in expression.finditer(_encodable(lines[index])))
            call.write("".join(f"{lead}{part}\n" for part in parts if part))
    elif not flags.on("quiet"):
        _print_with_context(call, file, lines, hits)
    return bool(hits)


def _print_with_context(call: Call, file: str, lines: list[str], hits: list[int]) -> None:
    flags, matched, printed = call.flags, set(hits), 0
    before, after = (
        max(flags.number(name, flags.number("context")), 0) for name in ("before-context", "after-context")
    )
    for hit in hits:
        start, end = max(hit - before, printed), min(hit + after + 1, len(lines))
        if printed and start > printed and (before or after):
            call.say("--")
        for index in range(start, end):
            mark = ":" if index in matched else "-"
            position = str(index + 1) if flags.on("line-number") else ""
            call.say(mark.join([*filter(None, (file, position)), lines[index]]))
        printed = end


def _compiled(call: Call, patterns: list[str]) -> "re2._Regexp":
    flags = call.flags
    if sum(map(len, patterns)) + len(patterns) > _LONGEST_PATTERN:
        raise Failure("grep: Regular expression too big")
    extended = flags.on("extended-regexp") or flags.on("perl-regexp")
    source = "|".join(
        re2.escape(pattern) if flags.on("fixed-strings") else _translated(pattern, extended)
        for pattern in map(_encodable, patterns)
    )
    if flags.on("line-regexp"):
        source = f"^(?:{source})$"
    elif flags.on("word-regexp"):
        source = rf"\b(?:{source})\b"
    options = re2.Options()
    options.case_sensitive, options.log_errors, options.never_capture = not flags.on("ignore-case"), False, True
    options.max_mem = 256 * 1024
    spend(2000)
    try:
        return re2.compile(source, options)
    except re2.error:
        raise Failure("grep: Invalid regular expression") from None


def _translated(pattern: str, extended: bool) -> str:
    """In a basic expression, `\\|` is the alternation and `|` a plain bar. A leading `*` is a plain star."""

    def atom(found: re.Match[str]) -> str:
        text = found[0]
        if text in (r"\<", r"\>"):
            return r"\b"
        if not extended and text[0] != "[" and text[-1] in _SPECIAL_WHEN_ESCAPED:
            return text[1:] or f"\\{text}"
        return r"\*" if text == "*" and not found.start() else text

    return _ATOM.sub(atom, pattern)


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


GREP = Verb(
    "grep",
    _grep,
    (
        *(Flag("regexp", "e"), Flag("color", bare="auto"), number("max-count", "m")),
        *(number("after-context", "A"), number("before-context", "B"), number("context", "C")),
        *(switch("extended-regexp", "E"), switch("fixed-strings", "F"), switch("perl-regexp", "P")),
        *(switch("ignore-case", "i"), switch("invert-match", "v")),
        *(switch("word-regexp", "w"), switch("line-regexp", "x")),
        *(switch("count", "c"), switch("line-number", "n"), switch("only-matching", "o"), switch("quiet", "q")),
    ),
)
