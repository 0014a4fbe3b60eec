"""Questions about the cache."""

from datetime import datetime

from engine.asking.opened import OpenCorpus
from engine.cache.word_lists import clear_word_lists
from engine.errors import QueryError
from engine.results.messages import Done, Listing


def cache(corpus: OpenCorpus) -> Listing:
    """The corpora in the cache, the most recently used first."""
    store = corpus.opener.store
    records = store.records()
    rows = [
        {
            "entry": key[:8],
            "corpus": record.label,
            "bytes": record.size,
            "last used": f"{datetime.fromtimestamp(record.used):%Y-%m-%d %H:%M}",
        }
        for key, record in sorted(records.items(), key=lambda item: -item[1].used)
    ]
    total = sum(record.size for record in records.values())
    title = f"{total / 1e6:,.1f} MB of {store.max_bytes / 1e6:,.0f} MB in {store.folder}"
    return Listing(title, "entries", rows, is_local=True)


def clear_cache(corpus: OpenCorpus, entry: str | None = None) -> Done:
    """Remove one entry, by its key or its corpus's name, or else all."""
    store = corpus.opener.store
    records = store.records()
    chosen = [key for key, record in records.items() if entry in (None, key[:8], record.label)]
    if entry and not chosen:
        raise QueryError(f"The cache has no entry “{entry}”. `cache` lists them.")
    store.remove(chosen)
    if entry is None:
        clear_word_lists(store.folder)
    freed = sum(records[key].size for key in chosen)
    return Done(f"Cleared {freed / 1e6:,.1f} MB.", {"entries": len(chosen), "bytes": freed})
