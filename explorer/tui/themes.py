"""The three themes. Every meaning that colour carries also has a mark or a word."""

from textual.theme import Theme

THEMES = (
    Theme(
        name="dark",
        primary="#6cb6ff",
        accent="#f0b849",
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
        accent="#9a4d00",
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
        accent="#ffff00",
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
