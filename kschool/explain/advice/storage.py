"""Advice on what is refused about claims."""

from django.utils.translation import gettext_lazy as _

from kschool.engine.apiserver import Code
from kschool.engine.kubectl.codes import Code as TerminalCode

SENTENCES = {
    Code.CLAIM_NOT_EXPANDABLE: _("The claim `{name}` can grow only if its class has `allowVolumeExpansion: true`."),
    TerminalCode.STILL_IN_USE: _(
        "`{name}` is in use, so it stays Terminating until it is free. Without `--wait=false`, a real kubectl would "
        "wait until then."
    ),
    Code.CLAIM_BEING_DELETED: _(
        "The claim `{name}` is being deleted. It goes when no pod on a node uses it, and can then be made again."
    ),
}
