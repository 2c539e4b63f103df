"""Compiles ahead the kernels that ordinary calls of ops need, by making the tests' calls."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from .._calls.op import Op
from .._compiler import compiler
from .._dtypes import QUANTIZED
from .._errors import Error, ExecutionError
from .._host import target
from .._ir.kernel import Kernel
from .calls import ANY_QUANT, SampleCall
from .cases import Cases
from .values import leaves, mapped, stored, with_stored

_USUAL = ("ordinary", "example", "another", "length", "large", "no ")


class _Postponed(Exception):
    """The call waits until its kernels have been compiled, along with those of all the others."""


class _WarmUpCall(NamedTuple):
    op: Op
    call: SampleCall
    runs: bool  # or else it is only planned

    def missing_kernels(self) -> list[Kernel]:
        missing: list[Kernel] = []

        def postpone(kernels: list[Kernel]) -> None:
            missing.extend(compiler.missing(kernels))
            if missing or not self.runs:
                raise _Postponed

        try:
            with compiler.watched(postpone):
                self.op(*self.call.inputs, out_quant=self.call.out_quant, **self.call.attrs)
        except ExecutionError:
            raise
        except (_Postponed, Error):
            pass
        return missing


def warm_ops(ops: Iterable[Op], dtypes: Collection[str] = ()) -> None:
    """For these dtypes, or for all. A call that packs constants takes two rounds, one for the packing."""
    trials: Iterable[_WarmUpCall] = (trial for op in ops for trial in _warm_up_calls(op, dtypes))
    while waiting := [(trial, missing) for trial in trials if (missing := trial.missing_kernels())]:
        compiler.prepare(kernel for _, missing in waiting for kernel in missing)
        trials = [trial for trial, _ in waiting if trial.runs]


def _warm_up_calls(op: Op, dtypes: Collection[str]) -> Iterator[_WarmUpCall]:
    cases = Cases(op, 0)
    for dtype in op.dtypes.get("cpu", ()):
        for case in cases.of(dtype) if not dtypes or dtype in dtypes else ():
            if case.data != "wide" and (case.label.startswith(_USUAL) or "broadcast" in case.label):
                kinds = {dtype, *(str(value) for value in case.call.attrs.values())}
                for out_quant in (None, ANY_QUANT) if kinds & set(QUANTIZED) else (None,):
                    call = case.call._replace(out_quant=out_quant)
                    yield _WarmUpCall(op, call, runs=True)
                    yield _WarmUpCall(op, _beyond_caches(call), runs=False)


def _beyond_caches(call: SampleCall) -> SampleCall:
    """With a far longer first axis, since a result that outgrows the caches is stored by another kernel."""
    largest = max(map(stored, leaves(call.inputs)), key=np.size, default=np.zeros(()))
    times = target.L3_BYTES // max(largest.nbytes, 1) + 1

    def longer(tensor: Any) -> Any:
        data = stored(tensor)
        if not data.ndim or (data.ndim, data.shape[:1]) != (largest.ndim, largest.shape[:1]):
            return tensor
        # Never touched, so it takes no memory.
        return with_stored(tensor, np.zeros((len(data) * times, *data.shape[1:]), data.dtype))

    return call._replace(inputs=mapped(longer, call.inputs))
