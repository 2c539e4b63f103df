"""Ops that move elements, and the gradients of some."""

from typing import Any, NamedTuple

import numpy as np

from ..case import Case, documented, i32, integers, primitive, run


def _ramp(*shape: int) -> Any:
    return np.arange(np.prod(shape), dtype=np.float32).reshape(shape)


def _joined(name: str) -> Any:
    """The primitive counts its inputs, and finds the result's shape, by itself."""
    return lambda xs, **attrs: primitive(name, **{k: v for k, v in attrs.items() if k == "axis"})(xs)


def _square_blocks(name: str) -> Any:
    """The CPU has only the form for any number of axes."""
    return lambda x, block_size, **margins: primitive(name, block_shape=[block_size] * 2, **margins)(x)


def _slices_on_axes(x: Any, begin: Any, end: Any, axes: Any = None, strides: Any = None) -> Any:
    index = [slice(None)] * x.ndim
    for i, axis in enumerate(range(x.ndim) if axes is None else axes):
        index[axis] = slice(begin[i], end[i], None if strides is None else strides[i])
    return x[tuple(index)]


_PADS = np.array([[0, 0], [0, 0], [1, 2], [2, 0]], np.int64)
_X = _ramp(3, 4, 2)


class _Slice(NamedTuple):
    bounds: tuple[tuple[int, ...], ...]  # begin, end and strides
    masks: dict[str, int]
    index: Any  # what the documentation makes of them


_PLAIN = _Slice(((1, -3, 0), (9, -1, 2), (1, 1, 1)), {}, np.s_[1:, -3:-1])
_SHRUNK = _Slice(((-1, 1, 0), (0, 3, 2), (1, 1, 1)), {"shrink_axis_mask": 1}, np.s_[-1, 1:3])
_BACKWARDS = _Slice(((2, 3), (0, -9), (-1, -2)), {}, np.s_[2:0:-1, 3::-2])
_OPEN = _Slice(((1, 1, 1), (2, 2, 2), (1, -1, 1)), {"begin_mask": 3, "end_mask": 6}, np.s_[:2, ::-1, 1:])
_ELLIPSIS = _Slice(((0, 1), (1, 2), (1, 1)), {"ellipsis_mask": 1}, np.s_[..., 1:2])
_NEW_AXIS = _Slice(((1, 0, 1), (3, 1, 3), (1, 1, 1)), {"new_axis_mask": 2}, np.s_[1:3, None, 1:3])


def _documented_slice(part: _Slice) -> Case:
    return Case("StridedSlice", (_X, *part.bounds), part.masks, formula=lambda x, *_, **__: x[part.index])


def _slice_grad(part: _Slice, has_kernel: bool) -> Case:
    def placed(g: Any, shape: Any, *_bounds: Any, **_masks: int) -> Any:
        dx = np.zeros(shape, g.dtype)
        dx[part.index] = g
        return dx

    inputs = (_X[part.index] + 1, _X.shape, *part.bounds)
    return Case("StridedSliceGrad", inputs, part.masks, formula=None if has_kernel else placed)


