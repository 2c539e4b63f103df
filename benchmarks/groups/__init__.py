"""Each module here is a group, and defines `cases() -> Iterable[Case]`, which must be quick.
Its name has a hyphen where the module's has an underscore.

It may also define:
    CPU_OPS = True         its cases count towards the mean over all CPU op cases
    ONCE = True            threads do not matter, so it runs at the first thread count alone
    MAY_BE_REFUSED = True  a model that Opwright does not support is a row that says so, and no failure
    subgroup(case)         the name of a further mean that the case counts towards
"""

_ORDER = (
    "call activation pooling movement binary reduction contraction fused custom training everyday "
    "model zoo serving generation new-size start-up"
).split()


def place(name: str) -> tuple[int, str]:
    """Where a group comes in a report."""
    return _ORDER.index(name) if name in _ORDER else len(_ORDER), name
