"""The text of the systemd user unit."""

import os
from collections.abc import Mapping, Sequence

_TEMPLATE = """\
# Written by `voice-host service install`, which overwrites it.
[Unit]
Description=Voice host for party games
After=pipewire.service pipewire-pulse.service wireplumber.service pulseaudio.service
# Nobody is there to restart it, so systemd must never give up.
StartLimitIntervalSec=0

[Service]
{environment}
ExecStart={command}
Restart=always
RestartSec=3
# A host that gives no sign of life for this long is aborted, and started again.
WatchdogSec=60
NotifyAccess=main
# A core dump would hold the sound of the room.
LimitCORE=0
# The host saves the game and ends its own children.
KillMode=mixed
TimeoutStopSec=15
SyslogIdentifier=voice-host

[Install]
WantedBy=default.target
"""


def unit_text(command: Sequence[str], environment: Mapping[str, str]) -> str:
    if not command[0].isprintable() or any(character in command[0] for character in "\"'\\$"):
        # systemd takes these in an argument, but not in the program's own path.
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    return _TEMPLATE.format(
        command=" ".join(_quote(word.replace("$", "$$")) for word in command),
        environment="\n".join(
            f"Environment={_quote(f'{name}={value}')}" for name, value in environment.items()
        ),
    )


def _quote(word: str) -> str:
    return '"' + "".join(_escape(character) for character in word) + '"'


def _escape(character: str) -> str:
    if not character.isprintable():
        return "".join(f"\\x{byte:02x}" for byte in os.fsencode(character))
    return {"\\": "\\\\", '"': '\\"', "%": "%%"}.get(character, character)
