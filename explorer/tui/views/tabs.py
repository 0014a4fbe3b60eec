"""The views, in the order of their tabs. Each is imported on use, so the first screen is quick."""

from importlib import import_module

from explorer.tui.views.view import View

# A view's id, with its key and its module.
TABS = {
    "similarity": ("f4", "similarity"),
    "phrases": ("f5", "phrases"),
    "terms": ("f6", "term_list"),
    "concordance": ("f7", "concordance"),
    "learn": ("f8", "learn"),
    "parts": ("f10", "parts"),
    "results": ("f9", "results"),
}


def view_class(name: str) -> type[View]:
    module = import_module(f"explorer.tui.views.{TABS[name][1]}")
    found: type[View] = getattr(module, f"{name.title()}View")
    return found
