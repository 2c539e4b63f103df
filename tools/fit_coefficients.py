"""Fit the coefficients of the vector maths and write them to the runtime.

    python tools/fit_coefficients.py [--check]

Each fit is a weighted minimax approximation, found by Lawson's reweighted least squares. Coefficients
are rounded to the float type one at a time, and those that remain make up for each rounding.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mpmath import mp

TARGET = Path(__file__).parent.parent / "runtime/opwright_runtime/_cpu/emit/vmath/coefficients.py"
PRECISION = {32: 24, 64: 53}
ROUNDS = 25
NODES_PER_COEFFICIENT = 6

Real = Any  # an mpmath number
Curve = Callable[[Real], Real]

mp.dps = 100


@dataclass(frozen=True)
class Shape:
    """How many coefficients to fit, and on which interval. A denominator has a further leading 1."""

    low: float
    high: float
    numerator: int
    denominator: int = 0


@dataclass(frozen=True)
class Fit:
    name: str
    meaning: str
    curve: Curve
    weight: Curve  # turns an error of the curve into the relative error of the final result
    shapes: dict[int, Shape]


def of_square(curve: Curve) -> Curve:
    return lambda z: curve(mp.sqrt(z))


def erfcx(a: Real) -> Real:
    return mp.erfc(a) * mp.exp(a * a)


def polynomials(low: float, high: float, single: int, double: int) -> dict[int, Shape]:
    return {32: Shape(low, high, single), 64: Shape(low, high, double)}


# Each interval is a little wider than the exact one, because range reduction rounds.
HALF_LN2 = 0.3467
LOG_REACH = 0.3432
QUARTER_PI = 0.797

FITS = (
    Fit(
        "EXP",
        "exp(r) = 1 + r P(r)",
        lambda r: mp.expm1(r) / r,
        lambda r: abs(r) / mp.exp(r),
        polynomials(-HALF_LN2, HALF_LN2, 5, 11),
    ),
    Fit(
        "EXPM1",
        "exp(r) = 1 + r + r^2 P(r)",
        lambda r: (mp.expm1(r) - r) / r**2,
        lambda r: r**2 / abs(mp.expm1(r)),
        polynomials(-HALF_LN2, HALF_LN2, 5, 11),
    ),
    Fit(
        "COTH",
        "r coth(r) = 1 + r^2 P(r^2)",
        of_square(lambda r: (r * mp.coth(r) - 1) / r**2),
        lambda z: z,
        polynomials(0, (HALF_LN2 / 2) ** 2, 2, 5),
    ),
    Fit(
        "LOG",
        "2 atanh(s / 2) = s + s^3 P(s^2)",
        of_square(lambda s: (2 * mp.atanh(s / 2) - s) / s**3),
        lambda z: z,
        polynomials(0, LOG_REACH**2, 3, 7),
    ),
    Fit(
        "LOG_TAIL",
        "2 atanh(s / 2) = s + s^3 / 12 + s^5 P(s^2)",
        of_square(lambda s: (2 * mp.atanh(s / 2) - s - s**3 / 12) / s**5),
        lambda z: z**2,
        polynomials(0, LOG_REACH**2, 3, 8),
    ),
    Fit(
        "SIN",
        "sin(r) = r + r^3 P(r^2)",
        of_square(lambda r: (mp.sin(r) - r) / r**3),
        of_square(lambda r: r**3 / mp.sin(r)),
        polynomials(0, QUARTER_PI**2, 3, 6),
    ),
    Fit(
        "COS",
        "cos(r) = 1 + r^2 P(r^2)",
        of_square(lambda r: (mp.cos(r) - 1) / r**2),
        of_square(lambda r: r**2 / mp.cos(r)),
        polynomials(0, QUARTER_PI**2, 3, 7),
    ),
    Fit(
        "ATAN",
        "atan(r) = r + r^3 P(r^2)",
        of_square(lambda r: (mp.atan(r) - r) / r**3),
        of_square(lambda r: r**3 / mp.atan(r)),
        polynomials(0, 0.25, 5, 12),
    ),
    Fit(
        "ASIN",
        "asin(r) = r + r^3 P(r^2)",
        of_square(lambda r: (mp.asin(r) - r) / r**3),
        of_square(lambda r: r**3 / mp.asin(r)),
        polynomials(0, 0.25, 5, 12),
    ),
    Fit(
        "ERF",
        "erf(a) = 1 - exp(-a - a P(a) / Q(a))",
        lambda a: -mp.log(mp.erfc(a)) / a - 1,
        lambda a: a * mp.erfc(a) / mp.erf(a),
        {32: Shape(0, 4, 8), 64: Shape(0, 6, 9, 7)},
    ),
    Fit(
        "ERFC",
        "erfc(a) = exp(-a^2) / (1 + a (sqrt(pi) - P(a) / Q(a)))",
        lambda a: mp.sqrt(mp.pi) - (1 / erfcx(a) - 1) / a,
        lambda a: a * erfcx(a),
        {32: Shape(0, 10.1, 4, 4), 64: Shape(0, 27.3, 10, 10)},
    ),
    Fit(
        "MILLS",
        "normal_cdf(-a) = exp(-a^2 / 2) P(a) / Q(a)",
        lambda a: erfcx(a / mp.sqrt(2)) / 2,
        lambda a: (2 + 0.1 / a) / erfcx(a / mp.sqrt(2)),  # heavy near 0, where the result is exactly 0.5
        {32: Shape(0, 13.3, 4, 4)},
    ),
)


def round_to(value: Real, precision: int) -> Real:
    with mp.workprec(precision):
        return +value


def nodes(shape: Shape) -> list[Real]:
    """Chebyshev nodes, in even number so that none is 0; for a quotient they crowd at the low end."""
    count = NODES_PER_COEFFICIENT * (shape.numerator + shape.denominator + 2)
    unit = [(1 - mp.cospi((k + mp.mpf(0.5)) / count)) / 2 for k in range(count)]
    if shape.denominator:
        unit = [u / (1 + (1 - u) * shape.high / 3) for u in unit]
    return [shape.low + (shape.high - shape.low) * u for u in unit]


def least_squares(columns: list[list[Real]], wanted: list[Real], precision: int | None) -> list[Real]:
    """With a precision, each unknown is rounded before the later ones are settled."""
    size = len(columns)
    system = [[mp.fdot(a, b) for b in (*columns[: i + 1], wanted)] for i, a in enumerate(columns)]
    for pivot in reversed(range(size)):
        for i in range(pivot):
            factor = system[pivot][i] / system[pivot][pivot]
            for j in (*range(i + 1), -1):
                system[i][j] -= factor * system[pivot][j]
    found: list[Real] = []
    for i, row in enumerate(system):
        value = (row[-1] - mp.fdot(row[:i], found)) / row[i]
        found.append(round_to(value, precision) if precision else value)
    return found


def solve(fit: Fit, bits: int) -> tuple[list[Real], list[Real], Real]:
    """The numerator and the denominator, lowest power first, and the largest weighted error."""
    shape = fit.shapes[bits]
    xs = nodes(shape)
    ys, weights = [fit.curve(x) for x in xs], [fit.weight(x) for x in xs]
    # P - y Q is linear in the coefficients; dividing it by the previous Q makes it the true error.
    columns = [[x**k for x in xs] for k in range(shape.numerator)]
    columns += [[-y * x**k for x, y in zip(xs, ys)] for k in range(shape.denominator)]
    wanted = [y * x**shape.denominator for x, y in zip(xs, ys)]
    emphasis, below = [mp.one] * len(xs), [(1 + x) ** shape.denominator for x in xs]
    for step in range(ROUNDS):
        scales = [mp.sqrt(e) * w / q for e, w, q in zip(emphasis, weights, below)]
        *scaled, goal = ([v * s for v, s in zip(column, scales)] for column in (*columns, wanted))
        found = least_squares(scaled, goal, PRECISION[bits] if step == ROUNDS - 1 else None)
        top, bottom = found[: shape.numerator], [*found[shape.numerator :], mp.one]
        below = [mp.polyval(bottom[::-1], x) for x in xs]
        errors = [w * abs(mp.polyval(top[::-1], x) / q - y) for x, y, w, q in zip(xs, ys, weights, below)]
        if step >= 3:  # by now the denominator has settled
            total = mp.fdot(emphasis, errors)
            emphasis = [e * error / total for e, error in zip(emphasis, errors)]
    return top, bottom, max(errors)


def pieces(value: Real, precisions: list[int]) -> list[Real]:
    """Numbers of the given precisions that add up to nearly the value."""
    found: list[Real] = []
    for precision in precisions:
        found.append(round_to(value - mp.fsum(found), precision))
    return found


def table(name: str, rows: dict[int, list[Real]]) -> str:
    lines = [f"{name}: Table = {{"]
    for bits, values in rows.items():
        numbers = [f"{float(value)!r}," for value in values]
        if len(numbers) == 1:  # as ruff formats it
            lines.append(f"    {bits}: ({numbers[0]}),")
        else:
            lines += [f"    {bits}: (", *(f"        {number}" for number in numbers), "    ),"]
    return "\n".join([*lines, "}"])


def fit_tables(fit: Fit) -> str:
    found = {bits: solve(fit, bits) for bits in fit.shapes}
    errors = " and ".join(f"{float(error):.1e}" for _, _, error in found.values())
    tables = [table(fit.name, {bits: top for bits, (top, _, _) in found.items()})]
    if any(shape.denominator for shape in fit.shapes.values()):
        tables.append(table(f"{fit.name}_BELOW", {bits: bottom for bits, (_, bottom, _) in found.items()}))
    return "\n".join([f"# {fit.meaning}, within {errors}", *tables])


def module() -> str:
    sections = [
        '"""Written by tools/fit_coefficients.py. Do not edit."""',
        "Table = dict[int, tuple[float, ...]]  # by the bits of the float type; lowest power first",
        "# The first piece is so short that its product with any exponent is exact.\n"
        + table("LN2", {32: pieces(mp.ln2, [15, 24]), 64: pieces(mp.ln2, [41, 53])}),
        table("HALF_PI", {bits: pieces(mp.pi / 2, [size] * 3) for bits, size in PRECISION.items()}),
        table("TWELFTH", {bits: pieces(mp.one / 12, [size] * 2) for bits, size in PRECISION.items()}),
        *map(fit_tables, FITS),
    ]
    return "\n\n".join(sections) + "\n"


def main() -> int:
    if "--check" not in sys.argv:
        TARGET.write_text(module())
    elif TARGET.read_text() != module():
        print(f"{TARGET} is out of date")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
