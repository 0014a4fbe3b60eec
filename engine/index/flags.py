"""The byte of flags that each token has."""

from enum import IntFlag


class Flag(IntFlag):
    """Facts about a token's place. Every paragraph start is a sentence start too.

    `TERM` is on each token of a chunk that the author marks as part of a term.
    The bits from `ASIDE_SHIFT` up say why the token is set aside, if it is.
    """

    GLUED = 1
    SENTENCE = 2
    PARAGRAPH = 4
    TERM = 8


NEW_PARAGRAPH = int(Flag.SENTENCE | Flag.PARAGRAPH)
