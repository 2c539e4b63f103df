"""`out=` on a GPU: checked before anything is written, and written directly only where that is safe."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from ..._calls.overlap import refuse_self_overlap
from ..._cuda.device import Cuda
from ..._cuda.run.program import CardProgram
from ..._dtypes import itemsize
from ..._errors import ArgumentError, ArgumentTypeError
from ..._ir.views import View, fresh
from ..._plan.planner import Planner
from .gpu_call import GpuCall, view_of
from .libraries import ArrayLayout, ArrayLibrary

if TYPE_CHECKING:
    from ..._calls.op import Op

_PlacedView = tuple[int, View]  # the address of the first element, and the view


@lru_cache(maxsize=256)
def _view(library: ArrayLibrary, layout: ArrayLayout) -> tuple[View, int]:
    view, first_offset = view_of(library, "out", layout)
    refuse_self_overlap(view.shape, view.strides, 1)
    return view, first_offset


@lru_cache(maxsize=256)
def _copier(op: "Op", library: ArrayLibrary, layout: ArrayLayout) -> CardProgram:
    target, card = _view(library, layout)[0], library.card(layout[0])
    source = fresh(target.shape, target.dtype)
    planner = Planner(op.registry, device := Cuda(card))
    planner.copy(source, target)
    return device.link(planner.launches, [source.buffer], [target.buffer])


def _span(address: int, view: View) -> range:
    if not view.size:
        return range(0)
    item = itemsize(view.dtype)
    spans = [stride * (size - 1) * item for size, stride in zip(view.shape, view.strides)]
    low = address + sum(span for span in spans if span < 0)
    return range(low, low + sum(map(abs, spans)) + item)


def _may_overlap(a: _PlacedView, b: _PlacedView) -> bool:
    first, second = _span(*a), _span(*b)
    return max(first.start, second.start) < min(first.stop, second.stop)


def _is_same(a: _PlacedView, b: _PlacedView) -> bool:
    return a[0] == b[0] and (a[1].dtype, a[1].shape, a[1].strides) == (b[1].dtype, b[1].shape, b[1].strides)


def _check(view: View, result: View) -> None:
    if view.dtype != result.dtype:
        raise ArgumentTypeError(f"out is {view.dtype}, but the result is {result.dtype}")
    if view.shape != result.shape:
        raise ArgumentError(f"out has shape {view.shape}, but the result has {result.shape}")


def run_into(op: "Op", prepared: GpuCall, arrays: list[Any], addresses: list[int], outs: list[Any]) -> None:
    library, first = prepared.library, (arrays + outs)[0]
    stream = library.stream(prepared.device, arrays + outs)
    if len(outs) != len(prepared.results):
        raise ArgumentTypeError(f"out has {len(outs)} arrays, but there are {len(prepared.results)} results")
    for out in outs:
        library.check_writable(out)
    described = [library.describe("out", out) for out in outs]
    targets = [(address, _view(library, layout)[0]) for address, layout in described]
    for number, (target, result) in enumerate(zip(targets, prepared.results)):
        _check(target[1], result)
        for earlier in targets[:number]:
            # Strided arrays may interleave without sharing an element.
            is_certain = _is_same(target, earlier) or (target[1].is_dense and earlier[1].is_dense)
            if is_certain and _may_overlap(target, earlier):
                raise ArgumentError("the arrays of out overlap each other")

    def is_direct(target: _PlacedView) -> bool:
        overlapping = [each for each in zip(addresses, prepared.views) if _may_overlap(each, target)]
        is_safe = all(prepared.is_one_pass and _is_same(each, target) for each in overlapping)
        return is_safe and target[1].is_dense and not target[1].offset

    if not prepared.program.can_fail and all(map(is_direct, targets)):
        prepared.launch(addresses, outs, first, stream)
    else:
        results = prepared.allocate(first)
        prepared.launch(addresses, results, first, stream)
        for result, (address, layout) in zip(results, described):
            buffers = [library.address(result), address - _view(library, layout)[1]]
            _copier(op, library, layout).run(buffers, 0, stream)
    for out in outs:
        library.mark_written(out)
