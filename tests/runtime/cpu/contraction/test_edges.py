"""Sizes around the edge of every tile, on this processor and on others."""

import platform

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._cpu.schedules.contraction import tile_choices
from tests.support import contractions
from tests.support.contractions import NHWC, check, convolve, kernels, planned, tensor
from tests.support.processes import run_python


def slow(*values):
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]


@pytest.mark.parametrize(
    "dtype", ["float32", "qint8", *slow("float16", "bfloat16", "float64", "quint8", "int32", "uint64")]
)
def test_matrices(dtype):
    contractions.ragged_matrices(dtype)


@pytest.mark.parametrize("dtype", ["float32", "quint8", *slow("float16", "float64", "qint8")])
def test_convolutions(dtype):
    contractions.ragged_convolutions(dtype)


@pytest.mark.parametrize(
    ("dtype", "w_zero"), [("float32", 0), ("qint8", 0), ("quint8", -127), ("quint8", -128), ("quint8", 127)]
)
def test_depthwise(dtype, w_zero):
    contractions.ragged_depthwise(dtype, w_zero)


def test_winograd():
    contractions.ragged_winograd()


@pytest.mark.parametrize(("kernel", "fixed", "outputs"), [(3, True, 4), (3, False, 2), (5, True, 2)])
def test_winograd_keeps_its_larger_tile_for_constant_weights(kernel, fixed, outputs):
    x, w = tensor("float32", 1, 28, 29, 40), tensor("float32", 64, 40, kernel, kernel)
    launches = planned(ow.registry["Conv2d"], x, w, fixed=fixed, padding="SAME", **NHWC)
    assert kernels(launches)["product_winograd"].outputs == outputs


def test_winograd_can_be_turned_off(monkeypatch):
    monkeypatch.setenv("OPWRIGHT_WINOGRAD", "0")
    x, w = tensor("float32", 1, 13, 14, 40), tensor("float32", 64, 40, 3, 3)
    assert "product_winograd" not in kernels(planned(ow.registry["Conv2d"], x, w, fixed=True, **NHWC))


@pytest.mark.parametrize("dtype", ["float32", *slow("float16", "float64")])
def test_lstm(dtype):
    contractions.ragged_lstm(dtype)


@pytest.mark.parametrize("size", [(40,), (3, 4, 5)])
def test_one_and_three_spatial_axes(size):
    for group in (1, 16):
        convolve("float32", size, 16, 16, (3,) * len(size), group=group, pads=1, **NHWC)


