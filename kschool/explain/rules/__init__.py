"""The words for each plugin, in a module that is named like the plugin's own and is found from the scheduler's list.

A module declares a `Wording` for each of its filters in `WORDING`, and registers its facts with `base`'s functions.
"""

from kschool.explain.plugin_modules import import_plugin_modules
from kschool.explain.rules.base import Wording

WORDINGS: dict[str, Wording] = {
    plugin.__name__: wording
    for module in import_plugin_modules(__name__)
    for plugin, wording in getattr(module, "WORDING", {}).items()
}
