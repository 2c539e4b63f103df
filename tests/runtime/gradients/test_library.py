"""The gradients of Opwright's own ops, on the shapes and attrs of their examples."""

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._gradients.derived import derived_backward
from opwright_runtime._testing.forms import example_form
from opwright_runtime._testing.values import filled
from tests.support.gradients import assert_gradients_match_differences, members

# One for each way to a gradient: linked with a sum, linked with a shape, derived, by calls, and by copies.
QUICK = ["PRelu", "AvgPool", "Softmax", "Eltwise", "Transpose", "Concat", "Pad", "Reshape", "Broadcast"]
COPIES = ["Split", "Stack", "StridedSlice", "Reverse", "Tile", "DepthToSpace", "PadV3", "Squeeze", "Identity"]
DOMAINS = {
    "Acosh": (1.2, 3),
    **dict.fromkeys(["Acos", "Asin", "AsinGrad", "Atanh"], (-0.8, 0.8)),
    **dict.fromkeys(["BinaryCrossEntropy", "BinaryCrossEntropyGrad"], (0.1, 0.9)),
}


def _is_differentiable(op):
    linked = any(g and g.of == op.name for g in (other.signature.gradient for other in ow.registry.values()))
    # A gradient op's own link leaves out the inputs that it takes only for their shapes or winners.
    return ((linked and not op.signature.gradient) or derived_backward(op)) and "float64" in op.dtypes["cpu"]


SLOW = sorted({*COPIES, *(name for name, op in ow.registry.items() if _is_differentiable(op))} - {*QUICK})


@pytest.mark.parametrize("name", [*QUICK, *(pytest.param(name, marks=pytest.mark.slow) for name in SLOW)])
def test_gradients_match_finite_differences(name):
    op, rng = ow.registry[name], np.random.default_rng(0)
    for example in op.signature.examples:
        form = example_form(op.signature, example)
        inputs = filled(op.signature, form, "float64", rng)
        floats = [value for value in members(inputs) if value is not None and value.dtype.kind == "f"]
        if form.size == 0:
            continue
        for value in floats:  # within the op's domain, and with no ties
            value[...] = rng.uniform(*DOMAINS.get(name, (0.2, 2)), value.shape)
        assert_gradients_match_differences(op, *inputs, **form.attrs)
