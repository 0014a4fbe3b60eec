"""The line prompt. It takes commands, and whatever the app's prompts take."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import takewhile

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory

from engine import Corpus, SocpmiError
from explorer.commands.completion import complete_command
from explorer.commands.running import run_line
from explorer.commands.splitting import split_line
from explorer.commands.table import COMMANDS, command_named
from explorer.output.printer import Printer
from explorer.session import Session
from explorer.stepping import Stepper

_LIKE_A_COMMAND = 0.8


class _CommandCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterable[Completion]:
        line = document.text_before_cursor.removeprefix(":")
        typed, candidates = complete_command(self._session.corpus, line, paths=True)
        return [Completion(candidate, -len(typed)) for candidate in candidates]


def run_repl(session: Session, printer: Printer) -> None:
    """Ctrl-C gives up the current line, work or lesson. Ctrl-D and `quit` leave."""
    config = session.launch.config
    prompt: PromptSession[str] = PromptSession(
        history=InMemoryHistory(config.history("repl")),
        completer=_CommandCompleter(session),
        complete_while_typing=False,
    )
    between_steps: PromptSession[str] = PromptSession()
    stepper = Stepper(printer, between_steps.prompt)
    size = session.corpus.stats().summary()
    printer.notice(f"{size}. Type one word, two, a phrase, lesson, help or quit.")
    typed_ahead = ""
    while True:
        try:
            line, typed_ahead = typed_ahead or prompt.prompt("> ").strip(), ""
            if line.removeprefix(":").strip() in ("quit", "exit") or line == ":q":
                return
            if line:
                config.remember_line("repl", line)
                typed_ahead = stepper.show(run_line(session, as_command(session.corpus, line)))
        except SocpmiError as error:
            printer.failure(str(error))
        except KeyboardInterrupt:
            printer.finish()
        except EOFError:
            return


def as_command(corpus: Corpus, line: str) -> str:
    """As in the app, one word asks for those most like it, two for their score, and more for
    their brackets. A command comes first, unless it is in quotes; so does a slip for one."""
    first, words = line.split()[0], split_line(line)
    if first in COMMANDS or first.startswith(":"):
        return line
    is_like_one = get_close_matches(first.lower(), COMMANDS, cutoff=_LIKE_A_COMMAND)
    if first.isalpha() and is_like_one and not corpus.kwic(first).total:
        command_named(first)  # It raises, and names the command that was meant.
    count = len(list(takewhile(lambda word: not word.startswith("--"), words)))
    return f"{'similar' if count < 2 else 'sim' if count == 2 else 'bracket'} {line}"
