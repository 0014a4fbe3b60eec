"""Questions that are answered with corpus lines."""

from engine.asking.checking import checked
from engine.asking.opened import OpenCorpus
from engine.concordance.queries import is_cql, near_pairs, query_hits, why_no_hits
from engine.concordance.results.lines import MAX_WIDTH, WIDTH, Concordance
from engine.counts.spans import Pairs
from engine.errors import QueryError
from engine.index.hits import Hits
from engine.index.suggestions import completions


class LineQuestions(OpenCorpus):
    @checked
    def kwic(
        self,
        text: str,
        *,
        near: str | None = None,
        within: int | None = None,
        order: str = "corpus",
        sample: int = 0,
        seed: int = 1,
        width: int = WIDTH,
        limit: int = 0,
    ) -> Concordance:
        """`text` is a plain or a CQL query. `near` is a second word, `within` so many words.

        With no distance, the lines are exactly those that fb counts.
        """
        if width > MAX_WIDTH:
            raise QueryError(f"The width may be at most {MAX_WIDTH:,} tokens.")
        selection = self.selection
        hits: Hits | Pairs
        if near is None:
            title, hits = text, query_hits(selection, text)
        elif within is not None:
            title = f"{text} + {near} within {within}"
            hits = near_pairs(selection, text, near, within)
        elif is_cql(text) or is_cql(near):
            raise QueryError("With a CQL query, say how near: add --within N.")
        else:
            title, hits = f"{text} + {near}", self._similarity.pair_hits(text, near)
        queries = () if len(hits) else filter(None, (text, near))
        notes = tuple(note for query in queries for note in why_no_hits(selection, query))
        query = text if near is None else None
        lines = Concordance(title, selection, hits, limit, notes=notes, query=query, width=width)
        return lines.sampled(sample, seed).sorted_by(order)

    @checked
    def completions(self, prefix: str, *, limit: int = 10) -> tuple[str, ...]:
        """The commonest words that start with `prefix`, with function words last."""
        found, stops = completions(self._index, prefix, 3 * limit), self._index.language.stop_words
        return tuple(sorted(found, key=lambda word: word in stops))[:limit]
