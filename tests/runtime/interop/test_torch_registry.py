"""PyTorch's own checks of an operator, for each op that takes floats, on the shapes of its first example."""

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._gradients.pullback import flatten
from opwright_runtime._testing.forms import example_form
from opwright_runtime._testing.values import filled

torch = pytest.importorskip("torch", reason="needs PyTorch")

DOMAINS = {"Acosh": (1.2, 3), "Atanh": (-0.8, 0.8)}
# The data decides the sizes of the first two's results, and the last pads a group of axes.
NO_GRADIENT = {"Unique", "UniqueAll", "Conv2dFilterGrad"}
SHAPED_BY_FLOATS = {"Range"}  # a fake tensor has no values


def _tensor(value, name, rng):
    if isinstance(value, list):
        return [_tensor(member, name, rng) for member in value]
    if value is None or value.dtype.kind != "f":
        return value if value is None else torch.tensor(value)
    low, high = DOMAINS.get(name, (0.2, 0.9))
    return torch.tensor(rng.uniform(low, high, value.shape).astype(value.dtype), requires_grad=True)


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name, op in ow.registry.items() if "float64" in op.dtypes["cpu"]])
def test_opcheck_and_gradcheck(name):
    signature, rng = ow.registry[name].signature, np.random.default_rng(0)
    function = getattr(ow.torch, signature.function)
    form = example_form(signature, signature.examples[0])
    inputs = [_tensor(value, name, rng) for value in filled(signature, form, "float64", rng)]
    members = [m for value in inputs for m in (value if isinstance(value, list) else [value])]
    floats = [each for each in members if each is not None and each.requires_grad]

    def call(*tensors):
        rest = iter(tensors)

        def given(value, tensor):
            if isinstance(value, list):
                return [given(member, tensor) for member in value]
            if value is not None and value.requires_grad:
                return next(rest)
            return value.tolist() if value is not None and tensor.type == "index" else value

        arguments = map(given, inputs, signature.inputs)
        return function(*arguments, **form.attrs)

    # The operator's arguments are those that the function hands to the dispatcher.
    operator, seen = getattr(torch.ops.opwright, signature.function).default, []

    class Watch(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, function, types, args=(), kwargs=None):
            seen.extend([(args, kwargs)] if function is operator else [])
            return function(*args, **kwargs or {})

    with Watch():
        results = flatten([call(*floats)])
    [(args, kwargs)] = seen
    checks = ["test_schema", "test_autograd_registration", "test_faketensor"]
    torch.library.opcheck(operator, args, kwargs, test_utils=checks[: 2 if name in SHAPED_BY_FLOATS else 3])
    if any(each.requires_grad for each in results) and name not in NO_GRADIENT and not signature.gradient:
        assert torch.autograd.gradcheck(call, floats, fast_mode=True)
