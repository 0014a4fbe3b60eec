"""Print the accuracy tables as Markdown: python -m benchmarks.accuracy DATA

docs/evaluation.md says what DATA holds. A part needs only its own folders.
Every system is scored by the code behind `eval`, with default options.
"""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from benchmarks.accuracy_bracketing import bracketing
from benchmarks.accuracy_definitions import definitions
from benchmarks.accuracy_similarity import similarity, sizes, thesaurus
from benchmarks.accuracy_tables import Bench
from benchmarks.accuracy_terms import terms
from engine.errors import SocpmiError

_PARTS = {
    part.__name__: part for part in (thesaurus, similarity, sizes, terms, definitions, bracketing)
}
_WITH_PEERS = {"thesaurus", "similarity", "sizes"}
_FOOTNOTE = "Brackets hold 95% bootstrap intervals. Unanswered items count against every system."


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.accuracy", description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--only", choices=_PARTS, action="append", help="run this part; repeatable")
    parser.add_argument("--no-gensim", action="store_true", help="leave out CBOW and skip-gram")
    parser.add_argument(
        "--work", type=Path, metavar="DIR", help="keep the cache and the vectors here between runs"
    )
    options = parser.parse_args(arguments)
    parts = [name for name in _PARTS if name in (options.only or _PARTS)]
    if _WITH_PEERS & {*parts} and not (options.no_gensim or find_spec("gensim")):
        parser.error("the peers need gensim: install the `bench` extra, or pass --no-gensim")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        bench = Bench(options.data, options.work or Path(scratch), not options.no_gensim)
        try:
            bench.work.mkdir(parents=True, exist_ok=True)
            for name in parts:
                print(_PARTS[name](bench), end="\n\n", flush=True)
        except (SocpmiError, OSError) as error:
            print(f"error: {error}", file=sys.stderr)
            return 2
    print(_FOOTNOTE)
    return 0


if __name__ == "__main__":
    sys.exit(main())
