"""Integer arithmetic never wraps in a type narrower than a value that it feeds."""

import numpy as np
import pytest

import opwright as ow
from tests.support.libraries import generated, write

SPEC = """op: Case{number}
doc: A test.
inputs: {{a: "T[K]", b: "T[K]"}}
attrs: {{n: {{type: int, default: 65536}}}}
outputs: {{y: "{output}[]"}}
dtypes: {{cpu: [{dtype}, float32]}}
compute: {compute}
reference: 0
"""
# The inputs' dtype, the output's, the equations, a, b and the result.
CASES = [
    ("uint8", "int64", "y = sum(a[k] for k in K)", [200] * 1000, [0] * 1000, 200_000),
    ("uint8", "float32", "y = sum(a[k] for k in K) / K", [200] * 1000, [0] * 1000, 200),
    ("uint8", "float32", "y = max(abs(a[k] - b[k]) for k in K)", [1, 5], [200, 5], 199),
    ("uint8", "uint16", "y = max(abs(a[k] - b[k]) for k in K)", [1, 5], [200, 5], 199),
    ("int8", "int32", "y = sum(a[k] * b[k] for k in K)", [-128, 100], [-128, 100], 26_384),
    ("int8", "int16", "y = -a[0] + div(a[0], b[0])", [-128], [-1], 256),
    ("uint8", "int32", "d[k] = a[k] + b[k]; y = sum(d[k] // 2 for k in K)", [200], [100], 150),
    ("uint8", "float32", "y = sum(1.0 if a[k] + b[k] > a[k] else 0.0 for k in K)", [200], [100], 1),
    ("uint8", "T", "y = (a[0] + b[0]) / 2", [200], [100], 150),
    ("uint8", "int64", "y = argmax(a[k] + b[k] for k in K)", [200, 50], [100, 50], 0),
    ("uint8", "int64", "y = prod(a[k] for k in K)", [200] * 3, [0] * 3, 8_000_000),
    ("int32", "float64", "y = prod(a[k] for k in K)", [2**30] * 3, [0] * 3, 2.0**90),
    ("int32", "float64", "y = a[0] * a[0] * a[0] + b[0]", [2**30], [0], 2.0**90),
    ("int32", "float64", "y = a[0] / n ** 4", [1], [0], 2.0**-64),
    ("int32", "float64", "y = n ** 4 + a[0]", [0], [0], 2.0**64),
    ("uint64", "float64", "y = a[0] + b[0]", [2**63], [2**62], 1.5 * 2**63),
    # These need every bit, so they stay integers.
    ("int64", "float32", "y = a[0] - b[0]", [2**60 + 1], [2**60], 1),
    ("int32", "float32", "y = a[0] * a[0] - b[0] * (b[0] + 2)", [2**30 + 1], [2**30], 1),
    ("int32", "float32", "y = a[0] ** 2 % 10", [2**30 + 1], [0], (2**30 + 1) ** 2 % 10),
    ("int64", "T", "y = max(a[k] for k in K if b[k] > 0)", [2**60 + 1, 2**62], [1, 0], 2**60 + 1),
    (
        "int64",
        "T",
        "s[k] = min(a[j] for j in K if int(b[j]) == k); y = s[1]",
        [5, 2**60 + 1],
        [0, 1],
        2**60 + 1,
    ),
    ("uint8", "int32", "y = max(a[k] - b[k] for k in K if k > 0)", [9, 1], [0, 200], -199),
    ("int8", "T", "y = max(a[k] for k in K if b[k] > 0)", [1], [0], -128),
    ("int8", "float32", "y = max(a[k] for k in K if b[k] > 0)", [1], [0], -np.inf),
    # The result is no wider, so this wraps as NumPy does.
    ("uint8", "T", "y = (a[0] + b[0]) // 2", [200], [100], 22),
]


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("widths")
    files = {
        f"case{number}.yaml": SPEC.format(number=number, dtype=dtype, output=output, compute=compute)
        for number, (dtype, output, compute, *_) in enumerate(CASES)
    }
    return generated(write(folder / "specs", files), folder, "width_ops")


@pytest.mark.parametrize("number", range(len(CASES)), ids=[f"{c[0]} to {c[1]}: {c[2]}" for c in CASES])
def test_arithmetic_is_as_wide_as_what_it_feeds(library, number):
    dtype, _, _, a, b, expected = CASES[number]
    assert library.registry[f"Case{number}"](np.array(a, dtype), np.array(b, dtype)) == expected


def test_a_scattered_mean_does_not_wrap():
    updates = np.int8([100, 100])
    assert ow.scatter_elements(np.int8([100]), [0, 0], updates, reduction="mean").tolist() == [100]
