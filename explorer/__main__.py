"""The program's entry, and `python -m explorer`."""

import gc
import os
import signal


def run() -> int:
    """The imports take a moment, and Ctrl+C during them must end as quietly as it does later."""
    # On a busy machine, OpenBLAS's threads spend most of their time waiting for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Indexing makes millions of small objects and no cycles, so frequent collections find nothing.
    gc.set_threshold(250_000)
    try:
        from explorer.cli import main

        return main()
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    finally:
        gc.freeze()  # Or Python would search all of them for cycles as it exits.


if __name__ == "__main__":
    raise SystemExit(run())
