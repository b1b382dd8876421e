"""YAML as kubectl prints it."""

import re
from collections.abc import Iterable

import yaml

from .scalars import resolve
from .schema import Json

_DATE_OR_CLOCK = re.compile(r"\d{4}-\d\d?-\d\d?([Tt ]\d.*)?|[+-]?\d[\d_]*(:[0-5]?\d)+(\.[\d_]*)?|<<|=")


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    if "\n" in text:
        style = "|"
    elif not isinstance(resolve(text), str) or _DATE_OR_CLOCK.fullmatch(text):
        style = '"'
    else:
        style = ""
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _text)


def dump(manifests: Iterable[Json], *, sort_keys: bool = True) -> str:
    return yaml.dump_all(manifests, Dumper=_Dumper, allow_unicode=True, sort_keys=sort_keys)
