import pytest


@pytest.fixture
def lesson(write, cli):
    """Run a lesson with this text, and give the JSON of the lesson or of its error."""

    def lesson(text, *arguments):
        path = write(text, "mine.lesson").as_posix()
        return cli(*arguments, "--format", "json", "-c", f'lesson "{path}"').json[0]

    return lesson
