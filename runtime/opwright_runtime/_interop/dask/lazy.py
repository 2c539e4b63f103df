"""A call with a Dask array among its inputs: checked now, and computed block by block when asked."""

import copy
import itertools
import math
import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import dask.array as da
import numpy as np
from dask.array.utils import meta_from_array

from ..._arrays import as_array, refuse_mask
from ..._calls.arrays import host_array, host_dtype
from ..._calls.attrs import literal_attrs
from ..._calls.inputs import dtype_name, lists_as_arrays, members, regrouped
from ..._calls.op import Op
from ..._dtypes import STORAGE
from ..._errors import ArgumentError, ArgumentTypeError, Error, UnsupportedError
from ..._ir.views import Trimmed, View, constant, fresh
from ..._plan.planner import ValueNeeded
from ..independence import AxisCut, Dataflow

_Chunks = tuple[int, ...]


def call(op: Op, inputs: Sequence[Any], attrs: Mapping[str, Any], out: Any, out_quant: Any) -> Any:
    if out is not None:
        raise ArgumentTypeError("out= cannot be used with a Dask array, whose result is lazy")
    lazy = _LazyCall(op, inputs, attrs) if out_quant is None else None
    if lazy is None or any(isinstance(result, View) and result.quant for result in lazy.whole.results):
        raise UnsupportedError("a Dask array cannot hold a quantised result; call the op within map_blocks")
    return lazy.results()


@dataclass(frozen=True)
class _BlockCall:
    """The call on one block. `literals` holds the arguments that are no arrays, by number."""

    op: Op
    owners: tuple[int, ...]  # which of the op's inputs each argument belongs to
    literals: Mapping[int, Any]
    attrs: Mapping[str, Any]

    def __call__(self, *blocks: Any) -> Any:
        signature, rest = self.op.signature, iter(blocks)
        tensors = [signature.inputs[n] for n in self.owners]
        with self.op.named_errors():
            values = [
                self.literals[n] if n in self.literals else as_array(tensor.name, next(rest))
                for n, tensor in enumerate(tensors)
            ]
        return self.op(*regrouped(signature, tensors, values), **self.attrs)


