"""kubectl's verbs. To add one, write its module and list it here."""

from kschool.engine.kubectl.call import Verb
from kschool.engine.kubectl.verbs.annotate import ANNOTATE
from kschool.engine.kubectl.verbs.api_resources import API_RESOURCES
from kschool.engine.kubectl.verbs.apply import APPLY
from kschool.engine.kubectl.verbs.autoscale import AUTOSCALE
from kschool.engine.kubectl.verbs.config import CONFIG
from kschool.engine.kubectl.verbs.cordon import CORDON, UNCORDON
from kschool.engine.kubectl.verbs.create import CREATE
from kschool.engine.kubectl.verbs.delete import DELETE
from kschool.engine.kubectl.verbs.describe import DESCRIBE
from kschool.engine.kubectl.verbs.drain import DRAIN
from kschool.engine.kubectl.verbs.edit import EDIT
from kschool.engine.kubectl.verbs.events import EVENTS
from kschool.engine.kubectl.verbs.explain import EXPLAIN
from kschool.engine.kubectl.verbs.expose import EXPOSE
from kschool.engine.kubectl.verbs.get import GET
from kschool.engine.kubectl.verbs.label import LABEL
from kschool.engine.kubectl.verbs.patch import PATCH
from kschool.engine.kubectl.verbs.replace import REPLACE
from kschool.engine.kubectl.verbs.rollout import ROLLOUT
from kschool.engine.kubectl.verbs.run import RUN
from kschool.engine.kubectl.verbs.scale import SCALE
from kschool.engine.kubectl.verbs.set import SET
from kschool.engine.kubectl.verbs.taint import TAINT
from kschool.engine.kubectl.verbs.version import VERSION
from kschool.engine.kubectl.verbs.wait import WAIT

KUBECTL = Verb(
    "kubectl",
    subcommands=(
        *(CREATE, EXPOSE, RUN, SET, EXPLAIN, GET, EDIT, DELETE, ROLLOUT, SCALE, AUTOSCALE, CORDON, UNCORDON, DRAIN),
        *(TAINT, DESCRIBE, EVENTS, APPLY, PATCH, REPLACE, WAIT, LABEL, ANNOTATE, VERSION, API_RESOURCES, CONFIG),
    ),
)
