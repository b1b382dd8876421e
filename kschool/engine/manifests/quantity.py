"""Quantities such as `500m`, `1.5Gi` and `129e6`."""

import math
import re
from fractions import Fraction
from functools import lru_cache

Quantity = str | int | float

LARGEST = 2**63 - 1
_LONGEST = 100
_FORM = re.compile(r"([+-]?)([0-9]*)(?:\.([0-9]*))?([eEinumkKMGTP]*[+-]?[0-9]*)")
_EXPONENT = re.compile(r"[eE]([+-]?0*[0-9]{1,2})")
_DECIMAL = {"n": -9, "u": -6, "m": -3, "": 0, "k": 3, "M": 6, "G": 9, "T": 12, "P": 15, "E": 18}
_DECIMAL_SUFFIXES = {power: suffix for suffix, power in _DECIMAL.items()}
_BINARY = ("", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei")


@lru_cache(maxsize=4096)
def parse(quantity: Quantity) -> Fraction:
    """Return the value, capped at 64 bits, or raise ValueError in the API server's words."""
    text = str(quantity).strip()
    form = _FORM.fullmatch(text) if text and len(str(quantity)) <= _LONGEST else None
    if not form:
        raise ValueError("quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'")
    sign, whole, decimals, suffix = form.groups("")
    digits, power = int(whole + decimals or "0"), -len(decimals)
    if suffix in _DECIMAL:
        power += _DECIMAL[suffix]
    elif suffix in _BINARY:
        digits *= 1024 ** _BINARY.index(suffix)
    elif exponent := _EXPONENT.fullmatch(suffix):
        power += int(exponent[1])
    else:
        raise ValueError("unable to parse quantity's suffix")
    billionths = min(-(-digits * 10 ** max(power + 9, 0) // 10 ** max(-power - 9, 0)), LARGEST * 10**9)
    return Fraction(-billionths if sign == "-" else billionths, 10**9)


@lru_cache(maxsize=4096)
def amount(resource: str, quantity: Quantity) -> int:
    """Return millicores for cpu, and whole units for anything else, rounded up and kept within 64 bits."""
    return min(math.ceil(parse(quantity) * (1000 if resource == "cpu" else 1)), LARGEST)


@lru_cache(maxsize=4096)
def canonical(quantity: Quantity) -> str:
    """The API server stores a quantity rounded up to a thousandth, with no fraction, in the same family of units."""
    text = str(quantity).strip()
    exponent = bool(_EXPONENT.search(text))
    return format_quantity(parse(quantity), binary=text.endswith("i"), exponent=exponent)


def format_quantity(value: Fraction | int, *, binary: bool = False, exponent: bool = False) -> str:
    """Write a value with the largest suffix that leaves a whole number."""
    number = _thousandths(value)
    if not number:
        return "0"
    if binary and number % 1000 == 0 and abs(number) >= 1024 * 1000:
        number, step = number // 1000, 0
        while number % 1024 == 0 and step < len(_BINARY) - 1:
            number, step = number // 1024, step + 1
        return f"{number}{_BINARY[step]}"
    power = -3
    while number % 1000 == 0 and (exponent or power + 3 in _DECIMAL_SUFFIXES):
        number, power = number // 1000, power + 3
    return f"{number}e{power}" if exponent and power else f"{number}{_DECIMAL_SUFFIXES[power]}"


@lru_cache(maxsize=4096)
def format_amount(resource: str, value: int) -> str:
    """Turn an `amount` back into a quantity. Bytes get binary units unless decimal ones are shorter."""
    if resource == "cpu":
        return format_quantity(Fraction(value, 1000))
    if resource.endswith(("memory", "storage")) or resource.startswith("hugepages-"):
        return min(format_quantity(value, binary=True), format_quantity(value), key=len)
    return format_quantity(value)


def _thousandths(value: Fraction | int) -> int:
    """The result is rounded away from zero."""
    size = -(-abs(value.numerator) * 1000 // value.denominator)
    return -size if value.numerator < 0 else size
