"""The three themes. A colour has one meaning, which a mark or a word carries too.

Blue is where you are, violet what you can press or type, green what agrees or is found, amber a
caution, and red a fault or a refusal.
"""

from rich.style import Style
from textual.theme import Theme

THEMES = (
    Theme(
        name="dark",
        primary="#6cb6ff",
        accent="#d2a8ff",
        success="#6fdd8b",
        warning="#f0b849",
        error="#ff8a80",
        foreground="#e2e6ea",
        background="#14181d",
        surface="#1d232b",
        panel="#2a323d",
        variables={"faint": "#94a0ad", "row": "#2a3a4f"},
    ),
    Theme(
        name="light",
        dark=False,
        primary="#0a58b5",
        accent="#6f2dbd",
        success="#11682c",
        warning="#9a4d00",
        error="#b3151f",
        foreground="#1b2026",
        background="#fdfdfb",
        surface="#eff1f3",
        panel="#dde2e7",
        variables={"faint": "#58626d", "row": "#d3e5fb"},
    ),
    Theme(
        name="high-contrast",
        primary="#00ffff",
        accent="#ff9cff",
        success="#00ff66",
        warning="#ffff00",
        error="#ff9090",
        foreground="#ffffff",
        background="#000000",
        surface="#000000",
        panel="#262626",
        variables={"faint": "#e0e0e0", "row": "#00309c"},
    ),
)


def _looks(theme: Theme) -> dict[str, Style]:
    return {
        "": Style(),
        "strong": Style(bold=True),
        "shared": Style(color=theme.success, bold=True),
        "faint": Style(color=theme.variables["faint"]),
        "good": Style(color=theme.success),
        "bad": Style(color=theme.error),
        "mark": Style(color=theme.success, bold=True, underline=True),
        "title": Style(bold=True),
        "here": Style(color=theme.primary, bold=True, underline=True),
        "key": Style(color=theme.accent, bold=True),
        "verdict": Style(bold=True),
        "row": Style(bgcolor=theme.variables["row"]),
        "cursor": Style(color=theme.background, bgcolor=theme.primary, bold=True),
    }


LOOKS = {theme.name: _looks(theme) for theme in THEMES}
"""How each style of text looks in each theme.

They are not in the stylesheet, where Textual would work each out again for every widget.
"""
