"""What can go wrong with a platform is stored as a code and a detail, and put into words for whoever reads it."""

from typing import Any

from django.utils.translation import gettext_lazy as _

_SENTENCES = {
    "unknown platform": _("The platform {detail} is not registered with this kschool. Tell whoever runs it."),
    "bad login": _("This is where a learning platform opens kschool. Open the activity in your course."),
    "used": _("This launch was used already, or has expired. Open the activity in your course again."),
    "declined": _("The platform did not sign you in: {detail}"),
    "signature": _("The signature of this launch is not the platform's."),
    "expired": _("This launch has expired, or a server's clock is wrong. Open the activity in your course again."),
    "audience": _("This launch is meant for another tool: its audience is not our client ID."),
    "issuer": _("This launch names another issuer than the platform that began it."),
    "nonce": _("This launch belongs to another sign-in: its nonce does not match. Open the activity again."),
    "deployment": _("This deployment is not registered. Whoever runs kschool can allow it with: {detail}"),
    "malformed": _("The platform's message is not valid LTI 1.3: {detail}"),
    "no course": _("Open kschool from inside a course."),
    "no role": _("Only the course's students and teachers can open this."),
    "teachers only": _("Only the course's teachers can choose an activity."),
    "not linked": _("A teacher of this course has to open kschool first."),
    "archived": _("This class takes no new students. Ask your instructor."),
    "no links": _("This place in the platform does not take a link to an activity."),
    "inactive": _("Your kschool account is switched off. Ask whoever runs kschool."),
    "link used": _("A registration link works once, for 7 days. Ask whoever runs kschool for a new one."),
    "issuer taken": _("The issuer {detail} is registered already, with its keys at another host."),
    "registered": _("This platform is registered already, with the client ID {detail}."),
    "foreign host": _("{detail} is not one of the platform's registered addresses, so kschool does not use it."),
    "insecure": _("{detail} is not an HTTPS address."),
    "unreachable": _("The platform did not answer ({detail})."),
    "unavailable": _("The platform cannot take requests just now ({detail})."),
    "no token": _("The platform gave kschool no access ({detail}). Is the tool active, and can it fetch our keys?"),
    "refused": _("The platform refused: {detail}"),
    "conflict": _("The platform asked for a later try ({detail})."),
    "endless": _("The platform's list does not end."),
    "no column": _("The course has no column for it yet. Save the activity in the platform, or add a column."),
}
_OUTAGES = ("unreachable", "unavailable", "no token")


class Problem(Exception):
    def __init__(self, code: str, detail: object = "") -> None:
        self.code, self.detail = code, printable(str(detail))[:300]

    def __str__(self) -> str:
        return _SENTENCES[self.code].format(detail=self.detail)

    @property
    def is_outage(self) -> bool:
        """Any other request would fail too."""
        return self.code in _OUTAGES

    @property
    def stored(self) -> list[str]:
        return [self.code, self.detail]


def in_words(stored: Any) -> str:
    return str(Problem(*stored)) if stored else ""


def printable(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))
