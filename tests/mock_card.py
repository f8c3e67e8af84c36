"""The only ALSA card of a child process, which can be unplugged in several ways."""

import os
import subprocess
from pathlib import Path

CONFIG = """
pcm_type.mock.lib "{library}"
pcm.default.type mock
"""


class MockCard:
    def __init__(self, folder):
        library, config = folder / "mock_card.so", folder / "alsa.conf"
        source = Path(__file__).with_suffix(".c")
        subprocess.run(["gcc", "-shared", "-fPIC", "-o", library, source, "-lasound"], check=True)
        config.write_text(CONFIG.format(library=library))
        self._unplugged = folder / "unplugged"
        self.environment = os.environ | {
            "ALSA_CONFIG_PATH": str(config),
            "MOCK_CARD_UNPLUGGED": str(self._unplugged),
        }

    def unplug(self, how):
        """mock_card.c lists the ways."""
        self._unplugged.write_text(how)

    def plug_in(self):
        self._unplugged.unlink()
