"""Random specs with recurrences, ranges, scatters and continued subscripts mean what their equations say."""

import os
import random

import pytest

from opwright_runtime._gradients.derived import derived_backward
from tests.support import sequence_specs
from tests.support.sequence_specs import SIZES, assert_means_its_equations, assert_slopes

SPECS = int(os.environ.get("OPWRIGHT_FUZZ_ROUNDS", 600)) // 25


class Writer:
    """Every tensor that it defines is [B, L, D], and stays within a few units."""

    def __init__(self, seed):
        self.rng, self.tensors, self.lines = random.Random(seed), ["x", "z"], []
        self.pick = lambda *options: self.rng.choice(options)

    def read(self, l, d="d"):
        pick, name = self.pick, self.rng.choice(self.tensors)
        anywhere = pick(f"{l} - k", f"{l} + 1", f"2 * {l} - 3", f"at[{l}] + k", f"lens[b] - {l}", "L - 2")
        return pick(
            f"{name}[b, {l}, {d}]",
            f"{name}[b, {l}, {d}]",
            f"{name}[b, at[{l}], {d}]",
            f"v[{l}]",
            f"padded({name}[b, {anywhere}, {pick(d, f'{d} + 1')}], {pick('0', '0.5', f'w[{d}, {d}]')})",
            f"{name}[b, border({anywhere}, L, '{pick('edge', 'wrap', 'reflect', 'symmetric')}'), {d}]",
        )

    def test(self, j):
        options = [
            f"{j} <= l",
            f"{j} > l - k",
            f"{j} < lens[b]",
            f"v[{j}] > 0",
            f"abs({j} - l) < 3",
            f"{j} & 1",
        ]
        return " and ".join(self.rng.sample(options, self.pick(1, 1, 2)))

    def reduction(self):
        pick, kind = self.pick, self.pick("sum", "sum", "max", "min")
        low, high = pick("0", "l", "max(l - k, 0)", "at[l]"), pick("L", "l + 1", "lens[b]", "min(l + 3, L)")
        term = pick(self.read("j"), f"{self.read('j')} * {self.read('l')}")
        is_at = pick("at[j] == l", "v[j] > 0 and at[j] == l")
        return pick(
            f"{kind}({term} for j in range({low}, {high}))",
            f"{kind}({term} for j in range({low}, {high}) if {self.test('j')})",
            f"{kind}({term} for j in L if {self.test('j')})",
            f"sum({self.read('l', 'd2')} * w[d2, d] for d2 in D)",
            f"{pick(kind, 'last')}(({self.read('j')} for j in L if {is_at}), z[b, l, d])",
        )

    def value(self):
        first = self.pick(self.read("l"), f"tanh({self.reduction()})")
        return self.pick(
            first,
            f"{first} {self.pick('+', '*')} {self.read('l')}",
            f"({first} if {self.pick('flag', 'l < lens[b]', 'uniform(k, l) < 0.5')} else {self.read('l')})",
        )

    def earlier(self, name, sign):
        lag, start = self.pick("1", "1", "2", "k"), self.pick("0", "1", "w[d, 0]")
        exists = f"l >= {lag}" if sign == "-" else f"l + {lag} < L"
        return self.pick(
            f"padded({name}[b, l {sign} {lag}, d], {start})",
            f"({name}[b, l {sign} {lag}, d] if {exists} else {start})",
            f"padded({name}[b, l {sign} {lag}, d - 1], 0)",
            f"sum(padded({name}[b, l {sign} {lag}, d2], 0) * w[d2, d] for d2 in D)",
        )

    def define(self, name):
        sign, other = self.pick("-", "-", "+"), f"{name}_gate"
        match self.rng.randrange(4):
            case 0:
                self.lines.append(f"{name}[b, l, d] = {self.value()}")
            case 1:
                self.lines.append(
                    f"{name}[b, l, d] = padded({name}[b, l {sign} 1, d], 0) + ({self.value()}) / L"
                )
            case 2:
                self.lines.append(
                    f"{name}[b, l, d] = tanh(0.6 * {self.earlier(name, sign)} + {self.value()})"
                )
            case 3:
                self.lines.append(
                    f"{other}[b, l, d] = sigmoid({self.earlier(name, sign)} + {self.read('l')})"
                )
                mixed = f"{other}[b, l, d] * tanh({self.value()}) + 0.3 * {self.earlier(other, sign)}"
                self.lines.append(f"{name}[b, l, d] = {mixed}")
                self.tensors.append(other)
        self.tensors += [name] * 2

    def compute(self):
        for name in ["p", "q", "y"][self.rng.randrange(3) :]:
            self.define(name)
        if self.rng.random() < 0.3:
            name = self.rng.choice(self.tensors)
            last = self.pick(
                f"padded({name}[b, L - 1, d], 0)", f"sum({name}[b, j, d] for j in range(lens[b]))"
            )
            self.lines.append(f"end[b, d] = {last}")
        return "\n".join(self.lines)


@pytest.mark.parametrize("seed", range(SPECS))
@pytest.mark.slow
def test_a_random_spec_means_its_equations(tmp_path, seed):
    compute = Writer(seed).compute()
    ops = sequence_specs.library(tmp_path, f"random_ops_{seed}", {"Random": compute})
    empty = [] if "border(L" in compute else [SIZES[3]]  # an empty axis has no border
    assert_means_its_equations(ops.random, compute, [SIZES[0], *empty, SIZES[(1, 2, 4, 5)[seed % 4]]])
    if derived_backward(ops.registry["Random"]):
        assert_slopes(ops.registry["Random"], compute, SIZES[0], k=1 + seed % 2, flag=seed % 3 == 0)
