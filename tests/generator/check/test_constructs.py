"""What `check` and `diff` say of recurrences, ranges, pieces and bits."""

import pytest

from tests.support.libraries import LEAKY, edited, opwright, write
from tests.support.sequence_specs import spec

REFUSED = [
    ("y[b, l, d] = y[b, l, d] + x[b, l, d]", "is not earlier"),
    ("y[b, l, d] = padded(y[b, l - 0, d], 0) + x[b, l, d]", "is not earlier"),
    (
        "y[b, l, d] = padded(y[b, l - 1, d], 0) + padded(y[b, l + 1, d], 0)",
        "runs the recurrence the other way",
    ),
    ("y[b, l, d] = padded(y[b, l - 1, d], 0) + padded(y[b, l, d - 1], 0)", "is not earlier"),
    ("p[b, l, d] = y[b, l, d]\ny[b, l, d] = p[b, l, d] + x[b, l, d]", "is not earlier"),
    ("y[b, l, d] = y[b, l - 1, d] + x[b, l, d]", "at the first step"),
    ("pair[b, l, 0, d] = x[b, l, d]", "nothing defines `pair[b, l, 1, d]`"),
    ("pair[b, l, 0, d] = x[b, l, d]\npair[b, l, h, d] = x[b, l, d]", "`pair[b, l, 0, d]` is defined twice"),
    ("pair[b, l, 0, d] = x[b, l, d]\npair[b, l, 2, d] = x[b, l, d]", "its length is 2"),
    ("y[b, l, d] = sum(x[b, j, d] for j in range(v[l]))", "is not an integer"),
    ("y[b, l, d] = sum(x[b, j, d] for j in range(0, L, at[l]))", "step must be"),
    ("y[b, l, d] = x[b, l, d] & 1", "has no bits"),
    ("y[b, l, d] = x[b, l, d] ^ 2", "write `**` for a power"),
    ("y[b, l, d] = uniform(x[b, l, d], l)", "is not an integer"),
]
# Each has a name of ours that is spelt much the same, and means something else.
OTHER_THINGS = [
    *(("float64", name) for name in ("float8_e4m3fn", "float128", "int4", "quint16", "quint32", "complex64")),
    *(
        ("negative_slope * x\n", f"{name}(x)\n")
        for name in ("asinh", "erfinv", "argsort", "isfinite", "logit")
    ),
]
SCAN = "y[b, l, d] = x[b, l, d] + padded(y[b, l - 1, d], 0)"
RANGED = "y[b, l, d] = sum(x[b, j, d] for j in range(l, lens[b]))"
PIECES = "pair[b, l, 0, d] = x[b, l, d]\npair[b, l, 1, d] = -x[b, l, d]"


def checked(text):
    return opwright("check", write("specs", {"a.yaml": text}))


@pytest.mark.parametrize(("compute", "words"), REFUSED)
def test_a_mistake_is_named(compute, words):
    result = checked(spec("Wrong", compute))
    assert result.exit_code == 1 and words in result.output


@pytest.mark.parametrize(("old", "new"), OTHER_THINGS)
def test_no_hint_suggests_something_of_another_meaning(old, new):
    result = checked(edited(LEAKY, old, new))
    assert result.exit_code == 1 and "did you mean" not in result.output


@pytest.mark.parametrize(
    ("before", "after", "changes"),
    [
        (SCAN, edited(SCAN, "l - 1", "l - 2"), True),
        (SCAN, edited(SCAN, "l - 1", "l + 1"), True),
        (SCAN, edited(SCAN, "], 0)", "], 1)"), True),
        (SCAN, SCAN.replace("l,", "t,").replace("l -", "t -"), False),
        (RANGED, edited(RANGED, "range(l,", "range(l + 1,"), True),
        (RANGED, RANGED.replace("j", "i"), False),
        (PIECES, PIECES.replace("0", "2").replace("1", "0").replace("2", "1"), True),
    ],
)
def test_diff_sees_what_changes_results(before, after, changes):
    write("old", {"a.yaml": spec("Op", before)})
    write("specs", {"a.yaml": spec("Op", after)})
    assert ("formula changed" in opwright("diff", "old").output) == changes
