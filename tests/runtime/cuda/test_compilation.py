"""The first tier: kernels compile to cubins for sm_80 and sm_90, with the intended instructions."""

import importlib
import re
from unittest import mock

import pytest

import opwright as ow
from opwright_runtime._cuda.compiler import cubins as kernels
from tests.support import cuda
from tests.support.cuda_cases import NESTS, PRODUCTS, TILINGS, dtype_for
from tests.support.cuda_compiling import (
    AMPERE,
    HOPPER,
    case_recipes,
    cell_recipes,
    compiled,
    each_stage_alone,
)

pytestmark = pytest.mark.usefixtures("extra")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "dtype"), cuda.CELLS)
def test_each_kernel_of_a_cell(name, dtype):
    """In each variant; but bfloat16 differs from float16 only in its conversions."""
    op = ow.registry[name]
    found, nests = cell_recipes(op, dtype), set()
    if op.signature.kind == "compute":
        module = importlib.import_module(f"opwright._cuda.{op.signature.function}")
        nests = {factory for factory in vars(module) if factory.endswith("_nest")}
    if missing := nests - {recipe.kernel.factory for recipe in found}:
        with each_stage_alone():
            found += [recipe for recipe in cell_recipes(op, dtype) if recipe.kernel.factory in missing]
    assert nests <= {recipe.kernel.factory for recipe in found}
    for recipe in {each.kernel[:2] if dtype == "bfloat16" else each.kernel: each for each in found}.values():
        compiled(recipe)


@pytest.mark.parametrize("dtype", ["float16", pytest.param("float32", marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", NESTS)
def test_nest(name, dtype):
    assert all(".entry" in compiled(recipe) for recipe in case_recipes(NESTS[name], dtype))


@pytest.mark.parametrize("tiling", TILINGS)
@pytest.mark.parametrize("name", ["row-major", pytest.param("convolution", marks=pytest.mark.slow)])
def test_product(name, tiling):
    tiling = TILINGS[tiling]
    text = compiled(case_recipes(PRODUCTS[name], dtype_for(tiling), tiling)[-1])
    instruction = {"fma": "fma.rn.f32", "mma": "mma.sync.aligned.m16n8k16", "wgmma": "wgmma.mma_async"}
    assert instruction[tiling.engine] in text and "cp.async" in text


@pytest.mark.parametrize("dtype", ["float16", "float32"])
def test_a_map_moves_128_bits_at_a_time(dtype):
    [recipe] = case_recipes(NESTS["map of whole vectors"], dtype)
    assert set(re.findall(r"(?:ld|st)\.global\S*", compiled(recipe))) == {
        "ld.global.nc.v4.b32",
        "st.global.v4.b32",
    }


def test_a_row_is_read_once_and_reduced_by_shuffles():
    [recipe] = case_recipes(NESTS["short rows"], "float16")
    text = compiled(recipe)
    assert text.count("ld.global") == 1 and "shfl.sync.bfly" in text and ".shared" not in text


def test_machine_code_is_cached_on_disk(tmp_path, monkeypatch):
    from opwright_runtime._cuda.compiler import build

    monkeypatch.setenv("OPWRIGHT_CACHE_DIR", str(tmp_path))
    [recipe] = case_recipes(NESTS["map per channel"], "float32")
    code = kernels.machine_code(recipe, AMPERE)
    monkeypatch.setattr(build, "ptx", mock.Mock(side_effect=RuntimeError("no libNVVM")))
    assert kernels.machine_code(recipe, AMPERE) == code
    with pytest.raises(ow.Error, match="could not be compiled .no libNVVM"):
        kernels.machine_code(recipe, HOPPER)
