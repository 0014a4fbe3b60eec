"""Under --where, every command answers as it does for a corpus of those documents alone."""

import shutil

import pytest

from engine import SAMPLE, Corpus
from engine.languages.tags import UPOS
from explorer.commands.table import COMMANDS

LINES = [
    *(f"{name} car engine" for name in "sim compare contrast opposed pmi sweep explain".split()),
    *(f"{name} car" for name in "neighbours similar synonyms kwic collocates sketch tally".split()),
    *(f"{name} exhaust gas temperature" for name in "bracket compare explain".split()),
    *"ambiguous terms units funnel wordlist stats documents check glossary exercises".split(),
    "sim car engine --alike",
    "similar car --related",
    "choose car automobile fuel road",
    "outlier car engine wheel sentence",
    'textsim "a fast car" "an electric automobile"',
    "thesaurus --limit 5",
    'kwic [tag="ADJ"] [lemma="car"] --sample 3 --sort L1',
    "kwic car engine --within 5",
    "ngrams 3",
    "why fuel injection",
    "term fuel injection",
    "trend car word --by file",
    "clusters car engine wheel sentence verb",
    "keywords --reference",
    "shift --min-count 3 --reference",
    "shift case --reference",
    "eval pairs",
]
LABELS = ("where", "corpus", "sides")
"""These name the corpus or the selection."""


def unlabelled(data):
    if isinstance(data, dict):
        return {key: unlabelled(value) for key, value in data.items() if key not in LABELS}
    return list(map(unlabelled, data)) if isinstance(data, list) else data


def test_every_command_is_tried():
    asking = {name for name, command in COMMANDS.items() if not command.acts}
    # `equivalents` needs translations, and is tried with those.
    assert asking - {line.split()[0] for line in LINES} == {"help", "lesson", "equivalents"}


def conllu(selection):
    """The tagger learns from the whole corpus, so both corpora are given the same tags."""
    index = selection.index
    for sentence in selection.sentence_blocks(1):
        forms = index.tokens[sentence]
        words, lemmas = index.forms.take(forms), index.lemmas.take(index.form_lemma[forms])
        tags = (UPOS(tag).name for tag in index.form_upos[forms])
        for number, token in enumerate(zip(words, lemmas, tags, strict=True), 1):
            yield "\t".join([str(number), *token, *"______"]) + "\n"
        yield "\n"


@pytest.fixture(scope="module")
def folders(tmp_path_factory, shared_cache):
    """The document that is left out lies between the others, and has words that they lack."""
    whole, alone = (tmp_path_factory.mktemp(name) / "texts" for name in ("whole", "alone"))
    whole.mkdir()
    for name, source in zip("abc", ("motoring", "chest", "formal"), strict=True):
        selection = Corpus(SAMPLE, cache_dir=shared_cache, where=f"file={source}*").selection
        (whole / f"{name}.conllu").write_text("".join(conllu(selection)), "utf-8")
    shutil.copytree(whole, alone, ignore=shutil.ignore_patterns("b.*"))
    (whole.parent / "pairs.tsv").write_text(
        "car\tengine\t4\ncar\tverb\t1\nfuel\tword\t0\ncar\troad\t3\n"
    )
    return whole, alone


@pytest.mark.parametrize("line", LINES)
def test_a_selection_answers_as_its_documents_alone(ask, folders, line):
    (whole, alone), options = folders, ["--decisions", folders[0].parent / "decisions"]
    if line.endswith(" --reference"):
        line, options = (
            line.removesuffix(" --reference"),
            [*options, "--reference", whole / "b.conllu"],
        )
    if line.startswith("eval"):
        line += f' "{whole.parent / "pairs.tsv"}"'
    selected = ask(f"{line} --where file!=b.conllu", whole, *options)
    assert unlabelled(selected) == unlabelled(ask(line, alone, *options))
