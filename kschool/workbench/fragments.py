"""What every edit draws again is written in Jinja, which renders several times faster than Django's templates."""

from collections.abc import Mapping, MutableMapping
from typing import Any

import jinja2
from django.conf import settings
from django.utils import translation
from django.utils.safestring import SafeString

from kschool.workbench.templatetags import board, workbench


class _Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each render and include copies these, which is slow for Jinja's own ChainMap. Ours never change."""
        return dict(super().make_globals(d))


_environment = _Environment(
    loader=jinja2.FileSystemLoader(settings.BASE_DIR / "templates"),
    autoescape=True,
    keep_trailing_newline=True,
    undefined=jinja2.ChainableUndefined,
    extensions=["jinja2.ext.i18n"],
    auto_reload=settings.DEBUG,
)
_environment.filters |= board.register.filters | workbench.register.filters
_environment.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]


def render_fragment(template: str, context: Mapping[str, object]) -> SafeString:
    return SafeString(_environment.get_template(template).render(context))
