"""`torch.vmap` as one call, where the op's plan shows that the samples do not mix."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import torch

from ..._calls.inputs import members
from ..._calls.keys import remember
from ..._calls.op import Op
from ..._errors import Error
from ..._gradients.pullback import flatten
from ..._ir.views import View, fresh
from ..._plan.planner import ValueNeeded
from ..independence import Dataflow
from .arguments import dtype_name, unpack

_Shape = tuple[int, ...]


class _Layout(NamedTuple):
    """The samples lie end to end along the first axis of some arguments."""

    shapes: Mapping[int, _Shape]  # of one sample, by argument
    results: Sequence[tuple[_Shape, int]] = ()  # a sample's shape, and the axis along which they then lie


class Batching:
    def __init__(self, op: Op, operator: Callable[..., Any]) -> None:
        self._op, self._operator, self._layouts = op, operator, dict[str, _Layout | None]()

    def __call__(self, info: Any, in_dims: Sequence[Any], /, *tensors: Any, **keywords: Any) -> Any:
        count, dims = int(info.batch_size), flatten([_by_member(t, dim) for t, dim in zip(tensors, in_dims)])
        values = [v if dim is None else v.movedim(dim, 0) for v, dim in zip(flatten(tensors), dims)]
        batched = [number for number, dim in enumerate(dims) if dim is not None]
        samples: list[Any] = [
            v if v is None else fresh([*map(int, v.shape[n in batched :])], dtype_name(v.dtype))
            for n, v in enumerate(values)
        ]
        key = repr((count, batched, [each and (each.shape, each.dtype) for each in samples], keywords))
        if key not in self._layouts:
            remember(self._layouts, key, self._layout(_like(tensors, samples), keywords, batched, count))
        if (layout := self._layouts.get(key)) is None:
            calls = ([v[at] if n in batched else v for n, v in enumerate(values)] for at in range(count))
            found = [self._operator(*_like(tensors, each), **keywords) for each in calls]
            like, results = found[0], [*map(torch.stack, zip(*(flatten([each]) for each in found)))]
        else:
            for number, (first, *rest) in layout.shapes.items():
                whole = values[number].expand(count, *samples[number].shape)
                values[number] = whole.reshape(count * first, *rest)
            like = self._operator(*_like(tensors, values), **keywords)
            results = [
                each.unflatten(axis, (count, each.shape[axis] // count))
                .movedim(axis, 0)
                .reshape(count, *shape)
                for each, (shape, axis) in zip(flatten([like]), layout.results)
            ]
        if isinstance(like, torch.Tensor):
            return results[0], 0
        return type(like)(results), type(like)([0] * len(results))

    def _layout(
        self, samples: Sequence[Any], keywords: Mapping[str, Any], batched: Sequence[int], count: int
    ) -> _Layout | None:
        signature = self._op.signature
        inputs, attrs = unpack(signature, samples, keywords, lambda _: 1.0)
        declared, values = zip(*members(signature, inputs))
        if count < 1 or not all(isinstance(values[number], View) for number in batched):
            return None

        def planned(shapes: Mapping[int, _Shape], count: int) -> Dataflow:
            grown = {
                n: fresh((count * first, *rest), values[n].dtype) for n, (first, *rest) in shapes.items()
            }
            return Dataflow(self._op, declared, [grown.get(n, each) for n, each in enumerate(values)], attrs)

        for shapes in _candidates(declared, values, batched):
            try:
                sample, one, whole = planned({}, 1), planned(shapes, 1), planned(shapes, max(count, 2))
            except (Error, ValueNeeded):
                continue
            cut = whole.cut(batched[0], 0)
            along = tuple(0 if number in shapes else None for number in range(len(values)))
            is_alike = sample.loops() == one.loops() and sample.numbers() == one.numbers() == whole.numbers()
            if cut is not None and cut.arguments == along and is_alike:
                triples = [*zip(map(_shape, one.results), map(_shape, whole.results), cut.results)]
                if all(b == (*a[:at], max(count, 2) * a[at], *a[at + 1 :]) for a, b, at in triples):
                    return _Layout(shapes, [*zip(map(_shape, sample.results), cut.results)])
        return None


def _candidates(declared: Sequence[Any], values: Sequence[Any], batched: Sequence[int]) -> Iterator[Any]:
    """A new first axis, or else the one that is there. Inputs that share it may have to be repeated."""
    firsts = [each.dims if isinstance(each.dims, str) else each.dims[:1] for each in declared]
    views = {number: each for number, each in enumerate(values) if isinstance(each, View)}
    alike = [n for n in views if firsts[n] and firsts[n] in (firsts[number] for number in batched)]
    rank = max(views[number].ndim for number in (*alike, *batched))
    for numbers in dict.fromkeys([tuple(batched), tuple(sorted({*batched, *alike}))]):
        yield {n: (1, *views[n].shape) for n in numbers}
        yield {n: (*[1] * (1 + rank - views[n].ndim), *views[n].shape) for n in numbers}
        if all(views[n].ndim for n in numbers):
            yield {n: views[n].shape for n in numbers}


def _shape(result: Any) -> _Shape:
    return tuple(result.shape)


def _by_member(value: Any, dim: Any) -> Any:
    return (
        [dim] * len(value) if isinstance(value, list | tuple) and not isinstance(dim, list | tuple) else dim
    )


def _like(tensors: Sequence[Any], values: Sequence[Any]) -> list[Any]:
    """The values, with lists where the tensors have them."""
    rest = iter(values)
    return [[next(rest) for _ in each] if isinstance(each, list | tuple) else next(rest) for each in tensors]
