"""Finds a YAML text's comments, and puts back those that an edit took away with the lines around them."""

import re
from collections import Counter
from difflib import SequenceMatcher

import yaml

_COMMENT = re.compile(r"(?<!\S)#.*")


def comments(text: str) -> dict[int, str]:
    """Map the index of each line that has a comment to that comment. A `#` inside a value starts none."""
    characters = list(text)
    for token in yaml.scan(text, yaml.CSafeLoader):
        if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
            start, end = token.start_mark.index, token.end_mark.index
            characters[start:end] = text[start:end].replace("#", "_")
    lines = zip("".join(characters).split("\n"), text.split("\n"), strict=True)
    starts = ((index, _COMMENT.search(masked), line) for index, (masked, line) in enumerate(lines))
    return {index: line[found.start() :].rstrip() for index, found, line in starts if found}


def with_comments_of(old: str, new: str) -> str:
    """Each comment that `new` lacks gets a line of its own, where its old line was."""
    found = comments(old) if "#" in old else {}
    lost = Counter(found.values()) - Counter(comments(new).values() if found else ())
    if not lost:
        return new
    old_lines, new_lines, lines = old.split("\n"), new.split("\n"), []
    for tag, first, end, new_first, new_end in SequenceMatcher(None, old_lines, new_lines).get_opcodes():
        replacement = new_lines[new_first:new_end]
        for index in range(first, end) if tag != "equal" else ():
            comment = found.get(index, "")
            if lost[comment]:
                lost[comment] -= 1
                lines.append(_indentation(old_lines[first]) + comment)
        lines += replacement
    return "\n".join(lines)


def _indentation(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]
