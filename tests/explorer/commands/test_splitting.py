import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.commands.splitting import quoted, split_line


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("bracket Moortgat's type theory", ["bracket", "Moortgat's", "type", "theory"]),
        ("why workers' pay and owners' pay", ["why", "workers'", "pay", "and", "owners'", "pay"]),
        ("sim 'Okun's law' \"a b\"", ["sim", "Okun's law", "a b"]),
        ("sim “interest rate” a\\ b", ["sim", "interest rate", "a b"]),
        ("a '' b", ["a", "", "b"]),
    ],
)
def test_splitting(line, words):
    assert split_line(line) == words


WORDS = st.lists(st.text("ab '\"\\é$#“", min_size=1, max_size=6), max_size=4)


@given(WORDS)
def test_what_a_shell_quotes_comes_back(words):
    assert split_line(shlex.join(words)) == words


@given(WORDS)
def test_what_we_quote_comes_back(words):
    assert split_line(" ".join(map(quoted, words))) == words
