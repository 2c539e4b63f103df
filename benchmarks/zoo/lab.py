"""The folder that OPWRIGHT_LAB names. It holds zoo/NAME/ for each model, and the exporters' venv."""

import os
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..case import Array

# The exporters pin their own versions of NumPy, protobuf and ONNX, so they cannot share our venv.
_EXPORTERS = (
    "torch==2.13.0",
    "optimum-onnx==0.1.0",
    "onnxruntime",
    "onnxscript",
    "tensorflow-cpu",
    "ai-edge-litert",
)


class BuildError(Exception):
    pass


@dataclass(frozen=True)
class ZooModel:
    """A folder with model.onnx or model.tflite, and the inputs to time it on."""

    name: str

    @property
    def folder(self) -> Path:
        return zoo_folder() / self.name

    @property
    def file(self) -> Path:
        tflite = self.folder / "model.tflite"
        return tflite if tflite.exists() else self.folder / "model.onnx"

    @property
    def feed_file(self) -> Path:
        return self.folder / "feed.npz"

    @property
    def is_built(self) -> bool:
        """The feed is written last, so it marks a model as whole."""
        return self.feed_file.exists()

    def read_feed(self) -> dict[str, Array]:
        with np.load(self.feed_file) as stored:
            return dict(stored)


def fetch(name: str) -> ZooModel:
    """The model, which is built first if it is absent."""
    build([name])
    return ZooModel(name)


def build(names: Sequence[str]) -> None:
    """Build those that are absent, in order. One that fails does not stop the rest."""
    if absent := [name for name in names if not ZooModel(name).is_built]:
        settings = {
            "OPWRIGHT_LAB": str(_root()),
            "PYTHONPATH": str(Path(__file__).resolve().parents[2]),
            "USE_TF": "0",  # transformers would import TensorFlow for nothing
            "TF_CPP_MIN_LOG_LEVEL": "3",
        }
        command = [str(_set_up_exporters()), "-m", f"{__package__}.recipes", *absent]
        subprocess.run(command, env=os.environ | settings, stdout=sys.stderr)
    if failed := [name for name in absent if not ZooModel(name).is_built]:
        raise BuildError(f"could not build {', '.join(failed)}; the exporters' messages are above")


def zoo_folder() -> Path:
    return _root() / "zoo"


def _root() -> Path:
    return Path(os.environ.get("OPWRIGHT_LAB") or "~/.cache/opwright-lab").expanduser().resolve()


def _set_up_exporters() -> Path:
    """The Python of the exporters' venv."""
    venv = _root() / "export"
    python, ready = venv / "bin" / "python", venv / "ready"
    if not ready.exists():
        print(f"installing the exporters in {venv}", file=sys.stderr)
        try:
            subprocess.check_call([sys.executable, "-m", "venv", venv])
            subprocess.check_call([python, "-m", "pip", "install", "--quiet", "--no-compile", *_EXPORTERS])
        except subprocess.CalledProcessError as error:
            raise BuildError(f"could not install the exporters in {venv}") from error
        ready.touch()
    return python
