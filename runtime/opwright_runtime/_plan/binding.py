"""The first half of a generated plan: reading the inputs' axes, and making room for the results."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from .._dtypes import ALL, QUANTIZED, STORAGE, WIDEST, computed_in, is_real
from .._errors import ArgumentError, ArgumentTypeError
from .._ir.signature import Signature, Tensor
from .._ir.sizes import hint, index
from .._ir.views import View, constant, fresh
from .._tensors import Quant, checked_quant
from . import windows
from .bound import Bound, BoundList, TensorAxis
from .helpers.tensors import open_tensor
from .ints import Ints
from .patterns import Patterns, axis_numbers, broadcast, layout_order

if TYPE_CHECKING:
    from .planner import Planner


class Binding:
    def __init__(self, planner: "Planner", signature: Signature, types: Mapping[str, str]) -> None:
        self.planner, self._signature = planner, signature
        self._declared = types  # what each type variable is in this call
        self._loaded: dict[str, list[str]] = {}  # and the dtypes behind it once the plan has run
        self._tensors = {t.name: t for t in (*signature.inputs, *signature.outputs, *signature.tables)}
        self._patterns = Patterns()
        self._bound: dict[str, Bound | BoundList] = {}
        self._orders: dict[str, list[int]] = {}
        self._results: dict[str, View] = {}
        self._temporaries: list[View] = []  # the planner makes room once it knows which are stored
        self._slides: list[windows.Slide] = []
        self._windowed: dict[str, str] = {}  # a window's positions, and the group that it moves over

    def define_axis(self, name: str, value: Any) -> int:
        is_one = isinstance(value, tuple | list) and len(value) == 1
        size: int = self.define_group(name, value if is_one else [value])[0]
        return size

    def define_group(self, name: str, value: Any) -> Ints:
        try:
            sizes = Ints(map(index, value if hasattr(value, "__iter__") else [value]))
        except TypeError:
            raise ArgumentTypeError(f"the axis {name} would be {value!r}, but sizes are integers") from None
        if any(size < 0 for size in sizes):
            raise ArgumentError(f"the axis {name} would be {value}, but sizes cannot be negative")
        self._patterns.define(name, sizes)
        return sizes

    def pick(self, axis: str, name: str, value: Any, axes: Any, label: str) -> Any:
        tensor = self._tensors[name]
        views = value if tensor.is_list else [value]
        places = sorted(axis_numbers(label, axes, views[0].ndim))
        if not self._is_group(tensor, axis) and len(places) != 1:
            raise ArgumentError(f"{label} is {axes}, but must be one axis")
        self._patterns.pick(tensor, axis, views[0].shape, places)
        if tensor.is_list and all(view.ndim == views[0].ndim for view in views):
            self._patterns.define(axis, [sum(view.shape[place] for view in views) for place in places])
        return self._value(tensor, axis)

    def bind(self, name: str, value: Any, layout: str | None = None) -> list[Any]:
        """The sizes of the tensor's axes."""
        tensor = self._tensors[name]
        if tensor in self._signature.tables:
            value = self._table(tensor, value)
        if value is None:
            self._bound[name] = self._absent(tensor)
        elif tensor.is_list:
            self._bound[name] = self._members(tensor, value, layout)
        else:
            self._bound[name] = self._matched(tensor, name, self._seen(tensor, value), layout)
        return [self._value(tensor, axis) for axis in dict.fromkeys(tensor.axes) if isinstance(axis, str)]

    def broadcast(self, /, **inputs: View | None) -> None:
        """Reads the elementwise inputs."""
        shape: tuple[int, ...] | None = ()
        for name, view in inputs.items():
            tensor = self._tensors[name]
            self._bound[name] = (
                self._absent(tensor) if view is None else Bound.elementwise(self._seen(tensor, view))
            )
            shape = shape if view is None or shape is None else broadcast(shape, view.shape)
        if shape is None:
            shapes = (f"{name} {view.shape}" for name, view in inputs.items() if view is not None)
            raise ArgumentError(f"the shapes do not broadcast: {', '.join(shapes)}")
        self._patterns.define("*", shape)

    def window(self, over: str, positions: str, size: str | None, gives: bool, **attrs: Any) -> Ints:
        """The number of windows along each axis."""
        sizes = self._patterns.of(over)
        owner = next((n for n, t in self._tensors.items() if {over, positions} & {*t.axes}), "")
        if not sizes:
            raise ArgumentError(f"{owner} has no spatial axis for the window to move over")
        order = self._orders.get(owner) or next(iter(self._orders.values()), range(len(sizes) + 2))
        ksize = self._patterns.of(size) if size else attrs["ksize"]
        counts = [None] * len(sizes) if gives else self._patterns.of(positions)
        if len(counts) != len(sizes) or (size and len(ksize) != len(sizes)):
            other = f"{size} is {ksize}" if size else f"{positions} is {counts}"
            raise ArgumentError(f"the spatial axes {over} are {sizes}, but {other}; they must be as many")
        steps = {"ksize": ksize, "strides": attrs["strides"], "dilations": attrs["dilations"]}
        columns = [windows.per_axis(name, value, len(sizes), order) for name, value in steps.items()]
        pads = windows.pad_pairs(attrs["pads"], len(sizes))
        self._slides = [
            windows.slide(length, k, stride, dilation, attrs["padding"], pair, attrs["ceil_mode"], count)
            for length, k, stride, dilation, pair, count in zip(sizes, *columns, pads, counts)
        ]
        for axis in () if size else self._slides:
            windows.check_real_cells(axis)
        self._windowed[positions] = over
        self._patterns.share_picks(over, positions)
        self._patterns.define("ksize", columns[0])
        found = Ints(axis.positions for axis in self._slides)
        self._patterns.define_positions(positions, tuple(found))
        return found

    def output(
        self,
        name: str,
        out_quant: Any,
        dtype: str | None = None,
        layout: str | None = None,
        dense: bool = False,
    ) -> None:
        tensor = self._tensors[name]
        dtype = dtype or self._declared.get(tensor.type, tensor.type)
        if dtype not in ALL:
            raise ArgumentTypeError(f"the dtype of {name} would be {dtype!r}")
        quant = self._quant(name, dtype, out_quant)
        if tensor.dims == "elementwise":
            shape = self._patterns.of("*")
            view = self.planner.allocate(shape, dtype, quant, self._followed(shape, True))
            self._results[name], self._bound[name] = view, Bound.elementwise(view)
            return
        shape, places = self._patterns.shape(tensor)
        order = layout_order(layout, len(shape))
        stored = [shape[order.index(axis)] for axis in range(len(shape))]
        followed = None if dense or tensor.is_list else self._followed(shape, False)
        view = self.planner.allocate(stored, dtype, quant, followed and [order[axis] for axis in followed])
        self._results[name] = view
        self._bound[name] = Bound.matched(tensor, view, order, places, self._patterns)

    def cut(self, name: str, sizes: Sequence[int]) -> list[View]:
        """Makes a list output of tensors with these lengths along the picked axis."""
        tensor, whole = self._tensors[name], self._results.pop(name)
        [[place]] = self._patterns.picked(tensor).values()
        if any(size < 0 for size in sizes) or sum(sizes) != whole.shape[place]:
            raise ArgumentError(
                f"the sizes are {list(sizes)}, but must add up to {whole.shape[place]}, "
                f"the length of axis {place}, and none may be negative"
            )
        shapes = [(*whole.shape[:place], size, *whole.shape[place + 1 :]) for size in sizes]
        views = [self.planner.allocate(s, whole.dtype, whole.quant, self._followed(s, False)) for s in shapes]
        self._bound[name] = self._members(tensor, views, None)
        return views

    def temporary(self, name: str, dtype: Sequence[str], *axes: str | int, in_order: bool = False) -> None:
        """`dtype` lists the sources of its type. The axes lie in memory as in a tensor that has them."""
        order = list(range(len(axes))) if in_order else self._like(axes)
        self._bound[name] = self._packed(dtype, axes, [*map(self._patterns.of, axes)], order)

    def _packed(
        self,
        dtype: Sequence[str],
        axes: Sequence[str | int],
        sizes: Sequence[Sequence[int]],
        order: list[int],
    ) -> Bound:
        subscripts = tuple(tuple(TensorAxis(size, 0) for size in group) for group in sizes)
        view = fresh([size for group in sizes for size in group], self._resolved(dtype))
        view.buffer.widens = reals.pop() if len(reals := self._real_dtypes()) == 1 else None
        self._temporaries.append(view)
        return Bound(view, subscripts, (False,) * len(axes), tuple(axes)).packed(view, order)

    def result(self, name: str, shape: Any = None) -> View:
        view = self._results[name]
        return view if shape is None else self.planner.reshaped(view, shape)

    def are_bools(self, sources: Sequence[str]) -> bool:
        """Whether the tensors of these declared types hold truth values."""
        return all(dtype == "bool" for s in sources for dtype in self._loaded.get(s, [s]))

    def _real_dtypes(self) -> set[str]:
        loaded = (dtype for group in self._loaded.values() for dtype in group)
        return set(filter(is_real, (*loaded, *(view.dtype for view in self._results.values()))))

    def _resolved(self, sources: Sequence[str]) -> str:
        """The NumPy dtype that values of these declared types are computed in."""
        dtypes = [
            d for s in sources if s != WIDEST for d in self._loaded.get(s) or [self._declared.get(s, s)]
        ]
        if any(dtype == "real" or is_real(dtype) for dtype in dtypes):
            reals = self._real_dtypes()
            return "float64" if "float64" in reals or not reals else "float32"
        common = np.result_type(*map(computed_in, dtypes))
        return "int64" if common.kind == "f" or (WIDEST in sources and common != "uint64") else common.name

    def _seen(self, tensor: Tensor, view: Any) -> View:
        if not isinstance(view, View):
            raise ArgumentTypeError(f"{tensor.name} must be a tensor, but the plan made it {view!r}")
        self._loaded.setdefault(tensor.type, []).append(view.dtype)
        return view

    def _table(self, tensor: Tensor, value: Any) -> View:
        if isinstance(value, View) and tensor.type == "index" and is_real(value.dtype):
            raise ArgumentTypeError(f"{tensor.name} is {value.dtype}, but compute uses it as an integer")
        if isinstance(value, View):
            return value
        if (dtype := self._resolved([tensor.type])) == "int64" and (view := open_tensor(value, dtype)):
            return view
        try:
            with np.errstate(over="ignore"):
                return constant(np.array(value, dtype))
        except (OverflowError, TypeError, ValueError) as error:
            raise ArgumentError(
                f"the table {tensor.name} cannot be made of these arguments: {error}"
            ) from None

    def _absent(self, tensor: Tensor) -> Bound:
        for dim in () if isinstance(tensor.dims, str) else tensor.dims:
            for axis in dim.factors:
                if isinstance(axis, str) and axis not in self._patterns.sizes:
                    self._patterns.define(axis, () if dim.group else (1,))
        variable = {"wide": "T", "index": "int64"}.get(tensor.type, tensor.type)
        dtype = self._declared.get(variable) or self._signature.types.get(variable, [variable])[0]
        self._loaded.setdefault(tensor.type, [] if variable in self._declared else [dtype])
        view = constant(np.array(tensor.fill).astype("float32" if dtype in QUANTIZED else STORAGE[dtype]))
        count = 1 if tensor.dims == "elementwise" else len(tensor.axes)
        return Bound(view, ((),) * count, (True,) * count)

    def _matched(self, tensor: Tensor, name: str, view: View, layout: str | None) -> Bound:
        if tensor.dims == () and view.size == 1:
            return Bound(view, (), ())
        order = layout_order(layout, view.ndim)
        if layout is not None:
            self._orders[name] = order
        places = self._patterns.match(tensor, tuple(view.shape[axis] for axis in order), view.shape)
        return Bound.matched(tensor, view, order, places, self._patterns)

    def _members(self, tensor: Tensor, views: Sequence[View], layout: str | None) -> BoundList:
        picks = self._patterns.picked(tensor)
        if len(picks) != 1 or len(next(iter(picks.values()))) != 1:
            raise ArgumentError(f"the plan must pick one axis of the list {tensor.name}")
        [(axis, [place])] = picks.items()
        rest = [(view.ndim, view.shape[:place], view.shape[place + 1 :]) for view in views]
        if any(others != rest[0] for others in rest):
            shapes = ", ".join(str(view.shape) for view in views)
            raise ArgumentError(f"{tensor.name} have shapes {shapes}, but may differ only along axis {place}")
        total, members = self._patterns.of(axis), []
        for view in views:
            self._patterns.define(str(axis), [view.shape[place]])
            members.append(self._matched(tensor, tensor.name, self._seen(tensor, view), layout))
        self._patterns.define(str(axis), total)
        return BoundList(tuple(members), tensor.axes.index(axis))

    def _quant(self, name: str, dtype: str, out_quant: Any) -> Quant | None:
        if dtype not in QUANTIZED:
            return None
        if out_quant is None:
            raise ArgumentError(f"{name} is {dtype}, so the call needs out_quant=(scale, zero_point)")
        if isinstance(out_quant, Quant) and out_quant.axis is not None:
            return out_quant  # an input's own, which only a plain copy can keep
        return checked_quant("out_quant", dtype, (), *out_quant)

    def _followed(self, shape: Sequence[int], is_elementwise: bool) -> list[int] | None:
        """Where layouts are free, a result lies in memory as the first input of its rank does."""
        for name, bound in self._bound.items() if self.planner.free_layout else ():
            view = (bound.members[0] if isinstance(bound, BoundList) else bound).view
            is_whole = view.shape == tuple(shape) if is_elementwise else view.ndim == len(shape)
            if is_whole and view.buffer.constant is None and all(view.strides):
                return list(view.transposed(self._orders.get(name, range(view.ndim))).order)
        return None

    def _like(self, axes: Sequence[str | int]) -> list[int]:
        for bound in self._bound.values():
            if isinstance(bound, Bound):
                names = [a if a in bound.axes else self._windowed.get(str(a), a) for a in axes]
                if all(name in bound.axes for name in names):
                    groups = [bound.subscripts[bound.axes.index(name)] for name in names]
                    least = [
                        min((abs(hint(s.stride)) for s in g if s.extent > 1), default=math.inf)
                        for g in groups
                    ]
                    return sorted(range(len(axes)), key=lambda number: -least[number])
        return list(range(len(axes)))

    def _is_group(self, tensor: Tensor, axis: str) -> bool:
        return not isinstance(tensor.dims, str) and any(d.group and axis in d.factors for d in tensor.dims)

    def _value(self, tensor: Tensor, axis: str) -> Any:
        sizes = self._patterns.of(axis)
        return Ints(sizes) if self._is_group(tensor, axis) else sizes[0]
