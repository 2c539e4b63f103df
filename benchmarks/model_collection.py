"""Public models with recorded results, from the folder that OPWRIGHT_MODELS names. Tests use them too."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from .case import Array

FOLDER = Path(os.environ.get("OPWRIGHT_MODELS") or Path(__file__).resolve().parents[2] / "shared" / "models")


@dataclass(frozen=True)
class Recorded:
    """One entry of the folder's manifest.json."""

    entry: Mapping[str, Any]

    @property
    def name(self) -> str:
        return str(self.entry["name"])

    @property
    def files(self) -> list[str]:
        return [str(FOLDER / self.entry[key]) for key in ("model", "weights") if key in self.entry]

    @property
    def inputs(self) -> dict[str, Array]:
        return self._arrays("io", "in:")

    @property
    def outputs(self) -> dict[str, Array]:
        return self._arrays("io", "out:")

    @property
    def taps(self) -> dict[str, Array]:
        return self._arrays("taps", "out:") if "taps" in self.entry else {}

    def compare(self, ours: Mapping[str, Array], theirs: Mapping[str, Array], taps: bool = False) -> None:
        """Raise AssertionError unless the results agree within the model's tolerances."""
        for name, expected in theirs.items():
            found = ours[name]
            if (found.shape, found.dtype) != (expected.shape, expected.dtype):
                raise AssertionError(
                    f"{name}: {found.dtype}{found.shape}, not {expected.dtype}{expected.shape}"
                )
            if not taps and "compare_rows" in self.entry and found.dtype.kind == "f" and found.ndim > 1:
                # Later detections have nearly equal scores, so their order is not stable.
                found, expected = (each[:, : self.entry["compare_rows"]] for each in (found, expected))
            absolute = self.entry["taps_atol" if taps else "atol"]
            relative = self.entry["rtol"] if found.dtype.kind == "f" else 0
            np.testing.assert_allclose(found.astype(np.float64), expected, relative, absolute, err_msg=name)

    def _arrays(self, key: str, prefix: str) -> dict[str, Array]:
        with np.load(FOLDER / self.entry[key]) as stored:
            return {name.removeprefix(prefix): stored[name] for name in stored if name.startswith(prefix)}


def recorded_models() -> list[Recorded]:
    """None where the folder is absent."""
    manifest = FOLDER / "manifest.json"
    return [Recorded(entry) for entry in json.loads(manifest.read_text())] if manifest.exists() else []


def light_model(name: str) -> Path:
    """A network from the onnx package's test data. Its weights are made by ConstantOfShape nodes."""
    import onnx

    return Path(onnx.__file__).parent / "backend" / "test" / "data" / "light" / f"light_{name}.onnx"
