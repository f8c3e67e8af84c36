"""Starts the command, with signals in hand before anything slow is imported."""

import signal
import sys
from typing import NoReturn


def main() -> NoReturn:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    arguments = sys.argv[1:]
    try:
        from voice_host.cli.main import prepare_streams, run

        prepare_streams()
        code = run(arguments)
    except KeyboardInterrupt:
        # Leaving a game is no failure; cutting another command short is.
        is_play = not arguments or arguments[0] == "play" or arguments[0].startswith("-")
        code = 0 if is_play else 128 + signal.SIGINT
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(code)


if __name__ == "__main__":
    main()
