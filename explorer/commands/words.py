"""Commands about word similarity."""

from explorer.commands.command import Command, limit

COMMANDS = (
    Command(
        "sim",
        "A B",
        "How alike two words are, with both neighbour lists",
        lambda call: call.analysis.similarity.sim(*call.words),
        fewest=2,
        most=2,
    ),
    Command(
        "neighbours",
        "WORD",
        "The words that stand near a word, by PMI",
        lambda call: call.analysis.similarity.neighbours(call.text, call["limit"]),
        fewest=1,
        most=1,
        options=(limit(25),),
    ),
)
