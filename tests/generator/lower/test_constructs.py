"""Recurrences, ranges, subscripts and pieces, against a plain evaluation of their equations."""

from functools import partial
from pathlib import Path

import dask.array as da
import pytest
import yaml

from tests.support import cuda, sequence_specs
from tests.support.processes import run_python
from tests.support.sequence_specs import SIZES, assert_means_its_equations

COMPUTES = yaml.safe_load(Path(__file__).with_name("constructs.yaml").read_text())


@pytest.fixture(scope="module")
def ops(tmp_path_factory):
    return sequence_specs.library(tmp_path_factory.mktemp("constructs"), "construct_ops", COMPUTES)


@pytest.fixture(scope="module")
def cuda_ops(tmp_path_factory):
    return sequence_specs.library(
        tmp_path_factory.mktemp("cuda"), "cuda_construct_ops", COMPUTES, ["cpu", "cuda"]
    )


@pytest.mark.parametrize("name", COMPUTES)
def test_an_op_means_its_equations(ops, name):
    assert_means_its_equations(ops.registry[name], COMPUTES[name])


@pytest.mark.parametrize("name", COMPUTES)
def test_it_means_the_same_in_the_gpu_simulator(cuda_ops, name):
    run = partial(cuda.Simulator.run, cuda_ops.registry[name])
    assert_means_its_equations(run, COMPUTES[name], [SIZES[0], (1, 34, 2), SIZES[3]])


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    ["TwoLags", "AlongRows", "RunningProduct", "Rnn", "Scattered", "Angles", "Noise", "Stepped", "Counted"],
)
def test_it_compiles_for_the_gpu(cuda_ops, name):
    pytest.importorskip("numba_cuda")
    from tests.support.cuda_compiling import compiled, recipes

    def run(*inputs, **attrs):
        assert all(map(compiled, recipes(cuda_ops.registry[name], inputs, attrs)))
        return cuda_ops.registry[name](*inputs, **attrs)

    assert_means_its_equations(run, COMPUTES[name], [(2, 3, 40)])


@pytest.mark.parametrize("name", COMPUTES)
def test_dask_cuts_only_where_it_may(ops, name):
    def in_blocks(cut, *inputs, **attrs):
        used = sequence_specs.inputs_of(COMPUTES[name]).values()
        chunks = ([2 if axis == cut else -1 for axis in axes] for axes in used)
        found = ops.registry[name](*map(da.from_array, inputs, chunks), **attrs)
        return da.compute(*(found if isinstance(found, tuple) else [found]), scheduler="synchronous")

    for axis in "BLD":
        try:
            assert_means_its_equations(partial(in_blocks, axis), COMPUTES[name], [(3, 5, 4)])
        except ops.Error as refusal:
            assert "is not independent along it" in str(refusal)
            assert axis != "B" or "x[" not in COMPUTES[name]


@pytest.mark.slow
@pytest.mark.parametrize("part", range(4))
def test_no_kernel_leaves_its_arrays(ops, part):
    script = f"""
        import sys
        sys.path.append({str(Path(ops.__file__).parents[1])!r})
        import construct_ops
        from tests.support.sequence_specs import SIZES, assert_means_its_equations

        for name, compute in {list(COMPUTES.items())[part::4]!r}:
            assert_means_its_equations(construct_ops.registry[name], compute, SIZES[1:4:2])
    """
    assert run_python(script, seconds=900, OPWRIGHT_BOUNDS_CHECK=1) == ""
