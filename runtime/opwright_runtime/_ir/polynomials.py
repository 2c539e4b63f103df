"""Polynomials with integer coefficients, as mappings from each monomial to its coefficient."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping

Monomial = tuple[str, ...]  # its variables, sorted, each as the Python source that gives it
Terms = Mapping[Monomial, int]


def collected(terms: Iterable[tuple[Monomial, int]]) -> Terms:
    total: dict[Monomial, int] = {}
    for monomial, coefficient in terms:
        total[monomial] = total.get(monomial, 0) + coefficient
    return {monomial: coefficient for monomial, coefficient in sorted(total.items()) if coefficient}


def plus(a: Terms, b: Terms, sign: int = 1) -> Terms:
    return collected([*a.items(), *((monomial, sign * c) for monomial, c in b.items())])


def times(a: Terms, b: Terms) -> Terms:
    return collected((tuple(sorted(m + n)), c * d) for m, c in a.items() for n, d in b.items())


def exact_quotient(a: Terms, b: Terms) -> Terms | None:
    """By long division. None if it leaves a remainder."""
    lead = max(b, key=_degree_first)
    quotient: dict[tuple[str, ...], int] = {}
    while a:
        top = max(a, key=_degree_first)
        if a[top] % b[lead] or Counter(lead) - Counter(top):
            return None
        step = {tuple(sorted((Counter(top) - Counter(lead)).elements())): a[top] // b[lead]}
        quotient |= step
        a = plus(a, times(step, b), -1)
    return collected(quotient.items())


def without_common_factor(a: Terms) -> Terms:
    shared = Counter(next(iter(a)))
    for monomial in a:
        shared &= Counter(monomial)
    quotient = exact_quotient(a, {tuple(sorted(shared.elements())): math.gcd(*a.values())})
    assert quotient is not None
    return quotient


def source(a: Terms) -> str:
    return " + ".join("*".join([str(c), *m] if c != 1 or not m else m) for m, c in a.items()) or "0"


def _degree_first(monomial: Monomial) -> tuple[int, Monomial]:
    return len(monomial), monomial[::-1]
