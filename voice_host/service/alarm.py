"""Faults that stop a box from playing, said aloud: it has no screen to show them on."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import platformdirs

from voice_host.audio.deadline import SoundStuck
from voice_host.audio.sound_card import play_alone
from voice_host.errors import InputError
from voice_host.languages.language import load_language
from voice_host.settings import Settings
from voice_host.storage.database import InUse
from voice_host.voice.cues import cue
from voice_host.wiring import open_speaker

_SPARE = Settings(voice="pyttsx3")


class Alarm:
    """Needs only a speaker, and not the voice that the settings ask for."""

    def __init__(self, settings: Settings, languages: Sequence[str]):
        self._settings, self._languages = settings, languages

    def say(self, key: str) -> bool:
        """Whether there was a speaker to say it on."""
        sounds = [cue("wrong")]
        for code in self._languages:
            with suppress(InputError), closing(open_speaker(_SPARE, code)) as voice:
                sounds.append(voice.render(load_language(code).lines[key][0]))
        for name in dict.fromkeys((self._settings.output_device, None)):
            with suppress(InputError):
                play_alone(sounds, name, self._settings.input_device)
                return True
        return False

    @contextmanager
    def before_leaving(self) -> Iterator[None]:
        """The service is restarted for ever, so the same fault is told only once."""
        try:
            yield
        except (InUse, SoundStuck):
            raise  # someone is playing and needs no telling, or nothing can be said
        except Exception as fault:
            key = "cannot-start" if isinstance(fault, InputError) else "crashed"
            if not _was_told(repr(fault)) and self.say(key):
                with suppress(OSError):
                    _last_fault().write_text(repr(fault), errors="replace")
            raise


def _last_fault() -> Path:
    """In a folder that is emptied at power-off, and writable even when the disk is not."""
    return platformdirs.user_runtime_path() / "voice-host.fault"


def _was_told(fault: str) -> bool:
    try:
        return _last_fault().read_text(errors="replace") == fault
    except OSError:
        return False
