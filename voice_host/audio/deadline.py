"""A time limit on calls into PortAudio, which can loop for ever once a card is unplugged."""

import atexit
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from voice_host.errors import InputError

T = TypeVar("T")

_abandoned: list[Future[object]] = []


class SoundStuck(InputError):
    """PortAudio will not answer again: only a new process can use the card."""

    def __init__(self) -> None:
        super().__init__("the sound system has stopped answering")


def within(seconds: float, call: Callable[[], T]) -> T:
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name="portaudio", daemon=True).start()
    try:
        return outcome.result(seconds)
    except TimeoutError:
        raise SoundStuck from None
    finally:
        if not outcome.done():
            _abandoned.append(outcome)  # type: ignore[arg-type]
            # On the way out, sounddevice would wait for the same stream.
            atexit.unregister(sys.modules["sounddevice"]._exit_handler)


def refuse_if_stuck() -> None:
    if not all(call.done() for call in _abandoned):
        raise SoundStuck