CASES = [
    run("Shape", _ramp(2, 1, 3), via=lambda x: np.array(primitive("Shape")(x))),
    run("Reshape", _ramp(2, 3), (-1, 1, 2)),
    run("Reshape", _ramp(1), ()),
    run("FlattenGrad", _ramp(2, 6), (2, 3, 2)),
    documented("TransShape", _ramp(2, 3), (3, 2), formula=np.reshape),
    run("Flatten", _ramp(2, 3, 2)),
    run("Flatten", _ramp(3)),
    run("ExpandDims", _ramp(2, 3), -1),
    run("ExpandDims", _ramp(2, 3), 1),
    run("Squeeze", _ramp(1, 2, 1)),
    run("Squeeze", _ramp(1, 2, 1), axis=()),
    run("Squeeze", _ramp(1, 2, 1), axis=-1),
    documented("Unsqueeze", _ramp(2, 3), formula=np.expand_dims, axis=(0, -2)),
    run("Transpose", _X, (2, 0, 1)),
    run("Transpose", _X, (-2, -1, 0)),
    run("Concat", [_ramp(1, 2), _ramp(2, 2)]),
    run("Concat", [_ramp(2, 1), _ramp(2, 3), _ramp(2, 2)], via=_joined("Concat"), axis=-1, inputNums=3),
    run("ConcatV2D", [_ramp(2, 1), _ramp(2, 3)], via=_joined("Concat"), axis=1, N=2),
    run("ParallelConcat", [_ramp(1, 2), -_ramp(1, 2)]),
    run("ParallelConcat", [_ramp(1, 2), -_ramp(1, 2)], via=_joined("ParallelConcat"), shape=(2, 2), N=2),
    run("Stack", [_ramp(2, 3), -_ramp(2, 3)]),
    run("Stack", [_ramp(2, 3), -_ramp(2, 3)], via=_joined("Stack"), axis=-1, num=2),
    run("Split", _ramp(2, 3)),
    run("Split", _ramp(2, 6), axis=-1, output_num=3),
    run("Unstack", _ramp(2, 3)),
    run("Unstack", _ramp(2, 3), axis=-1, num=3),
    run("Tile", _ramp(2, 3), (2, 1)),
    run("Tile", _ramp(2, 2), (2, 1, 2)),
    run("Tile", _ramp(2, 2), (2,)),
    run("ReverseV2", _X, axis=(0, -1)),
    run("ReverseV2", _ramp(2, 3), axis=()),
    run("ReverseSequence", _ramp(3, 4), i32([4, 0, 2]), seq_dim=1),
    run("ReverseSequence", _X, i32([3, 2]), seq_dim=0, batch_dim=2),
    run("Slice", _X, (1, 0, 1), (2, -1, 1)),
    *(Case("StridedSlice", (_X, *part.bounds), part.masks) for part in (_PLAIN, _SHRUNK, _BACKWARDS, _OPEN)),
    # With these masks the kernels give the documented shape, but other elements.
    *(_documented_slice(part) for part in (_ELLIPSIS, _NEW_AXIS)),
    *(_slice_grad(part, has_kernel=False) for part in (_ELLIPSIS, _NEW_AXIS)),
    # The gradient's kernel takes no negative stride.
    *(_slice_grad(part, has_kernel=False) for part in (_BACKWARDS, _OPEN)),
    *(_slice_grad(part, has_kernel=True) for part in (_PLAIN, _SHRUNK)),
    documented("StridedSliceV2", _X, i32([1, -3, 0]), i32([9, -1, 1]), formula=_slices_on_axes),
    documented(
        "StridedSliceV2", _X, i32([1, 0]), i32([-9, 3]), i32([-1, 0]), i32([-1, 2]), formula=_slices_on_axes
    ),
    run("MirrorPad", _ramp(1, 1, 3, 3), _PADS),
    run("MirrorPad", _ramp(2, 3), np.array([[2, 1], [0, 3]], np.int64), mode="SYMMETRIC"),
    run("MirrorPadGrad", _ramp(1, 1, 6, 5), _PADS),
    run("MirrorPadGrad", _ramp(1, 1, 6, 5), _PADS, mode="SYMMETRIC"),
    run("SpaceToDepth", _ramp(1, 2, 2, 4), block_size=2),
    run("DepthToSpace", _ramp(1, 8, 1, 2), block_size=2),
    run(
        "SpaceToBatch",
        _ramp(2, 2, 3, 2),
        via=_square_blocks("SpaceToBatchND"),
        block_size=2,
        paddings=[[1, 0], [0, 2]],
    ),
    run(
        "BatchToSpace",
        _ramp(8, 2, 2, 1),
        via=_square_blocks("BatchToSpaceND"),
        block_size=2,
        crops=[[1, 0], [0, 1]],
    ),
    run("SpaceToBatchND", _ramp(2, 2, 3, 2), block_shape=[2, 3], paddings=[[1, 0], [0, 1]]),
    run("SpaceToBatchND", _ramp(2, 2, 3), block_shape=[2], paddings=[[0, 1]]),
    run("BatchToSpaceND", _ramp(12, 2, 2, 1), block_shape=[2, 3], crops=[[1, 0], [0, 1]]),
    run("DiagPart", _ramp(3, 3)),
    run("DiagPart", integers(2, 3, 2, 3)),
]
