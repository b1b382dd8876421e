"""Advice on what is refused about claims."""

from django.utils.translation import gettext_lazy as _

from kschool.engine.apiserver import Code

SENTENCES = {
    Code.CLAIM_NOT_EXPANDABLE: _("The claim `{name}` can grow only if its class has `allowVolumeExpansion: true`."),
    Code.CLAIM_BEING_DELETED: _(
        "The claim `{name}` is being deleted. It goes when no pod on a node uses it, and can then be made again."
    ),
}
