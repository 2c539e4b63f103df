"""OpenVINO as a peer, for ONNX files."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from ..case import Array


def runner(file: Path, threads: int, cache: Path | None = None) -> Callable[[Mapping[str, Array]], Any]:
    """A call reads its inputs in place and gives new arrays, by name. `cache` keeps the compiled model."""
    settings = {
        "INFERENCE_PRECISION_HINT": "f32",  # it would take bfloat16 where the CPU has that
        "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,  # and would round activations to 8 bits beside 4-bit weights
        "INFERENCE_NUM_THREADS": threads,
        "ENABLE_HYPER_THREADING": True,  # or two threads of one core would count as one
        **({} if cache is None else {"CACHE_DIR": str(cache)}),
    }
    compiled = _import_without_telemetry().Core().compile_model(str(file), "CPU", settings)
    return partial(compiled.create_infer_request().infer, share_inputs=True)


def _import_without_telemetry() -> Any:
    """Importing OpenVINO reports to a server, unless the module for that fails to import."""
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import openvino

    return openvino
