"""Questions about how noun phrases bracket."""

from typing import TYPE_CHECKING, Literal

from engine.asking.checking import checked
from engine.asking.opened import OpenCorpus
from engine.concordance.results.lines import Concordance

if TYPE_CHECKING:
    from engine.phrases.results.ambiguous import Ambiguous
    from engine.phrases.results.association import PhraseComparison
    from engine.phrases.results.bracketing import Bracketing, LadderStep


class PhraseQuestions(OpenCorpus):
    @checked
    def bracket(self, phrase: str) -> "Bracketing":
        """The tree of a noun phrase, with each step of the ladder."""
        return self._phrases.bracket(phrase)

    @checked
    def ambiguous(self, *, limit: int = 0, contains: str = "") -> "Ambiguous":
        """The noun phrases with more than one reading, the contested and then the common first."""
        return self._phrases.ambiguous(limit, contains)

    @checked
    def compare_phrase(self, phrase: str) -> "PhraseComparison":
        """The ladder beside the measures of association that it replaces."""
        return self._phrases.compare(phrase)

    def rungs(self) -> list[tuple[str, str, float]]:
        """The ladder from the top: each rung's name, what it counts, and the lead it needs."""
        return [(rung.measure, rung.meaning, rung.factor) for rung in self._phrases.rungs]

    @checked
    def decided_by(self, rung: str) -> "Bracketing | None":
        """A common phrase of three words that this rung decides, if there is one."""
        return self._phrases.decided_at(rung)

    @checked
    def phrase_lines(self, phrase: str, *, alone: bool = False) -> Concordance:
        """The lines behind a bracketing's `total`, or behind its count `alone`."""
        title = f"{phrase} as a whole noun phrase" if alone else f"{phrase} in noun phrases"
        return self.lines(title, self._phrases.phrase_hits(phrase, alone))

    @checked
    def step_lines(self, step: "LadderStep", side: Literal["left", "right"]) -> Concordance:
        """The lines behind one side's count at one step of a bracketing."""
        title = f"{step.measure}({', '.join(step.pairs[side == 'right'])})"
        source, hits = self._phrases.source_of(step), self._phrases.step_hits(step, side)
        return Concordance(
            title if source is self.selection else f"{title} in {step.source}", source, hits
        )

    @checked
    def count_lines(self, measure: str, a: str, b: str) -> Concordance:
        """The lines behind fco, fcco or ficco of two subterms, as the paper defines them."""
        return self.lines(f"{measure}({a}, {b})", self._phrases.count_hits(measure, a, b))

    @checked
    def subterm_lines(self, subterm: str) -> Concordance:
        """The lines behind the frequency that `compare_phrase` gives for one subterm."""
        return self.lines(subterm, self._phrases.word_hits(subterm))
