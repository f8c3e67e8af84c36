"""The settings, and `config.yaml`."""

from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from voice_host import paths
from voice_host.content.files import quoted
from voice_host.content.formats.document import Document
from voice_host.content.formats.wording import read_language
from voice_host.content.formats.yaml_tree import Node
from voice_host.hearing.engines import DEFAULT_ENGINE, ENGINES
from voice_host.languages.folder import CODES

VoiceEngine = Literal["auto", "piper", "pyttsx3"]
Score = Annotated[int, Field(ge=2, le=1000)]

_NULLS = ("", "null", "~", "none")
_DEVICES = ("input_device", "output_device")


class Settings(BaseModel):
    """config.yaml, at the top of the repository, says what each one means."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    language: str | None = None
    target_score: Score = 20
    short_target_score: Score = 10
    reader_sits_out: bool = False
    answer_seconds: Annotated[float, Field(ge=1, le=600)] = 15
    printed_prompts_only: bool = False
    engine: Literal[*ENGINES] = DEFAULT_ENGINE  # type: ignore[valid-type]
    whisper_size: Literal["tiny", "base", "small"] | None = None
    second_opinion: Literal["auto", "on", "off"] = "auto"
    vosk_model: Path | None = None
    threads: Annotated[int, Field(ge=1, le=64)] | None = None
    voice: VoiceEngine | dict[str, VoiceEngine] = "auto"
    piper_voice: dict[str, Path] = {}
    volume: Annotated[float, Field(ge=0, le=2)] = 1.0
    speed: Annotated[float, Field(ge=0.5, le=2)] = 1.0
    input_device: str | None = None
    output_device: str | None = None
    echo_cancellation: Literal["auto", "off"] = "auto"
    sound_cues: bool = True

    def voice_for(self, code: str) -> VoiceEngine:
        return self.voice.get(code, "auto") if isinstance(self.voice, dict) else self.voice


def load_settings(path: Path | None = None) -> Settings:
    """From `path`, else from the user's config.yaml if there is one, else the defaults."""
    if path is None:
        path = paths.home() / "config.yaml"
        if not path.is_file():
            return Settings()
    document = Document(path)
    if document.root.value == "":
        return Settings()
    fields = document.fields(document.root, "the settings", [*Settings.model_fields, "format"])
    values = {
        name: document.attempt(_value, document, name, node)
        for name, node in fields.items()
        if name != "format" and not _is_null(node)
    }
    document.raise_faults()
    return Settings.model_validate(values)


def _value(document: Document, name: str, node: Node) -> Any:
    if name == "language":
        return read_language(document, node)
    if name == "vosk_model":
        return _path(document, name, node)
    if name == "piper_voice":
        voices = _by_language(document, name, node)
        return {code: _path(document, name, voice) for code, voice in voices.items()}
    if name == "voice":
        engines = get_args(VoiceEngine)
        if not isinstance(node.value, dict):
            return document.choice(node, name, engines)
        voices = _by_language(document, name, node)
        return {code: document.choice(voice, name, engines) for code, voice in voices.items()}
    return _plain_value(document, name, node)


def _plain_value(document: Document, name: str, node: Node) -> Any:
    typed = document.text(node, name)
    text = typed if name in _DEVICES else typed.lower()
    if Settings.model_fields[name].annotation is float:
        text = text.replace(",", ".")
    # Other programs take a bare `off` for a boolean, and write it back as `false`.
    if name in ("echo_cancellation", "second_opinion") and text in ("false", "no"):
        text = "off"
    if name == "second_opinion" and text in ("true", "yes"):
        text = "on"
    try:
        return getattr(Settings.model_validate({name: text}), name)
    except ValidationError as error:
        first = error.errors()[0]
        expected = first["msg"].removeprefix("Input ").partition(", unable")[0]
        if first["type"] == "bool_parsing":
            expected = "should be true or false"
        raise document.error(f"{name} {expected}, not {quoted(typed)}", node) from None


def _by_language(document: Document, name: str, node: Node) -> dict[str, Node]:
    if not isinstance(node.value, dict):
        raise document.error(f"{name} is set by language, as in {name}: {{en: ...}}", node)
    fields = document.fields(node, name, CODES)
    return {code: child for code, child in fields.items() if not _is_null(child)}


def _path(document: Document, name: str, node: Node) -> Path:
    """Relative to the file, so that it doesn't depend on where the host is started."""
    text = document.text(node, name)
    try:
        return document.path.absolute().parent / Path(text).expanduser()
    except RuntimeError:
        raise document.error(f"{name}: no such user's folder in {quoted(text)}", node) from None


def _is_null(node: Node) -> bool:
    return isinstance(node.value, str) and node.value.lower() in _NULLS
