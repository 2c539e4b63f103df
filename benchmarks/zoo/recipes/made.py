"""What a recipe gives."""

from dataclasses import dataclass
from pathlib import Path

from ...case import Array

SCRATCH_ONNX = Path("made.onnx")


@dataclass(frozen=True)
class Made:
    file: Path  # .onnx or .tflite
    feed: dict[str, Array]
