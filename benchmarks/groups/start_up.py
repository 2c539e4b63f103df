"""A new process up to a model's first result, with Python's own start and all imports."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from .. import first_result
from ..case import Case, Fault, Measured
from ..engines import onnx_sides
from ..workload import able_sides, check_requests, in_order
from ..zoo.lab import ZooModel, fetch
from ..zoo.tolerances import comparison

MAY_BE_REFUSED = True
_MODELS = {
    "MiniLM": "minilm",
    "MobileNetV3": "mobilenetv3",
    "ResNet-18": "resnet18",
    "SmolLM2": "smollm2_kv",
    "SmolLM2 4 bits": "smollm2_q4",
}
_WARM_STARTS = 3


class Start(NamedTuple):
    seconds: float
    peak_bytes: int


@dataclass(frozen=True)
class _Starts:
    """By side, with ours first."""

    cold: Mapping[str, Start]
    warm: Mapping[str, list[Start]]
    faults: Mapping[str, Fault]

    def measure(self, costs: Mapping[str, float], rivals: bool = True) -> Measured:
        (_, ours), *peers = costs.items()
        return Measured(ours, dict(peers), self.faults, rivals)


def cases() -> Iterator[Case]:
    for title, name in _MODELS.items():
        yield Case(f"{title}, first result", partial(_warm_time, name))
        if sys.platform == "linux":
            yield Case(f"{title}, peak memory", partial(_warm_memory, name), unit="bytes")
        yield Case(f"{title}, first result with a cold cache", partial(_cold_time, name))


def start(side: str, model: ZooModel, threads: int, cache_folder: Path) -> Start:
    arguments = map(str, (side, model.file, model.feed_file, threads, cache_folder))
    command = [sys.executable, "-m", first_result.__name__, *arguments]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as process:
        assert process.stdout is not None
        peak = process.stdout.readline()
        seconds = time.perf_counter() - began  # without the time that the process takes to end
    if process.returncode:
        raise RuntimeError(f"the process of {side} ended with status {process.returncode}")
    return Start(seconds, int(peak))


def _warm_time(name: str, threads: int) -> Measured:
    starts = _start_all(name, threads)
    return starts.measure({side: min(each.seconds for each in warm) for side, warm in starts.warm.items()})


def _warm_memory(name: str, threads: int) -> Measured:
    starts = _start_all(name, threads)
    return starts.measure({side: min(each.peak_bytes for each in warm) for side, warm in starts.warm.items()})


def _cold_time(name: str, threads: int) -> Measured:
    """It happens once on a machine, so it stays out of the mean."""
    starts = _start_all(name, threads)
    return starts.measure({side: cold.seconds for side, cold in starts.cold.items()}, rivals=False)


@cache
def _start_all(name: str, threads: int) -> _Starts:
    """The sides take turns. Each has a cache of its own, which its first start fills."""
    model = fetch(name)
    sides = onnx_sides(model.file, threads)
    faults = check_requests(sides, [in_order([model.read_feed()])], comparison(name))
    starts: dict[str, list[Start]] = {side.name: [] for side in able_sides(sides, faults)}
    with tempfile.TemporaryDirectory() as caches:
        for _ in range(1 + _WARM_STARTS):
            for side, made in starts.items():
                made.append(start(side, model, threads, Path(caches, side)))
    cold = {side: made[0] for side, made in starts.items()}
    return _Starts(cold, {side: made[1:] for side, made in starts.items()}, faults)
