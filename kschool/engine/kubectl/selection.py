"""Which objects a command means: by type and name, by selector, or by file."""

from collections.abc import Iterable
from typing import NamedTuple

from kschool.engine.cluster import Key
from kschool.engine.kubectl.call import Call
from kschool.engine.kubectl.codes import Code, error, note, real_names
from kschool.engine.kubectl.event_log import event_objects
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.files import keys_in_files
from kschool.engine.kubectl.objects import labels_of
from kschool.engine.kubectl.queries import field_selector, label_selector
from kschool.engine.kubectl.resources import ALL_CATEGORY, group_version_resource, kind_named
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.kinds import KINDS, KNOWN, Kind

NO_SUCH_RESOURCE = "Error from server (NotFound): the server could not find the requested resource"
_NOTHING_GIVEN = """\
error: You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'"""
_NO_TYPE = "error: at least one resource must be specified to use a selector"
_HALF_A_PAIR = "error: arguments in resource/name form must have a single resource and name"
_MIXED_FORMS = (
    "error: there is no need to specify a resource type as a separate argument when passing arguments in "
    "resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of "
    "'kubectl get resource resource/<resource_name>'"
)
_WORK_PER_OBJECT = 25


class Request(NamedTuple):
    kinds: list[Kind]
    keys: list[Key]
    """These objects were named. Without any, the kinds are listed."""

    @property
    def single(self) -> bool:
        return len(self.keys) == 1


def select(call: Call, args: list[str]) -> list[Json]:
    """Fetch the objects for a command that acts on them, and so needs names, a selector or `--all`."""
    request = requested(call, args)
    if request.kinds and not (request.keys or has_selector(call) or call.flags.on("all")):
        raise Failure("error: resource(s) were provided, but no name was specified")
    return fetch(call, request)


def require_resources(call: Call, args: list[str]) -> None:
    if not args and "filename" not in call.flags:
        raise Failure("error: one or more resources must be specified as <resource> <name> or <resource>/<name>")


def refuse_all_with_field_selector(call: Call) -> None:
    if call.flags.on("all") and call.flags.text("field-selector"):
        raise Failure("error: cannot set --all and --field-selector at the same time")


def chosen_subresource(call: Call) -> str:
    subresource = call.flags.text("subresource")
    if subresource not in ("", "status", "scale"):
        raise Failure(NO_SUCH_RESOURCE, error(Code.FLAG_NOT_SIMULATED, command=f"--subresource={subresource}"))
    return subresource


def type_required(verb: str) -> str:
    return (
        f"You must specify the type of resource to {verb}. "
        'Use "kubectl api-resources" for a complete list of supported resources.'
    )


def requested(call: Call, args: list[str]) -> Request:
    if call.flags.on("all") and call.flags.text("selector"):
        raise Failure("error: cannot set --all and --selector at the same time")
    if "filename" in call.flags:
        if args:
            raise Failure(
                "error: when paths, URLs, or stdin is provided as input, you may not specify resource arguments as well"
            )
        keys = keys_in_files(call)
        return Request(list(dict.fromkeys(KNOWN[key.kind] for key in keys)), keys)
    if not args:
        needs_type = call.flags.on("all") or has_selector(call)
        raise Failure(_NO_TYPE if needs_type else _NOTHING_GIVEN)
    if any("/" in arg for arg in args):
        if not all("/" in arg for arg in args):
            raise Failure(_MIXED_FORMS)
        pairs = [_type_and_name(arg) for arg in args]
        kinds = [kind for kind, _ in pairs]
    else:
        if args[1:] and args[0] == "all":
            raise Failure("error: you must specify only one resource")
        categories = {} if args[1:] else {"all": ALL_CATEGORY}
        types = [name for typed in args[0].split(",") for name in categories.get(typed, [typed])]
        if args[1:] and args[0] and "" in types:
            raise Failure(_HALF_A_PAIR)
        kinds = list(dict.fromkeys(map(kind_named, types)))
        if "" in args[1:]:
            raise Failure("error: resource name may not be empty")
        pairs = [(kind, name) for kind in kinds for name in args[1:]]
    if pairs and (has_selector(call) or (call.flags.on("all") and call.command == "kubectl delete")):
        raise Failure("error: name cannot be provided when a selector is specified")
    if call.flags.on("all-namespaces") and any(kind.namespaced for kind, _ in pairs):
        raise Failure("error: a resource cannot be retrieved by name across all namespaces")
    call.advise(*(note(Code.TYPE_NOT_SIMULATED, kind=kind.name) for kind in kinds if kind.name not in KINDS))
    keys = [Key(kind.name, call.namespace if kind.namespaced else "", name) for kind, name in pairs]
    return Request(list(dict.fromkeys(kinds)), keys)


