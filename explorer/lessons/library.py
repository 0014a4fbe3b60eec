"""The lessons that come with the program, and finding one by name, number or path."""

from dataclasses import asdict, dataclass
from pathlib import Path

from engine.results.base import Result, Row
from explorer.lessons.script import LessonError
from explorer.serving.rights import FILES
from explorer.session import Launch

_FILES = sorted((Path(__file__).parent / "bundled").glob("*.lesson"))

BUNDLED = {path.stem.partition("-")[2]: path for path in _FILES}
"""By name, in teaching order. A file is called NUMBER-NAME.lesson."""


@dataclass(frozen=True)
class ListedLesson:
    number: int
    name: str
    title: str
    summary: str


@dataclass(frozen=True)
class Syllabus(Result):
    lessons: tuple[ListedLesson, ...]

    def summary(self) -> str:
        return "Lessons"

    def rows(self) -> list[Row]:
        return list(map(asdict, self.lessons))


def lesson_path(launch: Launch, typed: str) -> Path | None:
    """The bundled lesson of this name or number, or else the file, if there is one."""
    numbered = {str(number): path for number, path in enumerate(_FILES, 1)}
    if bundled := (BUNDLED | numbered).get(typed.lower()):
        return bundled
    if not launch.permits(FILES):
        return None
    try:
        path = Path(typed).expanduser()
        return path if path.is_file() else None
    except (OSError, RuntimeError, ValueError):
        return None


def require_lesson(launch: Launch, typed: str) -> Path:
    if (path := lesson_path(launch, typed)) is None:
        no_file = "no file, and " if launch.permits(FILES) else ""
        raise LessonError(f"“{typed}” is {no_file}none of the lessons: {', '.join(BUNDLED)}.")
    return path
