"""Every op, planned with its sizes open, against its exact plan at other sizes."""

import itertools
import math

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._calls.inputs import members, regrouped
from opwright_runtime._calls.prepared import ArgumentsRead, Prepared
from opwright_runtime._cpu.run.open_words import Binding
from opwright_runtime._dtypes import STORAGE
from opwright_runtime._ir.open_axes import OpenAxis, planned
from opwright_runtime._ir.sizes import sameness
from opwright_runtime._ir.views import constant, fresh
from opwright_runtime._plan.device import cpu
from opwright_runtime._testing.cases import Cases

QUICK = {"add", "softmax", "matmul", "concat", "transpose", "pad", "gather", "reduce", "layer_norm", "tile"}
CASES, MOST_ELEMENTS = 8, 1 << 17


def open_plan(op, given, attrs, taken):
    """Axes of one size start as one axis, so that shapes which must agree do."""
    sizes = sorted({size for number in taken for size in given[number][1].shape})

    def plan(open_sizes):
        views = [
            (tensor, fresh([open_sizes[sizes.index(size)] for size in value.shape], value.dtype.name))
            if number in taken
            else (tensor, constant(value) if isinstance(value, np.ndarray) else value)
            for number, (tensor, value) in enumerate(given)
        ]
        prepared = Prepared(op, cpu(), views, taken, attrs)
        # A model fills tensors of open sizes itself. Here they are further arguments.
        of_sizes = {v.buffer: v.dtype for each in prepared.launches for v in each.reads if v.buffer.sizes}
        inputs, outputs = (
            [*(v.buffer for v in prepared.views), *of_sizes],
            [v.buffer for v in prepared.results],
        )
        return (
            prepared,
            cpu().link(cpu().fold(prepared.launches, inputs + outputs), inputs, outputs),
            of_sizes,
        )

    return sizes, *planned([OpenAxis(size, size) for size in sizes], plan)


def other_sizes(sizes):
    """Each axis at the ends of its range and beside its own size, and then all of them at once."""
    ends = [(2, 16, n + 1, n - 1) if n <= 16 else (17, 256, n + 1, n - 1) for n in sizes]
    yield tuple(sizes)
    for place, options in enumerate(ends):
        yield from ((*sizes[:place], size, *sizes[place + 1 :]) for size in options)
    yield from zip(*ends)


def outcome(function):
    try:
        results = function()
    except ow.Error:
        return None
    return results if isinstance(results, tuple | list) else [results]


def check(op, call):
    """Returns how many other sizes the plan served."""
    given = members(op.signature, call.inputs)
    taken = [n for n, (_, value) in enumerate(given) if isinstance(value, np.ndarray)]
    while True:
        try:
            sizes, (prepared, program, of_sizes), region = open_plan(op, given, call.attrs, taken)
            break
        except ArgumentsRead as read:
            taken = [number for number in taken if number not in read.numbers]
    if not region.is_open:
        return 0
    words = program.open_words.sizes
    served = 0
    for axes in set(other_sizes(sizes)):
        shapes = {n: [axes[sizes.index(size)] for size in given[n][1].shape] for n in taken}
        if (values := region.evaluator(words)(*axes)) is None or max(
            map(math.prod, shapes.values())
        ) > MOST_ELEMENTS:
            continue
        arrays = [np.resize(value, shapes[n]) if n in taken else value for n, (_, value) in enumerate(given)]
        results = [
            np.empty(region.evaluator(sameness(*v.shape))(*axes), STORAGE[v.dtype]) for v in prepared.results
        ]
        for result, view in zip(results, prepared.results):
            result.flat = region.evaluator(sameness(*view.buffer.sizes or [0]))(*axes)
        filled = [
            np.array(region.evaluator(sameness(*each.sizes))(*axes), dtype)
            for each, dtype in of_sizes.items()
        ]
        arguments = Binding(axes, values), *(arrays[number] for number in taken), *filled, *results
        inputs = regrouped(op.signature, [tensor for tensor, _ in given], arrays)
        expected = outcome(lambda inputs=inputs: op(*inputs, **call.attrs))
        bound = outcome(lambda arguments=arguments, results=results: program.run_at(*arguments) or results)
        note = f"{call.attrs}, planned at {sizes} and run at {axes}"
        assert (bound is None) == (expected is None), note
        for number, axis in reversed(prepared.trims if bound else ()):
            bound[number] = bound[number].take(range(bound.pop().item()), axis)
        for result, wanted in zip(bound or (), expected or (), strict=True):
            wanted = getattr(wanted, "data", wanted) if isinstance(wanted, ow.QTensor) else wanted
            scale = np.abs(wanted[np.isfinite(wanted)]).max(initial=0) if wanted.dtype.kind == "f" else 0
            rounding = 2e-3 if wanted.dtype == np.float16 else 1e-4
            np.testing.assert_allclose(result, wanted, 0, rounding * scale, err_msg=note, strict=True)
        served += axes != tuple(sizes)
    return served


@pytest.mark.parametrize(
    "name", [name if name in QUICK else pytest.param(name, marks=pytest.mark.slow) for name in ow.registry]
)
def test_a_bound_plan_gives_what_an_exact_one_does(name):
    op = ow.registry[name]
    dtype = "float32" if "float32" in op.dtypes["cpu"] else op.dtypes["cpu"][0]
    cases = (case for case in Cases(op, 0).of(dtype) if case.data != "wide" and "values" not in case.label)
    calls = (case.call for case in cases if outcome(lambda c=case.call: op(*c.inputs, **c.attrs)) is not None)
    plain = (call for call in calls if not any(isinstance(each, ow.QTensor) for each in call.inputs))
    served = sum(check(op, call) for call in itertools.islice(plain, CASES))
    assert served or name not in QUICK
