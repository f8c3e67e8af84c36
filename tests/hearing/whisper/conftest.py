import pytest

from voice_host.cli.models_fetch import install
from voice_host.hearing.whisper.recogniser import DEFAULT_SIZE


@pytest.fixture(scope="session")
def whisper_folder():
    return install(f"whisper-{DEFAULT_SIZE}")