@pytest.mark.parametrize(
    ("stride", "dilation", "kernel"), [(1, 1, 3), (2, 1, 4), (3, 1, 2), (2, 2, 3), (4, 6, 3)]
)
@pytest.mark.parametrize("group", [1, 16])
def test_every_phase_of_a_transposed_convolution(stride, dilation, kernel, group):
    x, w = tensor("float32", 2, 4, 5, 16), tensor("float32", 16, 16 // group, kernel, kernel, terms=16)
    attrs = {"strides": stride, "dilations": dilation, "pads": [1, 0, 0, 1], "output_padding": [0, 1]}
    check("Conv2dTranspose", x, w, tensor("float32", 16), group=group, **attrs, **NHWC)


@pytest.mark.slow
@pytest.mark.skipif(platform.machine() != "x86_64", reason="these are x86 targets")
@pytest.mark.parametrize(("name", "features"), [("haswell", "+avx2,+fma,+f16c"), ("generic", "")])
def test_other_targets(name, features):
    script = """
        from opwright_runtime._host import target
        from tests.support.contractions import every_method

        every_method()
        print(target.VECTOR_BYTES)
    """
    if features and "avx2" not in pytest.importorskip("opwright_runtime._host.target").FEATURES:
        pytest.skip("this processor has no AVX2")
    assert run_python(script, NUMBA_CPU_NAME=name, NUMBA_CPU_FEATURES=features) == (
        "32" if features else "16"
    )


def test_equal_columns_are_staged_again_for_a_wider_block():
    for rows, columns in ((7, 33), (3, 49), (20, 200), (1, 65)):
        w = np.broadcast_to(tensor("float32", 1, 11), (columns, 11))
        check("FullConnection", tensor("float32", rows, 11), w)


def test_a_single_row_takes_several_panels_at_any_multiple_of_one():
    for columns in (80, 208, 400, 1040):
        check("MatMul", tensor("float32", 1, 300), tensor("float32", 300, columns, terms=300), fixed=True)


def test_the_portable_form_of_the_bfloat16_tiles(monkeypatch):
    monkeypatch.setattr(tile_choices, "has_bfloat16_dot", lambda: True)
    x, w = tensor("bfloat16", 13, 54), tensor("bfloat16", 54, 45, terms=54)
    assert any(
        "operand='bfloat16'" in repr(each.calls) for each in planned(ow.registry["MatMul"], x, w, fixed=True)
    )
    check("MatMul", x, w, fixed=True)
    check("MatMul", x, np.ascontiguousarray(w.T), transpose_b=True, fixed=True)
    convolve("bfloat16", (7, 6), 10, 21, (3, 3), padding="SAME", strides=2)
    x[4] = np.inf  # with an odd depth, it lies beside the last term of the row before
    assert np.isfinite(ow.matmul(x[:, 1:].copy(), ow.constant(w[1:]))[3]).all()


@pytest.mark.parametrize(
    ("triple", "processor", "instruction"),
    [("x86_64", "sapphirerapids", "vdpbf16ps"), ("aarch64", "neoverse-v2", "bfdot")],
)
def test_the_bfloat16_tiles_compile_to_dot_instructions(triple, processor, instruction):
    script = f"""
    from llvmlite import binding
    from opwright_runtime._host import target

    target.TRIPLE, target.CPU_NAME, target.CPU_FEATURES = "{triple}-unknown-linux-gnu", "{processor}", ""
    target.X86 = target.AVX2 = target.AVX512 = {triple == "x86_64"}
    target.ARM, target.VECTOR_BYTES, target.REGISTERS = not target.X86, 64 if target.X86 else 16, 32
    target.FMA = target.BFLOAT16_DOT = True
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()

    from opwright_runtime._cpu.frames.tiles import shapes
    from opwright_runtime._compiler import backend, build
    from opwright_runtime._ir.kernel import Kernel

    kernel = Kernel("opwright._cpu._product_tiles", "product_tiles", shapes("outer", "bfloat16")[0])
    print(backend.machine().emit_assembly(build.optimised(kernel)).count("{instruction}"))
    """
    assert int(run_python(script)) >= 24


_AS_ARM = """
    from opwright_runtime._host import target

    target.VECTOR_BYTES, target.REGISTERS = 16, 32
    target.X86 = target.AVX2 = target.AVX512 = target.VNNI = False
"""


@pytest.mark.slow
def test_the_portable_form_of_the_neon_tiles(tmp_path):
    """NEON's tiles and signed bytes, with plain arithmetic in place of its instructions."""
    script = """
    from opwright_runtime._cpu.schedules.contraction import depthwise, tile_choices
    from tests.support import contractions

    depthwise.byte_operand = tile_choices.byte_operand = lambda: "int8"
    contractions.every_method()
    contractions.ragged_depthwise("quint8", 5)
    """
    run_python(_AS_ARM + script, OPWRIGHT_CACHE_DIR=tmp_path, OPWRIGHT_COMPILE_JOBS=1)


def test_the_neon_kernels_compile():
    script = """
    from llvmlite import binding

    target.TRIPLE, target.CPU_NAME, target.CPU_FEATURES = "aarch64-unknown-linux-gnu", "neoverse-n1", ""
    target.ARM = target.FMA = target.DOTPROD = True
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()

    from opwright_runtime._cpu.frames.tiles import DepthwiseShape, TileShape, shapes
    from opwright_runtime._compiler import backend, build
    from opwright_runtime._ir.kernel import Kernel

    def count(instruction, name, variant):
        module = build.optimised(Kernel(f"opwright._cpu._{name}", name, variant))
        print(backend.machine().emit_assembly(module).count(instruction))

    count("fmla", "product_tiles", shapes("outer", "float32")[0])
    count("sdot", "product_tiles", shapes("outer", "int8", True)[0])
    window = DepthwiseShape(TileShape("zipped", "int8", 1, 4, 4, True), 3, 3, 1, False)
    count("sdot", "product_depthwise", window)
    """
    floats, products, windows = map(int, run_python(_AS_ARM + script).split())
    assert floats >= 24 and products >= 24 and windows >= 12
