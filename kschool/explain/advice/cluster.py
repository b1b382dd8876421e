"""Advice on what the API server refuses because of the state of the cluster."""

from django.utils.translation import gettext_lazy as _

from kschool.engine.apiserver import Code

SENTENCES = {
    Code.OBJECT_NOT_FOUND: _("There is no {kind} called `{name}`. Check its spelling and its namespace."),
    Code.OBJECT_EXISTS: _("A {kind} called `{name}` exists already. Choose another name, or delete that one first."),
    Code.OBJECT_PROTECTED: _("`{name}` is part of Kubernetes itself, so it cannot be deleted."),
    Code.OBJECT_REPLACED: _(
        "This text was copied from an earlier object called `{name}`. Remove the `uid` line to apply it to the "
        "present one."
    ),
    Code.NAME_NEEDED: _("`kubectl apply` finds objects by name. Add a `name` under `metadata`."),
    Code.NAMESPACE_NOT_FOUND: _(
        "The namespace `{name}` does not exist yet. Put a Namespace before this object, or run `kubectl create "
        "namespace {name}`."
    ),
    Code.NAMESPACE_CONFLICT: _(
        "The file says namespace `{own}`, but the command says `{given}`. Leave one of them out."
    ),
    Code.PRIORITY_CLASS_NOT_FOUND: _(
        "There is no PriorityClass called `{name}`. It must exist before the pod does: check the spelling, or put it "
        "earlier in the file."
    ),
    Code.SET_BY_PRIORITY_CLASS: _(
        "A pod takes its `{field}` from its PriorityClass. Remove this line, and name a class with `priorityClassName`."
    ),
    Code.SECOND_DEFAULT_PRIORITY: _(
        "Only one PriorityClass can have `globalDefault: true`, and `{other}` has it already."
    ),
    Code.RUNTIME_CLASS_NOT_FOUND: _(
        "There is no RuntimeClass called `{name}`. Create it before the pod, or remove `runtimeClassName`."
    ),
    Code.RUNTIME_CLASS_SELECTOR: _(
        "The RuntimeClass `{name}` needs nodes with `{key}={value}`, and the pod asks for another value. No node "
        "could have both."
    ),
    Code.RUNTIME_CLASS_OVERHEAD: _(
        "A pod takes its `overhead` from its RuntimeClass. Remove it here, and set `overhead.podFixed` there."
    ),
    Code.SERVICE_ACCOUNT_NOT_FOUND: _(
        "The namespace `{namespace}` has no ServiceAccount called `{name}`. Run `kubectl create serviceaccount {name} "
        "-n {namespace}`, or remove `serviceAccountName`."
    ),
    Code.POD_SECURITY: _(
        "The namespace `{namespace}` admits only pods that meet the `{level}` Pod Security level. Change what the "
        "message lists, or the namespace's label `pod-security.kubernetes.io/enforce`."
    ),
    Code.OUTSIDE_LIMIT_RANGE: _(
        "The LimitRange `{name}` bounds the requests and limits in this namespace, and the pod is outside those "
        "bounds. See them with `kubectl describe limitrange {name}`."
    ),
    Code.LIMIT_RANGE_DEFAULTED: _(
        "A LimitRange in this namespace filled in what the pod left out (`{defaults}`). Set those values yourself, so"
        " that no request is above its limit."
    ),
    Code.QUOTA_EXCEEDED: _(
        "The ResourceQuota `{name}` allows `{limited}` in this namespace. With `{used}` in use, there is no room for "
        "`{requested}`. Ask for less, delete something, or raise the quota."
    ),
    Code.QUOTA_NEEDS_RESOURCES: _(
        "The ResourceQuota `{name}` counts `{resources}`, so every container must give an amount. Add it under "
        "`resources`, or let a LimitRange fill it in."
    ),
    Code.NODE_PORT_TAKEN: _(
        "The Service `{holder}` already has node port {port}, on every node. Choose another, or remove `nodePort` to "
        "be given a free one."
    ),
    Code.CLUSTER_IP_TAKEN: _(
        "The Service `{holder}` already has the address {address}. Remove `clusterIP` to be given a free one."
    ),
    Code.CLUSTER_IP_RANGE: _(
        "This cluster's Services have addresses in {network}, and {address} is outside it. Remove `clusterIP` to be "
        "given one."
    ),
    Code.SERVICE_POOL_FULL: _("Every node port or Service address is taken. Delete a Service first."),
    Code.BUDGET_SPENT: _(
        "The PodDisruptionBudget `{name}` protects `{pod}` (healthy pods: {healthy}; needed: {desired}). Get another "
        "replica running elsewhere, or loosen the budget."
    ),
    Code.BUDGETS_OVERLAP: _(
        "More than one PodDisruptionBudget selects `{pod}` (`{names}`), so it cannot be evicted. Leave it only one."
    ),
    Code.PATCH_FAILED: _(
        "This patch does not fit its type. With `--type=json` it is a list of operations. Otherwise it is a part of "
        "the object, in which each list item has its key, such as a container's `name`."
    ),
    Code.PATCH_OPERATION_FAILED: _(
        "The operation `{operation}` failed at `{pointer}`. Compare that path with the object in `kubectl get -o "
        "yaml`. A `/` inside a key is written `~1`."
    ),
    Code.NODE_STATUS_IGNORED: _(
        "`{name}` keeps its size: applying never changes the `status` of an object that exists. Change it in the "
        "cluster's own file, or use `kubectl patch --subresource=status`."
    ),
}
