"""Finds the kernels of calls without running them, and compiles them."""

import re
from contextlib import contextmanager
from functools import cache
from unittest import mock

import opwright as ow
from opwright_runtime._cuda.compiler import cubins as kernels
from opwright_runtime._cuda.frames.launch import A100
from opwright_runtime._cuda.frames.trees import slots
from opwright_runtime._cuda.run.program import CardProgram
from opwright_runtime._dtypes import itemsize
from opwright_runtime._plan.planner import Planner
from opwright_runtime._plan.scope import Scope
from opwright_runtime._testing.cases import Cases
from tests.support import cuda
from tests.support.cuda_cases import as_if_large

AMPERE, HOPPER = (8, 0), (9, 0)


def recipes(op, inputs, attrs, target=A100):
    with cuda.recorded(target) as launches, mock.patch.object(CardProgram, "run"):
        cuda.Simulator.run(op, *inputs, **attrs)
    return list(map(kernels.recipe_of, launches))


def case_recipes(case, dtype, tiling=None):
    with as_if_large(tiling):
        return recipes(ow.registry[case.op], case.arguments(dtype), case.attrs)


@contextmanager
def each_stage_alone():
    """No stage is fused into another, and those that only pay in large calls run too."""
    with (
        mock.patch.object(Planner, "_makes_chains", return_value=False),
        mock.patch.object(Scope, "is_many", return_value=True),
    ):
        yield


def cell_recipes(op, dtype):
    found = []
    for case in Cases(op, 0).of(dtype):
        if not cuda.is_for_gpu(case, most_elements=1 << 20):
            continue
        if not case.required and isinstance(case.call.types(op), ow.Error):
            continue  # the harness also tries what an op refuses
        try:
            found += recipes(op, case.call.inputs, case.call.attrs)
        except ow.Error as error:
            # Under some attrs an op calls one that only the CPU has, as Argmax calls TopK.
            if not re.match(rf"{op.name}: \w+: it has no cuda kernel", str(error)):
                raise
    return found


@cache
def compiled(recipe):
    """The PTX. Warpgroup products exist only in sm_90."""
    from opwright_runtime._cuda.compiler import build

    capabilities = [HOPPER] if "'wgmma'" in repr(recipe.forms[0]) else [AMPERE, HOPPER]
    text = build.ptx(recipe, capabilities[0])
    assert all(build.cubin(text, capability).startswith(b"\x7fELF") for capability in capabilities)
    words = [slot.dtype for form in recipe.forms for slot in slots(form)]
    declared = re.findall(r"\.param \.[a-z](\d+) \w+_param_", text[text.index(".entry") :].partition("{")[0])
    assert [int(bits) // 8 for bits in declared] == list(map(itemsize, words))
    kinds = {form.children[0] for form in recipe.forms[1:] if hasattr(form, "children")}
    if "float64" not in kinds.union(words):
        assert not re.search(r"\.f64\s", text), f"{recipe.kernel} computes in float64"
        assert ".local" not in text
    return text
