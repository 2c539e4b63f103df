"""Random masked specs, at sizes where work is skipped, against the same equations taken as written."""

import os
import random

import numpy as np
import pytest

from tests.support.libraries import generated, write

SPECS = max(int(os.environ.get("OPWRIGHT_FUZZ_ROUNDS", "0")) // 100, 6)
SIDES = ["i", "i + n", "i - n", "n", "2 * i", "L - i", "ends[b]", "i + S - L", "i // 16 * 16", "starts[i]"]
MASKS = [
    "{value} if {test} else {outside}",
    "{outside} if not ({test}) else {value}",
    "{outside} if {test} else {value}",
]
SCORE = "sum(q[b, i, d] * k[b, j, d] for d in D)"
ENDINGS = {
    "-inf": [
        "m[b, i] = max(s[b, i, j] for j in S)\n  p[b, i, j] = exp(s[b, i, j] - m[b, i])\n"
        "  y[b, i, e] = sum(p[b, i, j] * v[b, j, e] for j in S) / sum(p[b, i, j] for j in S)",
        "y[b, i, e] = sum(sigmoid(s[b, i, j]) * v[b, j, e] for j in S)",
        "y[b, i, e] = v[b, 0, e] + argmax(s[b, i, j] for j in S)",
        "y[b, i, e] = v[b, 0, e] + log(mean(exp(s[b, i, j] / 4) for j in S))",
    ],
    "0": [
        "y[b, i, e] = sum(s[b, i, j] * v[b, j, e] for j in S)",
        "y[b, i, e] = sum(tanh(s[b, i, j]) * v[b, j, e] for j in S if {test})",
        "y[b, i, e] = v[b, 0, e] * max(s[b, i, j] for j in S) + sum(s[b, i, j] + 1 for j in S)",
        "y[b, i, e] = sum(s[b, i, j] ** 2 * v[b, j, e] for j in range(min(i, S)))",
        "y[b, i, e] = v[b, 0, e] + min(s[b, i, j] - 1 for j in S)",
    ],
}
SPEC = """op: {name}
doc: Random.
inputs: {{q: "T[B, L, D]", k: "T[B, S, D]", v: "T[B, S, E]", ends: "index[B]", starts: "index[L]"}}
attrs:
  n: {{type: int}}
outputs: {{y: "T[B, L, E]"}}
dtypes: {{cpu: [float32]}}
exact: {exact}
compute: |
  s[b, i, j] = {scores}
  {ending}
reference: q
"""


def condition(rng, depth=2):
    if depth and rng.random() < 0.5:
        return f"({condition(rng, depth - 1)} {rng.choice(['and', 'or'])} {condition(rng, depth - 1)})"
    if rng.random() < 0.2:
        return f"abs(j - i) {rng.choice(['<', '<=', '>'])} n"
    return (
        f"{rng.choice(['j', 'j', '2 * j', 'S - j'])} {rng.choice(['<', '<=', '>', '>='])} {rng.choice(SIDES)}"
    )


@pytest.mark.parametrize("seed", range(SPECS))
def test_skipping_changes_no_result(seed, tmp_path):
    rng, numbers = random.Random(seed), np.random.default_rng(seed)
    outside = rng.choice(list(ENDINGS))
    scores = rng.choice(MASKS).format(value=SCORE, test=condition(rng), outside=outside)
    ending = rng.choice(ENDINGS[outside]).format(test=condition(rng, 0))
    print(scores, ending, sep="\n")
    texts = {
        f"{name}.yaml": SPEC.format(name=name.title(), exact=exact, scores=scores, ending=ending)
        for name, exact in (("fast", "false"), ("plain", "true"))
    }
    ops = generated(write(tmp_path / "specs", texts), tmp_path, f"masked_{seed}")
    for rows, keys, spoilt in [(200, 260, None), (257, 140, None), (200, 260, 1), (200, 260, 2)]:
        # Halves, whose products are exact, so that no rounding decides an argmax.
        arrays = [numbers.integers(-2, 3, (2, n, 9)).astype(np.float32) / 2 for n in (rows, keys, keys)]
        if spoilt:
            arrays[spoilt][1, rng.randrange(keys), 3] = rng.choice([np.nan, np.inf])
        arrays += [numbers.integers(-9, keys + 9, 2), np.sort(numbers.integers(0, keys, rows))]
        n = rng.choice([-3, 0, 17, 100, 1000])
        np.testing.assert_allclose(ops.fast(*arrays, n=n), ops.plain(*arrays, n=n), rtol=1e-4, atol=1e-3)
