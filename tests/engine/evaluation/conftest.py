import pytest


@pytest.fixture
def file_of(tmp_path):
    def file_of(text, name="gold.txt", encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(text.encode(encoding))
        return path

    return file_of
