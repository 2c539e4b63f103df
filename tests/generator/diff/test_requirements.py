"""A changed `require` is breaking only if it can refuse a call that the base took."""

import pytest

from tests.generator.diff.test_diff import changes
from tests.support.libraries import STANDARDIZE, edited

ATTRS = """attrs:
  mode: {type: string, default: a, choices: [a, b]}
  fast: {type: bool, default: false}
  n: {type: int, default: 1, min: 1}
"""


def requiring(test, *edits, before=""):
    plan = f"plan: |\n  {before}\n  require({test}, 'no')\ncompute:"
    return edited(STANDARDIZE, "attrs:\n", ATTRS, "compute:", plan, *edits)


@pytest.mark.parametrize(
    ("old", "new", "edits", "breaks"),
    [
        ("fast or mode not in ['b']", "fast or mode not in ['b', 'c']", ["[a, b]", "[a, b, c]"], False),
        ("fast or mode not in ['b']", "fast or mode not in ['a', 'b']", [], True),
        ("fast or mode != 'b'", "mode != 'b'", [], True),
        ("K > 2", "K > 1", [], False),
        ("K > 2", "3 <= K", [], False),
        ("K > 2", "2 < K < 1000000", [], True),
        ("eps > 0", "eps >= 1e-9", [], True),
        ("K > 2", "n > 0", [], False),
        ("K > 2", "n > 1", [], True),
        ("K > n", "K > n or fast", [], False),
        ("K > n", "K > n and K % n == 0", [], True),
        ("K > 2", "x.dtype != 'float64' or fast", ["[float16,", "[float64, float16,"], False),
        ("K > 2", "x.dtype != 'float16' or fast", [], True),
        ("K > 2", "not wide_ or K > 9", ["  n:", "  wide_: {type: bool, default: false}\n  n:"], False),
        ("K > 2", "not wide_ or K > 9", ["  n:", "  wide_: {type: bool, default: true}\n  n:"], True),
        ("K > 2", "gain.ndim == 1", [], False),
        ("K > 2", "x.ndim == 2", [], True),
    ],
)
def test_a_requirement(old, new, edits, breaks):
    found = changes(requiring(old), requiring(new, *edits))
    assert [c["kind"] for c in found if c["message"].startswith("now requires")] == [
        "breaking" if breaks else "compatible"
    ]


def test_an_attr_that_the_plan_assigns_may_be_anything():
    found = changes(requiring("K > 2", before="n = n - K"), requiring("n > 0", before="n = n - K"))
    assert (found[0]["kind"], found[0]["message"]) == ("breaking", "now requires `n > 0`")
