"""Tells systemd that the host is well, for as long as it shows signs of life.

A hang anywhere ends those signs, and systemd then starts the host again.
"""

import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_REPORTS_A_PERIOD = 6

_sign_of_life = False
_excused_until: list[float] = []


def alive() -> None:
    """For each turn of a loop that may rightly go on for ever. It costs nothing."""
    global _sign_of_life
    _sign_of_life = True


@contextmanager
def excused(seconds: float) -> Iterator[None]:
    """For slow work that gives no sign. Past `seconds`, it is a hang like any other."""
    _excused_until.append(until := time.monotonic() + seconds)
    try:
        yield
    finally:
        alive()
        _excused_until.remove(until)


def start() -> None:
    """Does nothing unless systemd watches this very process."""
    address, period = os.environ.get("NOTIFY_SOCKET"), os.environ.get("WATCHDOG_USEC", "")
    if (
        address
        and period.isdecimal()
        and os.environ.get("WATCHDOG_PID") in (None, f"{os.getpid()}")
    ):
        alive()
        interval = int(period) / 1e6 / _REPORTS_A_PERIOD
        threading.Thread(target=_report, args=(address, interval), daemon=True).start()


def _report(address: str, interval: float) -> None:
    global _sign_of_life
    address = f"\0{address[1:]}" if address.startswith("@") else address
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        while True:
            if _sign_of_life or time.monotonic() < max(_excused_until, default=0):
                _sign_of_life = False
                with suppress(OSError):
                    systemd.sendto(b"WATCHDOG=1", address)
            time.sleep(interval)
