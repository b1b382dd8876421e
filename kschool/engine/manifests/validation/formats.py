"""The forms of names and labels. Each check gives the API server's complaints, and none for good text."""

import ipaddress
import re
from collections.abc import Callable
from functools import lru_cache

Format = Callable[[str], tuple[str, ...]]

_LONGEST_LABEL = 253 + 1 + 63 + 63
"""A longer one is refused before it can fill the cache."""
_ENDS = "must start and end with an alphanumeric character"
_DNS_LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?"
_DNS_SUBDOMAIN = rf"{_DNS_LABEL}(\.{_DNS_LABEL})*"
_NAME_PART = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]"
_NAME_RULE = f"consist of alphanumeric characters, '-', '_' or '.', and {_ENDS}"


def _explained(rule: str, pattern: str, *examples: str) -> str:
    listed = " or ".join(f"'{example}', " for example in examples)
    return f"{rule} (e.g. {listed}regex used for validation is '{pattern}')"


def _format(pattern: str, longest: int | None, rule: str, *examples: str) -> Format:
    matches, complaint = re.compile(pattern).fullmatch, _explained(rule, pattern, *examples)

    def check(text: str) -> tuple[str, ...]:
        too_long = (f"must be no more than {longest} characters",) if longest and len(text) > longest else ()
        return too_long if matches(text) else (*too_long, complaint)

    return check


dns_subdomain = _format(
    _DNS_SUBDOMAIN,
    253,
    f"a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and {_ENDS}",
    "example.com",
)
_dns_label = _format(
    _DNS_LABEL,
    63,
    f"a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and {_ENDS}",
    "my-name",
    "123-abc",
)
service_name = _format(
    "[a-z]([-a-z0-9]*[a-z0-9])?",
    63,
    "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, "
    "and end with an alphanumeric character",
    "my-name",
    "abc-123",
)
label_value = _format(
    f"({_NAME_PART})?", 63, f"a valid label must be an empty string or {_NAME_RULE}", "MyValue", "my_value", "12345"
)
_name_part = _format(_NAME_PART, 63, f"must {_NAME_RULE}", "MyName", "my.name", "123-abc")
_config_key = _format(
    "[-._a-zA-Z0-9]+",
    253,
    "a valid config key must consist of alphanumeric characters, '-', '_' or '.'",
    "key.name",
    "KEY_NAME",
    "key-name",
)
plain_variable_name = _format(
    "[-._a-zA-Z][-._a-zA-Z0-9]*",
    None,
    "a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', "
    "and must not start with a digit",
    "my.env-name",
    "MY_ENV.NAME",
    "MyEnvName1",
)
header_name = _format(
    "[-A-Za-z0-9]+", None, "a valid HTTP header must consist of alphanumeric characters or '-'", "X-Header-Name"
)
percentage = _format(
    "[0-9]+%", None, "a valid percent string must be a numeric string followed by an ending '%'", "1%", "93%"
)


def search_domain(text: str) -> tuple[str, ...]:
    return () if text == "." else dns_subdomain(text.removesuffix(".").replace("_", "x"))


def sysctl_name(text: str) -> tuple[str, ...]:
    pattern = r"^([a-z0-9]([-_a-z0-9]*[a-z0-9])?[\./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?$"
    valid = len(text) <= 253 and re.fullmatch(pattern, text)
    return () if valid else (f"must have at most 253 characters and match regex {pattern}",)


def dns_label(text: str) -> tuple[str, ...]:
    complaints = _dns_label(text)
    if complaints and "." in text and not dns_subdomain(text):
        return (*complaints[:-1], "must not contain dots")
    return complaints


def qualified_name(text: str) -> tuple[str, ...]:
    """A label's key is a name, with an optional `domain/` before it."""
    prefix, slash, name = text.rpartition("/")
    if "/" in prefix:
        rule = _name_part("")[0]
        return (f"a qualified name {rule} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')",)
    of_prefix = dns_subdomain(prefix) if prefix else ()
    if slash and not prefix:
        of_prefix = ("must be non-empty",)
    of_name = _name_part(name) if name else ("must be non-empty", *_name_part(name))
    if not of_prefix and not of_name:
        return ()
    return (*(f"prefix part {each}" for each in of_prefix), *(f"name part {each}" for each in of_name))


def is_label(key: str, value: str) -> bool:
    return len(key) + len(value) <= _LONGEST_LABEL and _is_label(key, value)


@lru_cache(maxsize=1024)  # Nodes and replicas repeat their labels.
def _is_label(key: str, value: str) -> bool:
    return not (qualified_name(key) or label_value(value))


def config_key(text: str) -> tuple[str, ...]:
    if text in (".", ".."):
        return (f"must not be '{text}'",)
    return _config_key(text) + (("must not start with '..'",) if text.startswith("..") else ())


def variable_name(text: str) -> tuple[str, ...]:
    if text.isascii() and text.isprintable() and "=" not in text:
        return ()
    return ("a valid environment variable name must consist only of printable ASCII characters other than '='",)


def port_name(text: str) -> tuple[str, ...]:
    rules = {
        "must be no more than 15 characters": len(text) <= 15,
        "must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)": re.fullmatch("[-a-z0-9]+", text),
        "must contain at least one letter (a-z)": re.search("[a-z]", text),
        "must not contain consecutive hyphens": "--" not in text,
        "must not begin or end with a hyphen": text == text.strip("-"),
    }
    return tuple(rule for rule, holds in rules.items() if not holds)


def ip_address(text: str) -> tuple[str, ...]:
    try:
        ipaddress.ip_address(text)
    except ValueError:
        return ("must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)",)
    return ()


def cidr(text: str) -> tuple[str, ...]:
    address, _, bits = text.partition("/")
    if ip_address(address) or not re.fullmatch("[0-9]{1,3}", bits) or int(bits) > (128 if ":" in address else 32):
        return ("must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)",)
    return ()


def relative_path(text: str) -> tuple[str, ...]:
    absolute = ("must be a relative path",) if text.startswith("/") else ()
    return absolute + (("must not contain '..'",) if ".." in text.split("/") else ())


def path_segment(text: str) -> tuple[str, ...]:
    """Every name must at least be able to be part of a URL."""
    if text in (".", ".."):
        return (f"may not be '{text}'",)
    return tuple(f"may not contain '{character}'" for character in "/%" if character in text)
