import textwrap

import pytest


@pytest.fixture
def write(tmp_path):
    """Writes a file, from bytes or from indented text, and returns its path."""

    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = textwrap.dedent(content).removeprefix("\n").encode()
        path.write_bytes(content)
        return path

    return write_file


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_HOME", str(tmp_path / "home"))
