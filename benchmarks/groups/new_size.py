"""What a size costs the first time it comes, in a model and in a single op."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from ..case import Array, Case, Measured, normal
from ..checking import compare_to_scale
from ..engines import Run, Side, onnx_sides
from ..peers.ort import session
from ..workload import Times, Workload, in_order, time_workload
from ..zoo.lab import fetch
from ..zoo.tolerances import comparison
from ._requests import tokens

MAY_BE_REFUSED = True
_LENGTHS = range(4, 124)  # short ones, or the noise of a run would hide the difference
_ROW_COUNTS, _COLUMNS = range(1, 1501), 64
_LEAD_IN_ROWS = 2000
_REPEATS = 3  # in a row; the second call of an op with one size prepares for further ones


def cases() -> Iterator[Case]:
    yield Case("MiniLM, each new length", _minilm)
    yield Case(f"Softmax on {len(_ROW_COUNTS):,} different row counts", _softmax_total)
    yield Case("Softmax, each new row count", _softmax_extra)


def first_minus_repeat(times: Array) -> Any:
    """The median difference, from the last of each size's requests."""
    return np.median(times[::_REPEATS] - times[_REPEATS - 1 :: _REPEATS])


def _minilm(threads: int) -> Measured:
    sides = onnx_sides(fetch("minilm").file, threads, warm=True)
    lead_in = in_order([tokens(1, _LENGTHS.stop), tokens(1, _LENGTHS.start - 1)])
    script = in_order(tokens(1, length) for length in _shuffle(_LENGTHS) for _ in range(_REPEATS))
    return _extra(time_workload(Workload(sides, lead_in, script, comparison("minilm"))))


def _softmax_total(threads: int) -> Measured:
    return _time_softmax(_shuffle(_ROW_COUNTS), threads).measure(np.sum)


def _softmax_extra(threads: int) -> Measured:
    return _extra(_time_softmax([rows for rows in _shuffle(_ROW_COUNTS) for _ in range(_REPEATS)], threads))


def _extra(times: Times) -> Measured:
    """A peer's difference may be zero or less, so a ratio would mean nothing."""
    return times.measure(first_minus_repeat, rivals=False)


def _shuffle(sizes: range) -> list[int]:
    return [int(size) for size in np.random.default_rng(0).permutation(sizes)]


def _time_softmax(row_counts: Sequence[int], threads: int) -> Times:
    loaders = {"Opwright": _opwright, "PyTorch": _pytorch, "ONNX Runtime": _onnx_runtime}
    sides = [Side(name, partial(load, threads)) for name, load in loaders.items()]
    compare = partial(compare_to_scale, 1e-5)
    return time_workload(Workload(sides, in_order([_LEAD_IN_ROWS]), in_order(row_counts), compare))


def _on_rows(softmax: Callable[[Any], Any], convert: Callable[[Array], Any] = np.asarray) -> Run:
    """A request is a row count. Each side's inputs are made beforehand, in the form that it takes."""
    x = normal(_LEAD_IN_ROWS, _COLUMNS, deviation=2)
    inputs = [convert(x[:rows]) for rows in range(len(x) + 1)]
    return lambda rows: {"y": softmax(inputs[rows])}


def _opwright(threads: int) -> Run:
    import opwright as ow

    ow.set_num_threads(threads)
    return _on_rows(partial(ow.softmax, axis=-1))


def _pytorch(threads: int) -> Run:
    import torch

    torch.set_num_threads(threads)
    return _on_rows(partial(torch.softmax, dim=-1), torch.from_numpy)


def _onnx_runtime(threads: int) -> Run:
    import onnx

    model = onnx.parser.parse_model(f"""<ir_version: 10, opset_import: ["": 21]>
        softmax (float[rows, {_COLUMNS}] x) => (float[rows, {_COLUMNS}] y) {{ y = Softmax(x) }}""")
    run = partial(session(model.SerializeToString(), threads).run, ["y"])
    return _on_rows(lambda feed: run(feed)[0], lambda x: {"x": x})
