"""The line prompt."""

from collections.abc import Iterable

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory

from engine import SocpmiError
from explorer.commands.completion import complete_command
from explorer.commands.running import run_line
from explorer.output.printer import Printer
from explorer.session import Session


class _CommandCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterable[Completion]:
        typed, candidates = complete_command(
            self._session.corpus, document.text_before_cursor, paths=True
        )
        return [Completion(candidate, -len(typed)) for candidate in candidates]


def run_repl(session: Session, printer: Printer) -> None:
    """Ctrl-C gives up the current line or the current work. Ctrl-D and `quit` leave."""
    config = session.launch.config
    prompt: PromptSession[str] = PromptSession(
        "> ",
        history=InMemoryHistory(config.history("repl")),
        completer=_CommandCompleter(session),
        complete_while_typing=False,
    )
    printer.notice(f"{session.corpus.stats().summary()}. Type two words, help or quit.")
    while True:
        try:
            line = prompt.prompt().strip()
            if line in ("quit", "exit"):
                return
            if line:
                config.remember_line("repl", line)
                printer.result(run_line(session, line))
        except SocpmiError as error:
            printer.failure(str(error))
        except KeyboardInterrupt:
            printer.finish()
        except EOFError:
            return
