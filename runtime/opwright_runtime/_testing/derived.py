"""Checks the gradient that the generator derived from an op's equations."""

import math

import numpy as np

from .._calls.op import Op
from .._dtypes import FLOATS, Array, kind_of
from .._errors import Error, ExecutionError, UnsupportedError
from .._gradients.links import links_for
from .._gradients.pullback import WANTED, pullback
from .calls import SampleCall
from .cases import Case
from .differences import Loss
from .findings import Finding, arguments
from .values import leaves, random_tensor

_MOST_RESULTS = 50_000  # elements


def derived_findings(op: Op, case: Case) -> list[Finding] | None:
    """None for a case that does not apply: the op refuses it, or has no derived gradient for it."""
    signature, call = op.signature, case.call
    if (results := _forward(op, call)) is None:
        return None
    floats = [n for n, value in enumerate(call.inputs) if value is not None and str(value.dtype) in FLOATS]
    if not floats or signature.stops_gradient or _is_linked(op, call, results, floats):
        return None
    rng = np.random.default_rng(0)
    seeds = [random_tensor(result.shape, result.dtype.name, rng) for result in results]
    try:
        gradients = pullback(op)(*call.inputs, *results, *seeds, **call.attrs, **{WANTED: floats})
    except UnsupportedError:
        return None
    except Exception as error:
        shown = tuple(arguments(signature, call, None, ()))
        return [Finding(case.label, f"it raises {type(error).__name__}: {error}", shown)]
    upstream = [seed if kind_of(seed.dtype) == "f" else None for seed in seeds]
    loss, findings = Loss(op, call, upstream, case.data == "wide"), []
    for number, gradient in zip(floats, gradients):
        if miss := loss.gradient_miss(number, gradient):
            text = f"grad({signature.inputs[number].name}){list(miss.at or ()) or ''} {miss.text}"
            shown = tuple(arguments(signature, call, miss.at, gradient.shape))
            findings.append(Finding(case.label, text, shown))
    return findings


def _forward(op: Op, call: SampleCall) -> list[Array] | None:
    """The results, if the op and its reference take the call and some are floats."""
    types = call.types(op)
    if isinstance(types, Error) or not any(each.dtype in FLOATS for each in types):
        return None
    if sum(math.prod(size or 1 for size in each.shape) for each in types) > _MOST_RESULTS:
        return None
    try:
        call.reference(op)
    except Exception:  # the forward cases report it
        return None
    try:
        return list(leaves(op(*call.inputs, **call.attrs)))
    except ExecutionError:
        raise
    except Error:
        return None


def _is_linked(op: Op, call: SampleCall, results: list[Array], floats: list[int]) -> bool:
    """A linked op serves in its place, and has tests of its own."""
    signature = op.signature
    tensors = zip((*signature.inputs, *signature.outputs), (*call.inputs, *results))
    dtypes = {tensor.name: str(value.dtype) for tensor, value in tensors if value is not None}
    return bool(links_for(op, call.attrs, dtypes, [signature.inputs[n].name for n in floats], "cpu"))
