"""Keeps a process that runs all evening small, and its pauses short."""

import atexit
import ctypes
import gc

# glibc keeps freed memory unless asked; other C libraries have no such call.
_trim = getattr(ctypes.CDLL(None), "malloc_trim", lambda keep: 0)


def give_back() -> None:
    """Return to the system what has been freed."""
    _trim(0)


def clear_up() -> None:
    """For between games, when nobody is waiting for a verdict."""
    gc.collect()
    give_back()


def settle() -> None:
    """Exempt all that is loaded so far from garbage collection.

    A full collection stops every thread, the sound card's too, for as long as it visits objects.
    """
    clear_up()
    gc.freeze()
    atexit.register(gc.unfreeze)  # or native libraries report leaks
