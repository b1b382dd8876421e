"""A generated manifest that is too long for a slide is written in fewer lines."""

import yaml

SLIDE_LINES = 28
_UNWRAPPED = 10_000


def folded(text: str) -> str:
    """Each innermost mapping or list goes on one line, as in `{key: disk, operator: In, values: [ssd]}`."""
    if len(text.splitlines()) <= SLIDE_LINES:
        return text
    documents = list(yaml.compose_all(text, yaml.CSafeLoader))
    for document in documents:
        _fold(document)
    return str(yaml.serialize_all(documents, Dumper=yaml.CSafeDumper, allow_unicode=True, width=_UNWRAPPED))


def _fold(node: yaml.Node) -> bool:
    """The result tells whether the node holds a mapping or is one."""
    if not isinstance(node, yaml.CollectionNode):
        return False
    is_mapping = isinstance(node, yaml.MappingNode)
    children = [value for _key, value in node.value] if is_mapping else node.value
    with_mappings = [child for child in children if _fold(child)]
    node.flow_style = not with_mappings
    return is_mapping or bool(with_mappings)
