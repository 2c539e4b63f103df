"""An op of a generated package."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import ModuleType
from typing import TYPE_CHECKING, Any

import numpy as np

from .._critical import allow_interrupt, critical_section
from .._dtypes import NAMES, QUANTIZED
from .._errors import ArgumentError, ArgumentTypeError, Error, TooLargeError
from .._plan.planner import Planner, ValueNeeded
from .._plan.scope import Scope
from .._plan.views import Trimmed, View, constant
from .._tensors import QTensor, Quant, TensorType, checked_quant
from . import inference
from .arrays import host_array
from .attrs import checked_attrs
from .calls import Calls
from .inputs import dtype_name, members, regrouped, typed
from .reference import real_values, spread
from .signature import Signature

if TYPE_CHECKING:
    from .registry import Registry


class Op:
    """Call it as its function: inputs by position, attrs by keyword."""

    scope_type = Scope

    def __init__(
        self, registry: "Registry", module: ModuleType, shortcuts: dict[Any, Callable[..., Any]]
    ) -> None:
        self.registry, self._module = registry, module
        self.signature: Signature = module.SIGNATURE
        self.name = self.signature.name
        self.dtypes = self.signature.dtypes
        self.call = Calls(self, shortcuts).call

    def __call__(self, /, *inputs: Any, out: Any = None, out_quant: Any = None, **attrs: Any) -> Any:
        return self.call(inputs, attrs, out, out_quant)

    def infer(
        self, /, *inputs: Any, out_quant: Any = None, **attrs: Any
    ) -> TensorType | tuple[TensorType, ...]:
        """The types of the results, with nothing computed. Give an input that decides a shape by value."""
        return inference.infer(self, inputs, attrs, out_quant)

    def reference(self, /, *inputs: Any, out_quant: Any = None, **attrs: Any) -> Any:
        """The spec's NumPy formula, in float64 or exactly on integers. Quantised results stay real."""
        with self.named_errors():
            given = [
                (tensor, host_array(tensor.name, value)) for tensor, value in members(self.signature, inputs)
            ]
            _, values = typed(self.signature, "cpu", given, _dtype_of)
        try:
            return self._reference(regrouped(self.signature, [tensor for tensor, _ in given], values), attrs)
        except (ValueError, IndexError):
            # Where the op refuses these arguments too, its message is better than NumPy's.
            if out_quant is not None or not any(isinstance(value, QTensor) for value in values):
                self.infer(*inputs, out_quant=out_quant, **attrs)
            raise

    def _reference(self, inputs: Sequence[Any], attrs: Mapping[str, Any]) -> Any:
        """On arrays of any dtype, since finite differences need float64."""
        with self.named_errors():
            settings = {name: _plain(value) for name, value in checked_attrs(self.signature, attrs).items()}
        arguments = [list(map(real_values, v)) if isinstance(v, list) else real_values(v) for v in inputs]
        with np.errstate(all="ignore"):
            result = self._module.reference(*arguments, **settings)
        is_several = len(self.signature.outputs) > 1 or self.signature.outputs[0].is_list
        results = [np.asarray(each) for each in (result if is_several else [result])]
        if self.signature.kind == "compute" and not self.signature.has_plan:
            results = spread(self.signature, arguments, results)
        return tuple(results) if is_several else results[0]

    def gradient_holds(self, /, **forward_attrs: Any) -> bool:
        """Whether this op is the gradient of its forward op under these attrs of that op."""
        gradient = self.signature.gradient
        if gradient is None or gradient.when is None:
            return gradient is not None
        return bool(
            self._module.gradient_holds(**checked_attrs(self.registry[gradient.of].signature, forward_attrs))
        )

    @critical_section()
    def plan(
        self,
        planner: Planner,
        inputs: Sequence[Any],
        attrs: Mapping[str, Any],
        out_quant: Any = None,
        is_inner: bool = False,
    ) -> Any:
        """Adds the op's rows, and returns its view or a tuple of them.

        Within another op, which may pass it indices, it takes its CPU dtypes on any device that it runs on.
        """
        allow_interrupt()
        signature = self.signature
        device = "cpu" if is_inner and {"cpu", planner.device} <= set(signature.dtypes) else planner.device
        with self.named_errors():
            given = members(signature, inputs)
            given = [(tensor, _as_view(tensor.name, value)) for tensor, value in given]
            types, values = typed(signature, device, given, operator.attrgetter("dtype"))
            views = [constant(value) if isinstance(value, np.ndarray) else value for value in values]
            arguments = regrouped(signature, [tensor for tensor, _ in given], views)
            settings = checked_attrs(signature, attrs)
            wanted = _checked_out_quant(out_quant)
            settings["out_quant"] = wanted or _default_quant(signature, types, arguments)
            outer, planner.registry, planner.package = planner.registry, self.registry, self.registry.package
            try:
                result = self._module.plan(self.scope_type(planner, signature, types), *arguments, **settings)
            except (Error, ValueNeeded):
                raise
            except MemoryError as error:
                raise TooLargeError("its plan needs too much memory for these arguments") from error
            except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
                raise ArgumentError(f"its plan cannot take these arguments: {error}") from error
            finally:
                planner.registry, planner.package = outer, outer.package
            if isinstance(result, list | tuple):
                return tuple(_requantized(planner, view, wanted) for view in result)
            return _requantized(planner, result, wanted)

    @contextmanager
    def named_errors(self) -> Iterator[None]:
        try:
            yield
        except Error as error:
            if not str(error).startswith(f"{self.name}: "):
                error.args = (f"{self.name}: {error}",)
            raise

    def __reduce__(self) -> tuple[Any, ...]:
        return operator.getitem, (self.registry, self.name)

    def __repr__(self) -> str:
        return f"<op {self.name} of {self.registry.package}>"


