"""Find the line and the cause of a YAML error. The parser often stumbles a line or two after the mistake."""

import re
from dataclasses import replace

import yaml

from kschool.engine.limits import Limit, LimitExceeded, spend
from kschool.engine.problems import Problem

from .codes import Text
from .passage import Passage
from .refusals import RequestStage
from .slips import odd_character, pasted, slip

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_QUOTED_OR_COMMENT = re.compile(r"""(?<!\S)#.*|"[^"]*"|'[^']*'""")
_CAUSES = {
    "quoted scalar": Text.UNCLOSED_QUOTE,
    "flow ": Text.UNCLOSED_BRACKET,
    "simple key": Text.MISSING_COLON,
    "block ": Text.INDENTATION,
    "mapping values": Text.INDENTATION,
    "cannot start any token": Text.NEEDS_QUOTES,
    "alphabetic or numeric": Text.NEEDS_QUOTES,
}


class Unreadable(Exception):
    """libyaml takes this text and kubectl does not. `index` counts lines from the start of the passage."""

    def __init__(self, code: Text, index: int, message: str, value: str = "") -> None:
        super().__init__(message)
        self.code, self.index, self.value = code, index, value


def diagnose(error: Exception, passage: Passage) -> Problem:
    spend(100 + len(passage.lines) * 3)
    value = ""
    if isinstance(error, Unreadable):
        code, index, message, value = error.code, error.index, str(error), error.value
        if code is Text.BAD_KEY and "{{" in passage.text:
            code = Text.TEMPLATE
    elif "nesting" in str(error):  # libyaml has a limit of its own, which it can reach while looking ahead.
        raise LimitExceeded(Limit.YAML_DEPTH)
    elif isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        code, index = _cause(error, error.problem_mark.line, passage)
        reported = error.problem_mark.line - isinstance(error, yaml.parser.ParserError)
        message = f"yaml: line {reported}: {error.problem}"
    else:
        character = _UNPRINTABLE.search(passage.text)
        code, message = Text.CONTROL_CHARACTER, "yaml: control characters are not allowed"
        index = passage.text.count("\n", 0, character.start() if character else 0)
    if code is not Text.BAD_SEPARATOR:
        message = f"error converting YAML to JSON: {message}"
    line = passage.line_at(index)
    return replace(RequestStage.PARSING.problem(code, (), message, value=value), line=line)


def _cause(error: yaml.MarkedYAMLError, reported_at: int, passage: Passage) -> tuple[Text, int]:
    code = next((code for words, code in _CAUSES.items() if words in f"{error.context} {error.problem}"), Text.SYNTAX)
    if "escape" in str(error.problem) or "hexdecimal" in str(error.problem):
        return Text.SYNTAX, reported_at
    if error.context_mark and code in (Text.UNCLOSED_QUOTE, Text.UNCLOSED_BRACKET, Text.MISSING_COLON):
        reported_at = error.context_mark.line
    reported_at = min(reported_at, len(passage.lines) - 1)
    above = [index for index in passage.written if index < reported_at]
    for index in (reported_at, *above[-1:]):
        line = passage.lines[index]
        if "\t" in line[: len(line) - len(line.lstrip(" \t-"))]:
            return Text.TAB, index
        bare = _QUOTED_OR_COMMENT.sub('""', line[:1000])
        if "{{" in bare:
            return Text.TEMPLATE, index
        found = pasted(line) or slip(bare)
        if found:
            return found, index
    found = pasted(passage.lines[above[0]]) if above else None
    if found:
        return found, above[0]
    if "mapping values" in str(error.problem):
        if passage.lines[reported_at].count(": ") + passage.lines[reported_at].endswith(":") > 1:
            return Text.STRAY_COLON, reported_at
        if above and ":" not in passage.lines[above[-1]]:
            return Text.MISSING_COLON, above[-1]
    if code is Text.INDENTATION:
        for index in (*above, reported_at):
            if odd_character(passage.lines[index].lstrip(" ")[:1]) is Text.ODD_SPACE:
                return Text.ODD_SPACE, index
            if re.search(r': "[^"]*$', passage.lines[index][:1000]):
                return Text.UNCLOSED_QUOTE, index
    return code, reported_at