class _LazyCall:
    def __init__(self, op: Op, inputs: Sequence[Any], attrs: Mapping[str, Any]) -> None:
        given = [
            (tensor, _checked_input(tensor.name, value)) for tensor, value in members(op.signature, inputs)
        ]
        self._op, self._tensors = op, [tensor for tensor, _ in given]
        # The task runs later, so it shares nothing that the caller may change meanwhile.
        self._attrs = copy.deepcopy(literal_attrs(op.signature, attrs))
        self._values = lists_as_arrays(op.signature, given, host_dtype)
        self.whole = self._trace()
        self._cuts = self._find_cuts()

    def results(self) -> Any:
        # Blockwise pairs each array with names for its axes. Only the axes of a cut share theirs.
        pairs, literals = [], {}
        for number, value in enumerate(self._values):
            if not isinstance(value, da.Array | np.ndarray):
                literals[number] = copy.deepcopy(value)
                continue
            cut_at = {cut.arguments[number]: n for n, cut in enumerate(self._cuts)}
            chunks = {cut.arguments[number]: sizes for cut, sizes in self._cuts.items()}
            wanted = tuple(chunks.get(axis, (size,)) for axis, size in enumerate(value.shape))
            array = value.rechunk(wanted) if isinstance(value, da.Array) else da.from_array(value, wanted)
            pairs += [
                array,
                tuple(f"cut{cut_at[a]}" if a in cut_at else f"in{number}.{a}" for a in range(value.ndim)),
            ]
        task = _BlockCall(
            self._op, tuple(map(self._op.signature.inputs.index, self._tensors)), literals, self._attrs
        )
        options = {"concatenate": True, "align_arrays": False, "token": self._op.signature.function}
        if not self.whole.is_tuple:
            return self._result(0, task, pairs, options)
        axes = tuple(f"cut{n}" for n in range(len(self._cuts)))
        tuples = da.blockwise(task, axes, *pairs, meta=np.empty((0,) * len(axes), object), **options)
        numbers = range(len(self.whole.results))
        return tuple(
            self._result(n, operator.itemgetter(n), [tuples, axes], {"align_arrays": False}) for n in numbers
        )

    def _result(self, number: int, function: Any, pairs: list[Any], options: Mapping[str, Any]) -> Any:
        result = self.whole.results[number]
        view, unknown = (result.view, result.axis) if isinstance(result, Trimmed) else (result, None)
        cut_at = {cut.results[number]: n for n, cut in enumerate(self._cuts)}
        axes = tuple(f"cut{cut_at[a]}" if a in cut_at else f"out{a}" for a in range(view.ndim))
        new = {axes[a]: np.nan if a == unknown else n for a, n in enumerate(view.shape) if a not in cut_at}
        meta = np.empty((0,) * view.ndim, STORAGE[view.dtype])
        return da.blockwise(function, axes, *pairs, new_axes=new, meta=meta, **options)

    def _find_cuts(self) -> dict[AxisCut, _Chunks]:
        """Each axis that has several blocks, with the blocks that all the inputs along it can be cut into."""
        edges: dict[AxisCut, set[int]] = {}
        origins = {}
        for number, value in enumerate(self._values):
            for axis, chunks in enumerate(value.chunks if isinstance(value, da.Array) else ()):
                if np.count_nonzero(chunks) > 1 and value.size:
                    cut = self.whole.cut(number, axis)
                    if cut is None:
                        raise self._refusal(number, axis)
                    edges.setdefault(cut, {0}).update(itertools.accumulate(chunks))
                    origins[cut] = number, axis
        cuts = {cut: tuple(np.diff(sorted(places)).tolist()) for cut, places in edges.items()}
        for cut, chunks in cuts.items():
            if not self._blocks_agree(cut, chunks):
                raise self._refusal(*origins[cut])
        return cuts

    def _blocks_agree(self, cut: AxisCut, chunks: _Chunks) -> bool:
        """Whether a block's plan is that of the whole. An attr may hold the whole's size, for one."""
        for length in set(chunks):
            try:
                block = self._trace(cut, length)
            except Error:
                return False
            shapes = [
                _with_length(r.shape, at, length)
                for r, at in zip(self.whole.results, cut.results)
                if isinstance(r, View)
            ]
            if [getattr(result, "shape", None) for result in block.results] != shapes:
                return False
            # With a length of 1, a plan may take a shorter way to the same result.
            if length == max(chunks) and block.numbers() != self.whole.numbers():
                return False
        return True

    def _trace(self, cut: AxisCut | None = None, length: int = 0) -> Dataflow:
        views = []
        for number, value in enumerate(self._values):
            axis = None if cut is None else cut.arguments[number]
            if isinstance(value, da.Array):
                value = fresh(_with_length(value.shape, axis, length), host_dtype(value))
            elif isinstance(value, np.ndarray):
                value = constant(np.asarray(value if axis is None else value.take(range(length), axis)))
            views.append(value)
        try:
            return Dataflow(self._op, self._tensors, views, self._attrs)
        except ValueNeeded as needed:
            read = [
                t.name
                for t, view in zip(self._tensors, views)
                if getattr(view, "buffer", 0) is needed.view.buffer
            ]
            name = read[0] if read else "an input"
            raise ArgumentError(
                f"the result's shape depends on the values of {name}; compute it first"
            ) from None

    def _refusal(self, number: int, axis: int) -> Error:
        name, blocks = self._tensors[number].name, self._values[number].numblocks[axis]
        return ArgumentError(
            f"axis {axis} of {name} has {blocks} blocks, but the result is not independent along it; "
            f"make it one block with {name}.rechunk({{{axis}: -1}})"
        )


def _checked_input(name: str, value: Any) -> Any:
    if not isinstance(value, da.Array):
        return host_array(name, value)
    if math.isnan(value.size):
        raise ArgumentError(f"{name} has blocks of unknown size; call its compute_chunk_sizes()")
    refuse_mask(name, meta_from_array(value))
    native = value if value.dtype.isnative else value.astype(value.dtype.newbyteorder())
    dtype_name(name, native)
    return native


def _with_length(shape: Sequence[int], axis: int | None, length: int) -> tuple[int, ...]:
    return tuple(length if at == axis else size for at, size in enumerate(shape))
