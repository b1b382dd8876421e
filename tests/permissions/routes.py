"""Who may use each route. A route that is not named here fails the walk."""

from functools import cache
from typing import NamedTuple

from django.urls import URLResolver, get_resolver

from kschool.api.urls import api

ROLES = ("visitor", "student", "classmate", "other", "assistant", "owner")
"""`other` teaches another class; `owner` teaches this one, and wrote its exercises; `assistant` assists in it."""

_WHO = {
    ROLES: """
        healthz set-language accounts:login accounts:signup accounts:logout accounts:invitation accounts:reset
        api:openapi-json api:openapi-view api:simulate api:list_exercises api:get_exercise api:grade_answer
        learn:home learn:map learn:lesson learn:quiz learn:again learn:glossary classes:join
        learn:figure learn:home-figure
        present:embed present:projector present:ask present:control present:count
        present:join present:phone present:stage present:vote
        practice:home practice:next practice:sample practice:question
        accounts:data accounts:download
        lti:jwks lti:register
        workbench:playground workbench:import workbench:place workbench:download workbench:shares
    """,
    ("student", "classmate", "other", "assistant", "owner"): """
        accounts:home accounts:bring accounts:password accounts:tokens classes:list api:list_classes /join/<str:code>/
    """,
    ("other", "owner"): "accounts:instructors classes:new studio:home studio:copy studio:import",
    ("student", "classmate", "assistant", "owner"): """
        classes:class classes:assignment
        api:list_assignments api:list_assigned_exercises api:list_submissions api:list_grades
    """,
    ("student", "classmate"): (
        """
        classes:own-claim classes:start classes:finish classes:clock classes:lesson classes:attempt grades:mine
    """
    ),
    ("student",): "accounts:revoke-token workbench:forget workbench:revoke",
    ("assistant", "owner"): """
        classes:students classes:seat classes:extra-time classes:section classes:extend classes:withdraw classes:preview
        lti:status
        grades:book grades:csv grades:xlsx grades:moodle grades:canvas grades:assignment grades:charts
        grades:work grades:override grades:replay grades:watch grades:live grades:skills present:participation
        present:participation-csv
    """,
    ("owner",): """
        lti:change
        accounts:revoke-invitation classes:departure classes:dismissal classes:for-unit
        classes:settings classes:code classes:instructors classes:dismiss classes:delete
        classes:roster classes:unclaim classes:reset classes:unseat classes:assign classes:core
        classes:claims classes:personal-codes classes:assistants classes:dismiss-assistant
        classes:release classes:unassign classes:dates classes:copy classes:archive
        grades:weights grades:points grades:regrades grades:regrade
        studio:draft studio:add studio:arrange studio:publish studio:delete studio:export studio:restore
        studio:preview-again studio:preview studio:edit studio:save studio:check studio:board studio:use-board
        studio:preview-part /studio/<int:pk>/import/
    """,
    (): "lti:login lti:launch lti:continue lti:connect api:api-root",
}
ALLOWED = {name: roles for roles, names in _WHO.items() for name in names.split()}
"""By name or, where one name covers two rules, by pattern."""


class Route(NamedTuple):
    name: str
    pattern: str

    def allows(self, role):
        return role in ALLOWED.get(self.pattern, ALLOWED[self.name])


def routes(resolver=None, prefix="/", namespace=""):
    """Those of the API go by their operations' ids."""
    for entry in (resolver or get_resolver()).url_patterns:
        pattern = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            yield from routes(entry, pattern, f"{entry.namespace}:" if entry.namespace else namespace)
        else:
            for name in _operations(pattern) or [entry.name or pattern[1:]]:
                yield Route(namespace + name, pattern)


@cache
def _api_paths():
    return api.get_openapi_schema()["paths"]


def _operations(pattern):
    found = _api_paths().get(pattern.replace("<", "{").replace(">", "}"), {})
    return [operation["operationId"] for operation in found.values()]
