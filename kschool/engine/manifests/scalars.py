"""What an unquoted YAML scalar means to kubectl: `y` is true and `1e3` a number, but a date or `1:30` is text."""

import math
import re

Scalar = str | int | float | bool | None

WORDS: dict[str, Scalar] = {
    **dict.fromkeys(("y", "Y", "yes", "Yes", "YES", "on", "On", "ON", "true", "True", "TRUE"), True),
    **dict.fromkeys(("n", "N", "no", "No", "NO", "off", "Off", "OFF", "false", "False", "FALSE"), False),
    **dict.fromkeys(("", "~", "null", "Null", "NULL"), None),
    **{sign + word: math.inf for sign in ("", "+", "-") for word in (".inf", ".Inf", ".INF")},
    **dict.fromkeys((".nan", ".NaN", ".NAN"), math.nan),
}
NUMBER_STARTS = "0123456789+-."
"""Anything that starts otherwise, and is not one of the words, is text."""
_INTEGER = re.compile(r"[+-]?(?:0[xX][0-9a-fA-F]+|0[oO][0-7]+|0[bB][01]+|(0[0-7]*)|[1-9][0-9]{0,19})")
_FLOAT = re.compile(r"[+-]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][+-]?[0-9]+)?")


def resolve(text: str) -> Scalar:
    if text in WORDS:
        return WORDS[text]
    if text[0] not in NUMBER_STARTS:
        return text
    digits = text.replace("_", "")
    integer = _INTEGER.fullmatch(digits)
    if integer:
        is_octal = bool(integer[1])
        whole = int(digits, 8 if is_octal else 0)
        if abs(whole) < 2**64:
            return whole
    if _FLOAT.fullmatch(digits) and math.isfinite(float(digits)):
        return number(digits)
    return text


def number(text: str) -> int | float:
    """JSON has one kind of number, so `2.0` reaches the API server as `2`."""
    value = float(text)
    if not math.isfinite(value):
        raise ValueError(text)
    return int(value) if value.is_integer() and abs(value) < 1e21 else value
