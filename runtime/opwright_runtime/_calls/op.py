"""An op of a generated package."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import ModuleType
from typing import TYPE_CHECKING, Any

import numpy as np

from .._critical import allow_interrupt, critical_section
from .._dtypes import HALVES, QUANTIZED
from .._errors import ArgumentError, ArgumentTypeError, Error, TooLargeError, internal_error, raising_module
from .._ir import open_numbers
from .._ir.signature import Signature
from .._ir.views import Trimmed, View, constant
from .._pickles import pickled_as
from .._plan import ints
from .._plan.helpers.tensors import open_tensor
from .._plan.planner import Planner, ValueNeeded
from .._plan.scope import Scope
from .._plan.updates import NotInPlace
from .._tensors import QTensor, TensorType, checked_quant
from . import inference
from .arrays import host_array, host_dtype
from .attrs import checked_attrs, checked_out_quant, plain_value
from .calls import Calls
from .inputs import dtype_name, members, regrouped, typed, variable_of
from .numbers import as_half_number, counted_dtype
from .reference import real_values, spread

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
        self.calls = Calls(self, shortcuts)
        self.call = self.calls.call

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
            _, values = typed(self.signature, None, given, host_dtype)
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
            settings = {
                name: plain_value(value) for name, value in checked_attrs(self.signature, attrs).items()
            }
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
        """Adds the op's launches, and returns its view or a tuple of them.

        Within another op, which may pass it indices, it takes all its dtypes on any device that it runs on.
        """
        allow_interrupt()
        signature = self.signature
        device: str | None = planner.device.name
        if planner.only_infers or is_inner and device != "cpu" and device in signature.dtypes:
            device = None
        with self.named_errors():
            given = members(signature, inputs)
            given = [(tensor, _as_view(tensor.name, value)) for tensor, value in given]
            types, values = typed(signature, device, given, counted_dtype)
            views = [_number_view(v, types.get(variable_of(t))) for (t, _), v in zip(given, values)]
            arguments = regrouped(signature, [tensor for tensor, _ in given], views)
            settings = checked_attrs(signature, attrs)
            wanted = checked_out_quant(out_quant)
            settings["out_quant"] = wanted or _default_quant(signature, types, arguments)
            outer, planner.registry = planner.registry, self.registry
            try:
                scope = self.scope_type(planner, signature, types)
                result = self._module.plan(scope, *arguments, **settings)
                scope.finish()
            except (Error, NotInPlace, ValueNeeded):
                raise
            except MemoryError as error:
                raise TooLargeError("its plan needs too much memory for these arguments") from error
            except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
                raise self._blamed(error) from error
            finally:
                planner.registry = outer
            if isinstance(result, list | tuple):
                return tuple(_as_wanted(planner, view, wanted, is_inner) for view in result)
            return _as_wanted(planner, result, wanted, is_inner)

    def _blamed(self, error: Exception) -> Exception:
        """A spec's own code may refuse by failing, as `x.shape[2]` does. Ours checks what it is given."""
        if raising_module(error) in (self._module.__name__, ints.__name__, open_numbers.__name__):
            return ArgumentError(f"its plan cannot take these arguments: {error}")
        return internal_error(self.name, error)

    @contextmanager
    def named_errors(self) -> Iterator[None]:
        try:
            yield
        except Error as error:
            if not str(error).startswith(f"{self.name}: "):
                error.args = (f"{self.name}: {error}",)
            raise

    def __reduce__(self) -> tuple[Any, ...]:
        return pickled_as("op", self.registry.package, self.name)

    def __repr__(self) -> str:
        return f"<op {self.name} of {self.registry.package}>"


def _number_view(value: Any, dtype: str | None) -> Any:
    if not isinstance(value, np.ndarray):
        return value
    view = constant(value)
    return as_half_number(view, dtype) if dtype in HALVES and view.dtype == "float32" else view


def _as_view(name: str, value: Any) -> Any:
    if isinstance(value, QTensor):
        return constant(value.data, value._quant)
    if isinstance(value, np.ndarray | np.generic) and not isinstance(value, float):
        dtype_name(name, np.asarray(value))
        return constant(np.asarray(value))
    if isinstance(value, Trimmed):
        raise ValueNeeded(value.count)
    return open_tensor(value, "int64") or value


def _default_quant(signature: Signature, types: Mapping[str, str], arguments: Sequence[Any]) -> Any:
    rule = signature.out_quant
    if not isinstance(rule, str):
        return rule and rule.get(types.get("T", ""))
    ranked = sorted(zip(signature.inputs, arguments), key=lambda pair: pair[0].name != rule)
    views = (view for tensor, value in ranked for view in (value if tensor.is_list else [value]))
    return next((view.quant for view in views if view is not None and view.quant is not None), None)


def _as_wanted(planner: Planner, result: Any, wanted: Any, is_inner: bool) -> Any:
    """A plan that only passes an input on has not looked at `out_quant`, nor rounded a number to 16 bits."""
    if not isinstance(result, View | Trimmed):
        raise ArgumentTypeError(f"its plan gives {result!r}, which is not a tensor")
    if isinstance(result, Trimmed):
        return Trimmed(_as_wanted(planner, result.view, wanted, is_inner), result.axis, result.count)
    if not is_inner and counted_dtype(result) != result.dtype:
        return planner.converted(result, counted_dtype(result))
    if wanted is None or result.dtype not in QUANTIZED or wanted == result.quant:
        return result
    return planner.converted(
        result, result.dtype, checked_quant("out_quant", result.dtype, result.shape, *wanted)
    )
