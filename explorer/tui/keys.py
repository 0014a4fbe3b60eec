"""A key is declared once, and the foot of the screen, F1 and the palette all read it."""

from textual.binding import Binding


def key(keys: str, action: str, meaning: str, label: str = "", priority: bool = True) -> Binding:
    """Only keys with a `label` are shown at the foot of the screen.

    A key with `priority` acts before the next one is read, so fast typing stays in order.
    """
    return Binding(keys, action, label, show=bool(label), tooltip=meaning, priority=priority)