def fetch(call: Call, request: Request) -> list[Json]:
    """A name that is not found is complained of, and the rest go on."""
    if not request.keys:
        return [manifest for kind in request.kinds for manifest in listed(call, kind)]
    found = []
    for key in request.keys:
        if manifest := lookup(call, key):
            found.append(manifest)
        elif not call.flags.on("ignore-not-found"):
            call.defer(not_found(call, key))
    return found


def lookup(call: Call, key: Key) -> Json | None:
    spend(_WORK_PER_OBJECT)
    if key.kind == "Event":
        return next((event for event in event_objects(call.cluster) if Key.of(event) == key), None)
    return call.cluster.get(key)


def listed(call: Call, kind: Kind) -> list[Json]:
    """List a kind's objects in the order of the API server, by namespace and name."""
    labels, fields = call.flags.text("selector"), call.flags.text("field-selector")
    try:
        selector, accepts = label_selector(labels), field_selector(fields, kind.name)
    except ValueError as fault:
        resource = quoted(group_version_resource(kind))
        raise Failure(
            f"Error from server (BadRequest): Unable to find {resource} that match label selector {quoted(labels)}, "
            f"field selector {quoted(fields)}: {fault}"
        ) from None
    found = []
    for manifest in _in_scope(call, kind):
        spend(_WORK_PER_OBJECT + (len(labels) + len(fields)) // 4)
        if selector.matches(labels_of(manifest)) and accepts(manifest):
            found.append(manifest)
    return sorted(found, key=lambda manifest: "/".join(Key.of(manifest)))


def not_found(call: Call, key: Key) -> Failure:
    """Return kubectl's error, with the names that do exist."""
    namespace = Key("Namespace", "", key.namespace)
    if key.namespace and not call.cluster.get(namespace):
        key = namespace
    keys = call.cluster.keys(key.kind)
    spend(500 + len(keys))
    names = [each.name for each in keys if each.namespace == key.namespace]
    elsewhere = [
        note(Code.OTHER_NAMESPACE, name=key.name, namespace=each.namespace) for each in keys if each.name == key.name
    ]
    cause = f"{KNOWN[key.kind].group_resource} {quoted(key.name)} not found"
    advice = elsewhere[:1] or real_names(key.kind, key.name, names)
    return Failure(f"Error from server (NotFound): {cause}", *advice, causes=[cause])


def none_found(call: Call, kinds: list[Kind]) -> None:
    in_one = all(kind.namespaced for kind in kinds) and not call.flags.on("all-namespaces")
    call.warn(f"No resources found in {call.namespace} namespace." if in_one else "No resources found")


def _in_scope(call: Call, kind: Kind) -> Iterable[Json]:
    namespace = call.namespace if kind.namespaced and not call.flags.on("all-namespaces") else None
    if kind.name == "Event":
        return (event for event in event_objects(call.cluster) if namespace in (None, event["metadata"]["namespace"]))
    return call.cluster.all(kind.name, namespace)


def has_selector(call: Call) -> bool:
    return bool(call.flags.text("selector") or call.flags.text("field-selector"))


def _type_and_name(arg: str) -> tuple[Kind, str]:
    if arg.count("/") > 1:
        raise Failure("error: arguments in resource/name form may not have more than one slash")
    typed, _, name = arg.partition("/")
    if not typed or not name or "," in typed:
        raise Failure(_HALF_A_PAIR)
    return kind_named(typed), name
