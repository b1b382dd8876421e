"""The terminal's advice and help."""

from django.utils.translation import gettext_lazy as _

from kschool.engine.kubectl.codes import Code, Topic
from kschool.engine.manifests.schema import TYPES
from kschool.engine.problems import Problem
from kschool.explain.advice.fields import field_help


def _explained(problem: Problem) -> str:
    """The text says what the field means, and then each field inside it."""
    owner, field, structure = (str(problem.facts[name]) for name in ("owner", "field", "structure"))
    fields = [(owner, field), *((structure, name) for name in sorted(TYPES.get(structure, ())))]
    lines = [f"`{name}` {meaning}" for holder, name in fields if (meaning := field_help(holder, name))]
    return "\n".join(lines) or str(_("Only the fields that matter to scheduling have a description here."))


SENTENCES = {
    Code.FIELD_HELP: _explained,
    Code.DID_YOU_MEAN: _("Did you mean `{meant}`?"),
    Code.UNKNOWN_COMMAND: _("There is no command called `{command}`. Type `help` to see the commands."),
    Code.NOT_SIMULATED: _(
        "`{command}` is not simulated. This cluster places pods, but runs no containers and has no machines to log "
        "in to. Type `help` to see what works here."
    ),
    Code.FLAG_NOT_SIMULATED: _("The flag `{command}` is not simulated. Run the command without it."),
    Code.VERB_FIRST: _("Put the verb first and the flags after it, as in `kubectl get pods -A`."),
    Code.TYPE_NOT_SIMULATED: _("`{kind}` objects are not simulated, so this cluster never has any."),
    Code.SHELL_SYNTAX: _(
        "This terminal does not read `{syntax}`. Run one command at a time, and copy what you need from its output."
    ),
    Code.UNSET_VARIABLE: _(
        'The variable `{name}` is not set, so the command did not run. Set it with `export {name}="…"`. For a plain '
        "`$`, use single quotes, or start a here-document with `<<'EOF'`."
    ),
    Code.SHELL_FULL: _(
        "Aliases and variables can hold {most} characters together. Remove some with `unalias` or `unset`."
    ),
    Code.ONE_CONTEXT: _(
        "There is one context here, `{context}`. To change its namespace, run "
        "`kubectl config set-context --current --namespace=NAME`."
    ),
    Code.FILE_OPENED: _("`{file}` is open in the editor, and is saved as you type."),
    Code.UNCLOSED_QUOTE: _("A quotation mark opens and never closes. Add its partner."),
    Code.PLACEHOLDER: _(
        "`{placeholder}` is a blank to fill in. Put a real value in its place, without the angle brackets. Tab "
        "completes names."
    ),
    Code.REAL_NAMES: _("There is no {kind} called `{name}`. Choose from: `{names}`."),
    Code.NO_NAMES: _("There is no {kind} called `{name}`, nor any other {kind} yet."),
    Code.OTHER_NAMESPACE: _("`{name}` is in the namespace `{namespace}`. Add `-n {namespace}` to the command."),
    Code.REAL_FILES: _("There is no file called `{file}`. The files here are the editor's tabs: `{names}`."),
    Code.NO_FILES: _("There is no file called `{file}`. The files here are the editor's tabs, and there are none yet."),
    Code.REAL_TYPES: _(
        "`{typed}` is not a type of object. The type comes before the name, as in `pod web`. The types here are: "
        "`{types}`."
    ),
    Code.FILE_NAME: _("`{file}` cannot be the name of a tab. Use a plain name with no folder, such as `web.yaml`."),
    Code.NO_NETWORK: _(
        "This terminal cannot fetch from the web. Paste the YAML into a tab, and give `-f` the name of that tab."
    ),
    Code.NO_WATCH: _(
        "There is nothing to watch: the clock moves only when you move it. Run `sleep 60`, then look again."
    ),
    Code.EDIT_OPENED: _(
        "The object is open in the tab `{file}`. Change it there, then save it with `kubectl apply -f {file}`."
    ),
    Code.NEEDS_OVERWRITE: _("`{key}` is already set. Add `--overwrite` to change it."),
    Code.LABEL_FORM: _(
        "Add a label with `kubectl label node NAME key=value`, and remove it with `key-`. A value has at most 63 "
        "letters, digits, `-`, `_` or `.`."
    ),
    Code.REAL_TAINTS: _("The taints on `{node}` are: `{taints}`."),
    Code.NO_TAINTS: _("`{node}` has no taints to remove."),
    Code.TAINT_FORM: _(
        "Add a taint with `kubectl taint node NAME key=value:Effect`, and remove it with `key-`. The effect is "
        "`NoSchedule`, `PreferNoSchedule` or `NoExecute`, with those capitals."
    ),
    Code.DRAIN_DAEMONSETS: _(
        "A DaemonSet would put its pod straight back, so drain does not evict it. Add `--ignore-daemonsets` to "
        "leave such pods where they are."
    ),
    Code.DRAIN_BARE_PODS: _(
        "A pod without a controller is not made again anywhere else. Add `--force` if you accept losing it."
    ),
    Code.DRAIN_LOCAL_DATA: _(
        "What a pod keeps in an `emptyDir` is lost when it leaves. Add `--delete-emptydir-data` if you accept that."
    ),
    Code.ROLLOUT_STUCK: _(
        "The rollout is stuck. Run `kubectl get pods` to find a Pending pod, and `kubectl describe pod` to see why "
        "it waits. `kubectl rollout undo` goes back."
    ),
    Code.NOT_SCALABLE: _(
        "A {kind} has no `replicas` to change. You can scale a Deployment, a ReplicaSet or a StatefulSet."
    ),
    Code.CREATE_FROM_FILE: _(
        "`kubectl create` makes only a few kinds from flags. Use `kubectl run` for a pod, and `kubectl apply -f "
        "FILE` for anything else."
    ),
    Code.STATUS_SUBRESOURCE: _("A plain patch leaves `status` as it was. Add `--subresource=status` to change it."),
    Code.BAD_JSON: _(
        "This is not the JSON that the command needs. Put single quotes around all of it and double quotes around "
        "each key, and check that every bracket closes."
    ),
    Code.SORT_FIELD: _(
        "`{field}` is not a text or a number in these objects. Find the path that you want with `-o yaml`."
    ),
    Code.WAITS_FOR_EVER: _(
        "On a real cluster `{command}` would go on waiting until you pressed Ctrl+C, so it was stopped for you. "
        "`--timeout=60s` says how long to wait."
    ),
    Topic.KUBECTL: _(
        "This terminal runs `kubectl` on the simulated cluster. `k` is short for it, and Tab completes a word.\n"
        "Look: `get`, `describe`, `events`, `explain`, `api-resources`, `version`\n"
        "Make and remove: `apply`, `create`, `run`, `expose`, `replace`, `delete`\n"
        "Change: `label`, `annotate`, `scale`, `autoscale`, `set`, `patch`, `edit`, `rollout`\n"
        "Nodes: `taint`, `cordon`, `uncordon`, `drain`\n"
        "Time: `sleep 60` moves the clock; `wait` moves it until something is so\n"
        "Files are the editor's tabs: `ls`, `cat FILE`, `vi FILE`, `> FILE`\n"
        "Type less: `alias`, `export`, `config`\n"
        "After `|`: `grep`, `head`, `tail`, `wc`, `sort`, `uniq`\n"
        "For one command, type `help taint`."
    ),
    Topic.ANNOTATE: _(
        "Attaches a note to an object. Unlike a label, a note cannot be selected, so the scheduler never looks at "
        "it.\n"
        "`kubectl annotate node node1 owner=ops`"
    ),
    Topic.API_RESOURCES: _(
        "Lists the types of object in this cluster, with their short names.\n`kubectl api-resources`"
    ),
    Topic.APPLY: _("Makes the objects in a tab, or changes them to match it.\n`kubectl apply -f web.yaml`"),
    Topic.AUTOSCALE: _(
        "Keeps a workload between a least and a most number of pods. Nothing is measured here, so only those bounds "
        "act.\n"
        "`kubectl autoscale deployment web --min=3 --max=10`"
    ),
    Topic.CONFIG: _(
        "Shows or sets the namespace that commands use when they have no `-n`.\n"
        "`kubectl config set-context --current --namespace=shop`\n"
        "`kubectl config get-contexts`"
    ),
    Topic.CORDON: _("Closes a node to new pods. Those already there stay.\n`kubectl cordon node1`"),
    Topic.CREATE: _(
        "Makes a new object, from a tab or from flags. With `--dry-run=client -o yaml` it only writes the YAML for "
        "you.\n"
        "`kubectl create deployment web --image=nginx --replicas=3`\n"
        "`kubectl create priorityclass high --value=1000`"
    ),
    Topic.DELETE: _(
        "Removes objects. A pod that has a controller is made again, and scheduled afresh.\n"
        "`kubectl delete pod web`\n"
        "`kubectl delete pods -l app=web`"
    ),
    Topic.DESCRIBE: _(
        "Shows an object in detail. A pod's events say why it is Pending; a node shows its taints and how much of "
        "it is requested.\n"
        "`kubectl describe pod web`\n"
        "`kubectl describe node node1`"
    ),
    Topic.DRAIN: _(
        "Cordons a node and evicts its pods, as far as their disruption budgets allow.\n"
        "`kubectl drain node1 --ignore-daemonsets`"
    ),
    Topic.EDIT: _("Opens an object in a tab. Applying that tab saves your changes.\n`kubectl edit deployment web`"),
    Topic.EVENTS: _(
        "Lists what the scheduler and the controllers have reported, oldest first.\n"
        "`kubectl events --for pod/web`\n"
        "`kubectl events --types=Warning`"
    ),
    Topic.EXPLAIN: _(
        "Shows the fields that can go at one place in a manifest, and what they mean.\n"
        "`kubectl explain pod.spec.tolerations`"
    ),
    Topic.EXPOSE: _("Makes a Service for the pods of a workload.\n`kubectl expose deployment web --port=80`"),
    Topic.GET: _(
        "Lists objects. `-o wide` adds each pod's node, and `-o yaml` shows everything.\n"
        "`kubectl get pods -o wide`\n"
        "`kubectl get nodes --show-labels`\n"
        "`kubectl get pods -A -l app=web`"
    ),
    Topic.LABEL: _(
        "Adds, changes or removes a label. Pods that are already running stay where they are.\n"
        "`kubectl label node node1 disk=ssd`\n"
        "`kubectl label node node1 disk-`"
    ),
    Topic.PATCH: _(
        "Changes some fields of an object, and leaves the rest.\n"
        '`kubectl patch deployment web -p "spec: {{replicas: 2}}"`'
    ),
    Topic.REPLACE: _(
        "Swaps an object for the one in a tab. `--force` deletes it first, which is how to change a pod.\n"
        "`kubectl replace --force -f web.yaml`"
    ),
    Topic.ROLLOUT: _(
        "Follows, restarts or undoes the replacing of a workload's pods. A restart schedules every pod afresh.\n"
        "`kubectl rollout status deployment/web`\n"
        "`kubectl rollout restart deployment/web`"
    ),
    Topic.RUN: _(
        "Makes one pod, with no controller.\n"
        "`kubectl run web --image=nginx`\n"
        "`kubectl run web --image=nginx --dry-run=client -o yaml > web.yaml`"
    ),
    Topic.SCALE: _("Sets how many pods a workload should have.\n`kubectl scale deployment web --replicas=5`"),
    Topic.SET: _(
        "Changes the image, resources or environment of a workload's containers, which starts a rollout.\n"
        "`kubectl set resources deployment web --requests=cpu=500m`\n"
        "`kubectl set image deployment/web nginx=nginx:1.28`"
    ),
    Topic.TAINT: _(
        "Keeps pods off a node unless they tolerate the taint. `NoSchedule` refuses new pods, `PreferNoSchedule` "
        "only discourages them, and `NoExecute` also evicts those that are there.\n"
        "`kubectl taint node node1 gpu=true:NoSchedule`\n"
        "`kubectl taint node node1 gpu-`"
    ),
    Topic.UNCORDON: _("Opens a cordoned node again. Pods that left do not move back.\n`kubectl uncordon node1`"),
    Topic.VERSION: _("Shows which version of Kubernetes is simulated.\n`kubectl version`"),
    Topic.WAIT: _(
        "Moves the clock until a condition holds, or the timeout is up.\n"
        "`kubectl wait --for=delete pod/web --timeout=10m`"
    ),
}
