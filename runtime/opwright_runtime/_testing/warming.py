"""Compiles ahead the kernels that ordinary calls of ops need, by making the tests' calls."""

import contextlib
import functools
from collections.abc import Callable, Collection, Iterable, Iterator

import numpy as np

from .._dtypes import QUANTIZED
from .._errors import Error, ExecutionError
from .._native import compiler, target
from .._ops.op import Op
from .._plan.rows import Kernel
from .calls import ANY_QUANT, Call
from .cases import Cases
from .values import mapped, stored, with_stored

_USUAL = ("ordinary", "example", "another", "length", "large", "no ")


class _Postponed(Exception):
    """The call waits until its kernels have been compiled, along with those of all the others."""


def warm_ops(ops: Iterable[Op], dtypes: Collection[str] = ()) -> None:
    """For these dtypes, or for all. A call that packs constants takes two rounds, one for the packing."""
    calls = [call for op in ops for call in _calls(op, dtypes)]
    wanted: list[Kernel] = []

    def postpone(kernels: list[Kernel]) -> None:
        if missing := compiler.missing(kernels):
            wanted.extend(missing)
            raise _Postponed

    while calls:
        waiting = []
        with compiler.watched(postpone):
            for call in calls:
                try:
                    call()
                except _Postponed:
                    waiting.append(call)
        compiler.prepare(wanted)
        calls = waiting


def _calls(op: Op, dtypes: Collection[str]) -> Iterator[Callable[[], object]]:
    cases = Cases(op, 0)
    for dtype in op.dtypes.get("cpu", ()):
        if not dtypes or dtype in dtypes:
            usual = [c.call for c in cases.of(dtype) if c.label.startswith(_USUAL) or "broadcast" in c.label]
            yield from (functools.partial(_try, op, call) for call in usual)
            if op.signature.is_elementwise and usual:
                yield functools.partial(_beyond_caches, op, usual[0])


def _beyond_caches(op: Op, call: Call) -> None:
    """A result that outgrows the caches is stored by another kernel."""

    def huge(tensor: object) -> object:
        data = stored(tensor)
        return (
            with_stored(tensor, np.zeros(target.L3_BYTES // data.itemsize, data.dtype))
            if data.ndim
            else tensor
        )

    _try(op, call._replace(inputs=mapped(huge, call.inputs)))


def _try(op: Op, call: Call) -> None:
    types = call._replace(out_quant=ANY_QUANT).types(op)
    if isinstance(types, Error):
        return
    for out_quant in (None, ANY_QUANT) if any(each.dtype in QUANTIZED for each in types) else (None,):
        with _refusals_ignored():
            op(*call.inputs, out_quant=out_quant, **call.attrs)


@contextlib.contextmanager
def _refusals_ignored() -> Iterator[None]:
    try:
        yield
    except ExecutionError:
        raise
    except Error:
        pass
