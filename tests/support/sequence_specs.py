"""Ops that share one set of inputs, so that any equations on those can be run and judged alike."""

import re

import numpy as np
import pytest

from tests.support.gradients import gradients
from tests.support.libraries import generated, write
from tests.support.plain_equations import evaluate

# `at` holds positions in L, and `lens` lengths up to L.
INPUTS = {"x": "BLD", "z": "BLD", "w": "DD", "v": "L", "at": "L", "lens": "B"}
OUTPUTS = {"y": "BLD", "pair": "BL2D", "end": "BD"}
SIZES = [(2, 5, 3), (3, 37, 19), (1, 1, 1), (2, 0, 3), (1, 70, 2), (1, 6, 70), (3, 39, 21)]


def inputs_of(compute):
    return {name: axes for name, axes in INPUTS.items() if name == "x" or re.search(rf"\b{name}\[", compute)}


def outputs_of(compute):
    return [name for name in OUTPUTS if re.search(rf"^{name}\[", compute, re.MULTILINE)]


def spec(name, compute, devices=("cpu",)):
    def declared(tensors):
        types = (
            f'{n}: "{"index" if n in ("at", "lens") else "T"}[{", ".join(axes)}]"' for n, axes in tensors
        )
        return ", ".join(types)

    outputs = outputs_of(compute)
    return (
        f"op: {name}\ndoc: A test.\ninputs: {{{declared(inputs_of(compute).items())}}}\n"
        "attrs: {k: {type: int, default: 1, min: 1}, flag: {type: bool, default: false}}\n"
        f"outputs: {{{declared((each, OUTPUTS[each]) for each in outputs)}}}\n"
        f"dtypes: {{{', '.join(f'{device}: [float32, float64]' for device in devices)}}}\n"
        "compute: |\n" + "".join(f"  {line}\n" for line in compute.strip().splitlines()) + "reference: "
    ) + ", ".join("x" * len(outputs))


def library(folder, package, computes, devices=("cpu",)):
    files = {f"{name}.yaml": spec(name, compute, devices) for name, compute in computes.items()}
    return generated(write(folder / "specs", files), folder, package)


def assert_means_its_equations(run, compute, sizes=SIZES):
    for number, lengths in enumerate(sizes):
        rng, axes = np.random.default_rng(number), dict(zip("BLD", lengths))
        inputs = {
            n: rng.uniform(-1, 1, [axes[a] for a in own]).astype(np.float32) for n, own in INPUTS.items()
        }
        inputs["w"] /= np.float32(axes["D"] ** 0.5)
        inputs["at"] = rng.integers(0, max(axes["L"], 1), axes["L"])
        inputs["lens"] = rng.integers(0, axes["L"] + 1, axes["B"])
        attrs = {"k": (1, 2, 1, 1, 7, 3, 2)[number], "flag": number % 3 == 1}
        shapes = {name: [axes.get(axis, 2) for axis in OUTPUTS[name]] for name in outputs_of(compute)}
        wanted = evaluate(compute, inputs, shapes, axes | attrs)
        found = run(*map(inputs.get, inputs_of(compute)), **attrs)
        for ours, theirs in zip(found if isinstance(found, tuple | list) else [found], wanted, strict=True):
            np.testing.assert_allclose(ours, theirs, 1e-4, 3e-5, err_msg=f"{compute}\n{axes} {attrs}")


def assert_slopes(op, compute, sizes, **attrs):
    """Its derived gradients against differences of its results."""
    rng, lengths = np.random.default_rng(0), dict(zip("BLD", sizes))
    inputs = [
        rng.integers(0, lengths["L"], shape) if name in ("at", "lens") else rng.uniform(-0.9, 0.9, shape)
        for name, axes in inputs_of(compute).items()
        for shape in [[lengths[axis] for axis in axes]]
    ]

    def results():
        return list(found) if isinstance(found := op(*inputs, **attrs), tuple) else [found]

    seeds = [rng.normal(size=each.shape) for each in results()]
    floats = [each for each in inputs if each.dtype.kind == "f"]
    for value, gradient in zip(floats, gradients(op, inputs, seeds, **attrs), strict=True):
        direction, start, sides = rng.normal(size=value.shape), value.copy(), []
        for step in (1e-7, -1e-7):
            value[...] = start + step * direction
            sides.append(
                sum(np.sum(seed * np.nan_to_num(y, posinf=0, neginf=0)) for seed, y in zip(seeds, results()))
            )
        value[...] = start
        assert np.sum(gradient * direction) == pytest.approx((sides[0] - sides[1]) / 2e-7, rel=1e-4, abs=1e-5)
