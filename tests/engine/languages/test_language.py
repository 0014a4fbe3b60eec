import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from engine.errors import SettingError
from engine.languages.language import LANGUAGES, NO_LANGUAGE, language_named

ROOT = Path(__file__).parents[3]
WITH_DATA = sorted({path.parent for path in (ROOT / "engine" / "languages").rglob("*.*z")})
NAMES = {
    "pt": "pt-BR PT_br português",
    "fr": "fre fra français Französisch",
    "de": "ger deu Deutsch",
    "nb": "no nor nob",
    "sh": "hbs bs hr sr-Latn Bosnian Croatian Serbian",
    "zh": "zh-TW zh_CN cmn zho chi 中文",
    "ja": "jpn 日本語",
    "fil": "tl Tagalog",
}


def printed(code, folder):
    return subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True).split()


@pytest.mark.parametrize("code", NAMES)
def test_a_language_has_several_codes_and_names(code):
    assert {language_named(name).code for name in NAMES[code].split()} == {code}


def test_each_language_answers_to_the_name_that_is_shown():
    named = [language for language in LANGUAGES.values() if language is not NO_LANGUAGE]
    assert [language_named(language.name) for language in named] == named


@pytest.mark.parametrize("name", ["", "?", "und", "xx", "lb", "Klingon", "caf\udce9"], ids=ascii)
def test_any_other_name_is_refused(name):
    with pytest.raises(SettingError, match="Choose from en, fr, de, es, nl, it, pt, zh, ja, ar"):
        language_named(name)


@pytest.mark.parametrize("name", ["th", "Thai", "Lao", "Burmese"])
def test_a_language_without_spaces_is_refused_with_advice(name):
    with pytest.raises(SettingError, match=r"without spaces.*--language none"):
        language_named(name)


def test_a_plain_code_loads_no_table_of_names():
    check = "import sys, engine; engine.language_named('fr'); print('langcodes' in sys.modules)"
    assert printed(check, ROOT) == ["False"]


def test_a_new_folder_is_all_that_a_language_needs(tmp_path):
    unneeded = shutil.ignore_patterns("*.npz", "*.xz")
    folder = shutil.copytree(ROOT / "engine", tmp_path / "engine", ignore=unneeded) / "languages"
    (folder / "sv").mkdir()
    (folder / "sv" / "facts.py").write_text(
        "from engine.languages.facts import Language\n"
        "LANGUAGE = Language('sv', 'Swedish', has_grammar=True)"
    )
    check = "import engine; print(*(c for c, x in engine.LANGUAGES.items() if x.has_grammar))"
    assert printed(check, tmp_path)[-2:] == ["ja", "sv"]


@pytest.mark.parametrize("folder", WITH_DATA, ids=lambda folder: folder.name)
def test_all_data_has_a_notice_and_a_declared_licence(folder):
    notice = (folder / "NOTICE.md").read_text("utf-8")
    data = {path.name for path in folder.iterdir() if path.suffix in (".npz", ".xz")}
    assert data == set(re.findall(r"`(\S+\.(?:npz|xz))`", notice))
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["license"]
    versions = re.findall(r"licenses/by-sa/([\d.]+)/", notice)
    assert versions
    assert all(f"CC-BY-SA-{version}" in declared for version in versions)
