"""The parts of the accuracy benchmark that score similarity, each as Markdown."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.accuracy_tables import Bench, cell, require_found, say, section
from benchmarks.word_vectors import Cbow, SkipGram
from engine.corpus import Corpus
from engine.evaluation.ratings import evaluate_pairs, read_pairs
from engine.evaluation.results import Evaluation, Task
from engine.evaluation.synonyms import evaluate_synonyms, read_questions
from engine.evaluation.thesaurus import evaluate_thesaurus, read_thesaurus
from engine.papers.islam_inkpen import DELTA
from engine.progress import no_progress
from engine.reading.reader import read_text
from engine.similarity.results.rankings import Measure

Scorer = Callable[[Task, Path], Evaluation]
"""From a task and its gold file to the figures of one system."""

SIZES = (1_000_000, 10_000_000)

_REFINED = "`refined`"
# The title of a column, then its task, gold file and figure.
_SIMILARITY: dict[str, tuple[Task, str, str]] = {
    "MEN, Spearman": ("pairs", "pairs/men.tsv", "spearman"),
    "synonyms": ("synonyms", "synonyms/wordnet.tsv", "accuracy"),
    "MC-30, Pearson": ("pairs", "pairs/mc30.tsv", "pearson"),
    "RG-65, Pearson": ("pairs", "pairs/rg65.tsv", "pearson"),
}
_RIVALS: dict[Measure, str] = {
    "pmi": "first-order PMI",
    "ppmi-cosine": "cosine of positive PMI",
    "lsa": "LSA",
}
_WIKIPEDIA_THESAURUS = "thesaurus/wikipedia-1m.tsv"
_THESAURI = {
    "speeches": ("speeches/text", "thesaurus/speeches.tsv"),
    "Wikipedia": ("thesaurus/wikipedia-1m.txt.xz", _WIKIPEDIA_THESAURUS),
}


def thesaurus(bench: Bench) -> str:
    """`similar` on corpora of the size that users have."""
    rows = []
    for name, (text, gold_name) in _THESAURI.items():
        corpus, gold = bench.open(bench.data / text), bench.data / gold_name
        row = [name, f"{corpus.selection.word_count:,}"]
        row.append(cell(corpus.evaluate("thesaurus", gold).figure("p@10"), True))
        others: list[Callable[[str, int], list[str]]] = [
            partial(_related, corpus),
            partial(_by_section_6, corpus),
        ]
        if bench.with_gensim:
            others.append(Cbow(corpus, bench.work / "vectors").nearest)
        for nearest in others:
            found = evaluate_thesaurus(read_thesaurus(gold), nearest, no_progress)
            row.append(cell(found.figure("p@10"), True))
        rows.append(row)
    heads = [
        "",
        "words",
        "`similar`",
        "`similar --related`",
        "`synonyms`",
        *["CBOW (gensim)"] * bench.with_gensim,
    ]
    return section("Nearest words, precision at 10", heads, rows)


def _related(corpus: Corpus, word: str, limit: int) -> list[str]:
    return [near.word for near in corpus.similar(word, limit=limit, kind="related").words]


def _by_section_6(corpus: Corpus, word: str, limit: int) -> list[str]:
    return [found.word for found in corpus.synonyms(word, limit=limit).words]


def similarity(bench: Bench) -> str:
    corpus = bench.open(bench.data / "wikipedia")
    rows = []
    for name, scorer in _systems(bench, corpus):
        say(f"Scoring {name}")
        figures = [
            scorer(task, bench.data / gold).figure(figure)
            for task, gold, figure in _SIMILARITY.values()
        ]
        rows.append([name, *(cell(figure, name == _REFINED) for figure in figures)])
    rows.append(["Islam and Inkpen 2006, on the BNC: not like for like", "", "", "0.764", "0.729"])
    title = f"Similarity, on {corpus.selection.word_count:,} words of Wikipedia"
    nearest = corpus.evaluate("thesaurus", bench.data / _WIKIPEDIA_THESAURUS).figure("p@10")
    note = f"`similar` has a precision at 10 of {cell(nearest, True)}."
    return f"{section(title, ['', *_SIMILARITY], rows)}\n\n{note}"


def _systems(bench: Bench, corpus: Corpus) -> Iterator[tuple[str, Scorer]]:
    yield _REFINED, corpus.evaluate
    for overlap in ("lists", "positive"):
        paper = corpus.with_settings(method="paper", overlap=overlap, delta=DELTA)
        yield f"`paper --delta {DELTA} --overlap {overlap}`", paper.evaluate
    for measure, name in _RIVALS.items():
        yield name, partial(corpus.evaluate, measure=measure)
    yield from _peers(bench, corpus)


def _peers(bench: Bench, corpus: Corpus) -> Iterator[tuple[str, Scorer]]:
    if bench.with_gensim:
        say("Loading or training skip-gram")
        yield "skip-gram (gensim)", partial(_score_peer, SkipGram(corpus, bench.work / "vectors"))


def _score_peer(peer: SkipGram, task: str, path: Path) -> Evaluation:
    if task == "pairs":
        return evaluate_pairs(read_pairs(path), peer.score, no_progress)
    return evaluate_synonyms(read_questions(path), peer.choose, no_progress)


def sizes(bench: Bench) -> str:
    rows = []
    for size in SIZES:
        cut = bench.work / f"first-{size}.txt"
        words = write_first_words(bench.data / "wikipedia", size, cut)
        corpus = bench.open(cut)
        refined: Scorer = corpus.evaluate
        for name, scorer in {_REFINED: refined, **dict(_peers(bench, corpus))}.items():
            found = scorer("pairs", bench.data / "pairs/men.tsv")
            answered = f"{found.covered / found.items:.1%}"
            rows.append([f"{words:,}", name, cell(found.figure("spearman"), True), answered])
    heads = ["first words", "", "MEN, Spearman", "pairs answered"]
    return section("Similarity on smaller corpora", heads, rows)


def write_first_words(folder: Path, size: int, target: Path) -> int:
    """Copy the first `size` space-separated words, or all there are. Returns how many."""
    written = 0
    with target.open("w", encoding="utf-8", newline="\n") as file:
        for part in require_found(sorted(folder.glob("[!.]*")), folder):
            for line in read_text(part).split("\n"):
                words = line.split()[: size - written]
                file.write(" ".join(words) + "\n")
                written += len(words)
                if written == size:
                    return written
    return written
