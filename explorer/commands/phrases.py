"""Commands about noun phrases."""

from explorer.commands.command import Command, limit

COMMANDS = (
    Command(
        "bracket",
        "PHRASE",
        "Bracket a noun phrase, a rung of the ladder at a time",
        lambda call: call.analysis.phrases.bracket(call.text),
        fewest=1,
        most=None,
    ),
    Command(
        "ambiguous",
        "[TEXT]",
        "The noun phrases of three or more words, commonest first",
        lambda call: call.analysis.phrases.ambiguous(call["limit"], call.text),
        most=None,
        options=(limit(25),),
    ),
)