def _dtype_of(value: Any) -> str:
    return value.dtype if isinstance(value, QTensor) else NAMES[value.dtype]


def _plain(value: Any) -> Any:
    return tuple(map(_plain, value)) if isinstance(value, tuple) else value


def _as_view(name: str, value: Any) -> Any:
    if isinstance(value, QTensor):
        return constant(value.data, value._quant)
    if isinstance(value, np.ndarray | np.generic) and not isinstance(value, float):
        dtype_name(name, np.asarray(value))
        return constant(np.asarray(value))
    if isinstance(value, Trimmed):
        raise ValueNeeded(value.count)
    return value


def _checked_out_quant(out_quant: Any) -> Any:
    if out_quant is None or isinstance(out_quant, Quant):
        return out_quant
    if not isinstance(out_quant, tuple | list) or len(out_quant) != 2:
        raise ArgumentTypeError(f"out_quant is {out_quant!r}, but must be (scale, zero_point)")
    return tuple(out_quant)


def _default_quant(signature: Signature, types: Mapping[str, str], arguments: Sequence[Any]) -> Any:
    rule = signature.out_quant
    if not isinstance(rule, str):
        return rule and rule.get(types.get("T", ""))
    ranked = sorted(zip(signature.inputs, arguments), key=lambda pair: pair[0].name != rule)
    views = (view for tensor, value in ranked for view in (value if tensor.is_list else [value]))
    return next((view.quant for view in views if view is not None and view.quant is not None), None)


def _requantized(planner: Planner, result: Any, wanted: Any) -> Any:
    """A plan that only passes an input on has not looked at `out_quant`."""
    if not isinstance(result, View | Trimmed):
        raise ArgumentTypeError(f"its plan gives {result!r}, which is not a tensor")
    if isinstance(result, Trimmed):
        return Trimmed(_requantized(planner, result.view, wanted), result.axis, result.count)
    if wanted is None or result.dtype not in QUANTIZED or wanted == result.quant:
        return result
    return planner.converted(
        result, result.dtype, checked_quant("out_quant", result.dtype, result.shape, *wanted)
    )
