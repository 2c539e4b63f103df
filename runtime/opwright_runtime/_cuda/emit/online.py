"""A softmax between two products, with a running maximum and running sums. No score leaves the registers.

A step scores one block of keys while it multiplies the weights of the step before by their values.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..._ir.expressions import Value
from ..frames.online_memory import KEYS, QUERIES, VALUES, WEIGHTS, panel_offsets
from ..frames.records import DEPTH_STEP, PANEL_ROW_BYTES, WARP, GridOnline, Space
from .engines import Factor, await_totals, row_sharers, start_product, thread_outputs, zeros
from .machine import current, emitted
from .maths import INF, NAN, exp, maximum, minimum
from .operands import formulas_at, write
from .panels import Coordinates, fetch_panel, panel_offset, step_depth, unknown
from .places import Coordinate, Place, locate, validity
from .reductions import fold, over_warp
from .tiles import (
    ThreadTile,
    all_of,
    along,
    apply,
    block,
    concatenate,
    everywhere,
    first_in_warp,
    fork,
    select,
    shared_start,
    store,
    thread,
    tile,
)


class RowBlock(NamedTuple):
    plan: GridOnline
    batch: tuple[Coordinate, ...]
    first_row: ThreadTile
    first_column: ThreadTile
    first_key: Any = None  # these two are known once the rows' ends are
    steps: Any = None


class RunningRows(NamedTuple):
    top: ThreadTile
    sums: tuple[ThreadTile, ...]  # of the thread's own keys
    total: ThreadTile
    weights: ThreadTile | None  # of the last step, as fragments; None where they lie in shared memory


def _coordinates(at: RowBlock, **known: Coordinates) -> Coordinates:
    plan = at.plan
    spaces = {
        "rows": plan.scoring.rows.space,
        "keys": plan.scoring.columns.space,
        "depth": plan.depth,
        "columns": plan.weighing.columns.space,
    }
    return [
        *at.batch,
        *(each for name, space in spaces.items() for each in known.get(name) or unknown(space)),
    ]


def _place(at: RowBlock, shape: tuple[int, int], **known: Coordinates) -> Place:
    coordinates = _coordinates(at, **known)
    return Place(tuple(coordinates), shape, validity(coordinates), failure=at.plan.failure)


def _located(at: RowBlock, space: Space, first: ThreadTile, own: ThreadTile, lanes: int = 1) -> Coordinates:
    return locate(space, first + own.cast(at.plan.scoring.indices), lanes)


def _rows(at: RowBlock) -> Coordinates:
    return _located(at, at.plan.scoring.rows.space, at.first_row, thread_outputs(at.plan.scoring)[0])


def _first_key(at: RowBlock, step: ThreadTile) -> ThreadTile:
    first: ThreadTile = at.first_key + step.cast(at.plan.scoring.indices) * at.plan.scoring.columns.lines
    return first


def _panels(plan: GridOnline, tensor: int, step: ThreadTile) -> list[ThreadTile]:
    offsets, apart = panel_offsets(plan.scoring, plan.weighing, plan.depth_steps)[tensor]
    return [shared_start() + (step & 1) * apart + offset for offset in offsets]


def _fetch_along_depth(at: RowBlock, tensor: int, step: ThreadTile, first: ThreadTile) -> None:
    plan, name = at.plan, "keys" if tensor == KEYS else "rows"
    product = plan.scoring
    for number, start in enumerate(_panels(plan, tensor, step)):
        fetch_panel(
            product,
            product.columns if tensor == KEYS else product.rows,
            start,
            plan.factors[tensor],
            plan.depth,
            (first, tile(number * step_depth(product), product.indices)),
            lambda lines, depths: _coordinates(at, depth=depths, **{name: lines}),
        )


def _fetch_values(at: RowBlock, step: ThreadTile, first_key: ThreadTile) -> None:
    plan, product = at.plan, at.plan.weighing
    for number, start in enumerate(_panels(plan, VALUES, step)):
        fetch_panel(
            product,
            product.columns,
            start,
            plan.factors[VALUES],
            plan.scoring.columns.space,
            (at.first_column, first_key + number * step_depth(product)),
            lambda lines, keys: _coordinates(at, keys=keys, columns=lines),
        )


def _ends(at: RowBlock) -> tuple[ThreadTile, ThreadTile]:
    """Of the keys that any of the block's rows needs. Each warp works them out by itself."""
    plan, panel = at.plan, at.plan.scoring.rows
    count = plan.scoring.columns.space.size
    if not plan.softmax.ends:
        return tile(0, count.dtype), count
    rows = _located(at, panel.space, at.first_row, thread() % WARP + along(range(0, panel.lines, WARP)))
    place = _place(at, (1, panel.lines // WARP), rows=rows)
    value_of, found = formulas_at(place, plan.inputs, {}), list[ThreadTile]()
    assert place.valid is not None
    for kind, formula, unused in zip(("min", "max"), plan.softmax.ends, (count, 0)):
        end = minimum(maximum(value_of(formula), 0), count.cast("int64")).cast(count.dtype)
        found += over_warp(kind, fold(kind, (select(place.valid, end, unused),), 1), 1, WARP)
    return found[0], found[1]


@emitted
def open_rows(plan: GridOnline) -> RowBlock:
    scoring = plan.scoring
    band, rows, member, columns = (c.value for c in locate(plan.blocks, block().cast(scoring.indices)))
    batch = tuple(locate(plan.batch, band * plan.band + member))
    # The last rows go first, as a causal mask leaves them the most work.
    at = RowBlock(
        plan, batch, (plan.last_rows - rows) * scoring.rows.lines, columns * plan.weighing.columns.lines
    )
    first = tile(0, "int32")
    _fetch_along_depth(at, QUERIES, first, at.first_row)
    (low, high), keys = _ends(at), scoring.columns.lines
    at = at._replace(first_key=low, steps=((maximum(high - low, 0) + (keys - 1)) // keys).cast("int32"))
    _fetch_along_depth(at, KEYS, first, low)
    _fetch_values(at, first - 1, scoring.columns.space.size)  # zeros, for the weights before the first
    current.get().commit_copies()
    return at


def _kept_weights(plan: GridOnline, step: ThreadTile, weights: ThreadTile) -> ThreadTile | None:
    """As the left factor of the second product."""
    product, (rows, keys, _) = plan.weighing, thread_outputs(plan.scoring)
    if product.engine == "fma":
        span, panel_bytes = step_depth(product), product.rows.lines * PANEL_ROW_BYTES
        panels = _panels(plan, WEIGHTS, step)[0] + keys // span * panel_bytes
        store("shared", panels + panel_offset(product, product.rows, rows, keys % span), weights)
        return None
    words = current.get().pack(weights[:, ::2].values, weights[:, 1::2].values, product.kind)
    # A fragment has both rows of eight keys, and then both rows of the next eight.
    return ThreadTile("int32", words.swapaxes(0, 1).reshape(-1, 4, words.shape[2]))


@emitted
def start_rows(at: RowBlock) -> RunningRows:
    plan, scores = at.plan, zeros(at.plan.scoring)
    return RunningRows(
        tile(-INF, "float32").broadcast(scores[:, :1].shape),
        (scores[:, :1],) * len(plan.softmax.sums),
        await_totals(plan.weighing, zeros(plan.weighing)),
        _kept_weights(plan, tile(-1, "int32"), scores),
    )


@emitted
def key_steps(at: RowBlock) -> Any:
    return current.get().uniform(first_in_warp(at.steps).values)


def _await_panels(plan: GridOnline) -> None:
    current.get().await_copies(0, plan.scoring.engine == "wgmma")
    current.get().barrier()


def _start_weighing(plan: GridOnline, step: ThreadTile, rows: RunningRows) -> ThreadTile:
    weights: Factor = _panels(plan, WEIGHTS, step) if rows.weights is None else rows.weights
    factors = weights, _panels(plan, VALUES, step)
    return start_product(plan.weighing, factors, plan.scoring.columns.lines, rows.total)


def _start_scoring(plan: GridOnline, step: ThreadTile) -> ThreadTile:
    factors = [_panels(plan, tensor, step) for tensor in (QUERIES, KEYS)]
    return start_product(plan.scoring, factors, plan.depth_steps * DEPTH_STEP)


def _over_row(plan: GridOnline, kind: str, values: ThreadTile) -> ThreadTile:
    return over_warp(kind, fold(kind, (values,), 1), *row_sharers(plan.scoring))[0]


def _scores(at: RowBlock, place_of: Callable[[ThreadTile], Place], dots: ThreadTile) -> ThreadTile:
    """Most blocks lie within the masks and the keys, and need no test for each score."""
    plan, masks, keys = at.plan, at.plan.softmax.masks, thread_outputs(at.plan.scoring)[1]
    place, ends = place_of(keys), place_of(concatenate([keys[:, :1], keys[:, -1:]], 1))
    at_ends = formulas_at(ends, plan.inputs, {})
    tests = [at_ends(test).broadcast(ends.shape) for test in masks.tests]
    facts = [~(test[:, :1] ^ test[:, 1:]) for test in tests] + [_keys_inside(at, ends)]
    is_plain = all_of([*facts, at_ends(masks.keeps) if masks.keeps else None])
    assert is_plain is not None

    def score(formula: Value) -> ThreadTile:
        return formulas_at(place, plan.inputs, {"dot": dots})(formula).broadcast(dots.shape)

    return fork(
        everywhere(is_plain),
        lambda: score(masks.plain),
        lambda: select(_keys_inside(at, place), score(plan.softmax.score), -INF),
        "float32",
    )


def _keys_inside(at: RowBlock, place: Place) -> ThreadTile:
    keys = place.coordinates[len(at.batch) + len(unknown(at.plan.scoring.rows.space))]
    assert keys is not None and keys.inside is not None
    return keys.inside


def _exponential(plan: GridOnline, x: ThreadTile) -> ThreadTile:
    return apply("rough_exp2", x) if plan.softmax.in_bits else exp(x)


@emitted
def take_keys(at: RowBlock, step: Any, rows: RunningRows) -> RunningRows:
    plan, softmax, step = at.plan, at.plan.softmax, tile(step, "int32")
    _await_panels(plan)

    def fetch_ahead() -> None:
        _fetch_along_depth(at, KEYS, step + 1, _first_key(at, step + 1))
        _fetch_values(at, step, _first_key(at, step))
        current.get().commit_copies()

    def place_of(keys: ThreadTile) -> Place:
        located = _located(at, plan.scoring.columns.space, _first_key(at, step), keys)
        return _place(at, (rows.top.shape[0], keys.shape[1]), rows=_rows(at), keys=located)

    if plan.scoring.engine == "wgmma":  # the weighing runs on beside the softmax
        dots, total = _start_scoring(plan, step), _start_weighing(plan, step - 1, rows)
        fetch_ahead()
    else:  # the weighing goes first, and frees the weights' registers
        fetch_ahead()
        total, dots = _start_weighing(plan, step - 1, rows), _start_scoring(plan, step)
    dots = await_totals(plan.scoring, dots, pending=1)
    scores = _scores(at, place_of, dots)
    top = maximum(rows.top, _over_row(plan, "max", scores))
    base = select(top == -INF, 0, top)  # a later key may still be visible
    terms, fading = _exponential(plan, scores - base), _exponential(plan, rows.top - base)
    place = place_of(thread_outputs(plan.scoring)[1])
    value_of = formulas_at(place, plan.inputs, {"dot": dots, "term": terms})

    def share(formula: Value) -> ThreadTile:
        """Beyond the last key a term is 0, but its factors may be anything."""
        value = value_of(formula)
        return value if value is terms else select(_keys_inside(at, place), value, 0)

    sums = tuple(old * fading + fold("sum", (share(f),), 1)[0] for old, f in zip(rows.sums, softmax.sums))
    weights = share(softmax.weight)
    # The assembler moves a wait to the start of its block of code. A branch keeps it behind the softmax.
    # All threads must take the same side, and in the first step there is nothing to scale.
    awaited = partial(await_totals, plan.weighing, total)
    total = fork(step == 0, awaited, lambda: awaited() * fading, "float32")
    return RunningRows(top, sums, total, _kept_weights(plan, step, weights))


def _row_results(plan: GridOnline, top: ThreadTile, values: Sequence[ThreadTile]) -> list[ThreadTile]:
    """Where all scores are -inf, each term of the formula is exp(-inf + inf)."""
    return [each if plan.softmax.is_guarded else select(top == -INF, NAN, each) for each in values]


@emitted
def finish_rows(at: RowBlock, rows: RunningRows) -> None:
    plan, softmax, product = at.plan, at.plan.softmax, at.plan.weighing
    _await_panels(plan)
    total = await_totals(product, _start_weighing(plan, at.steps - 1, rows))
    total, *sums = _row_results(
        plan, rows.top, [total, *(_over_row(plan, "sum", each) for each in rows.sums)]
    )
    named = {f"sum{number}": each for number, each in enumerate(sums)}
    named["top"] = rows.top * math.log(2) if softmax.in_bits else rows.top
    (result, *statistics), (_, columns, width), height = plan.stores, thread_outputs(product), total.shape[0]
    for first in range(0, total.shape[1], width):
        located = _located(at, product.columns.space, at.first_column, columns[:, first : first + 1], width)
        place = _place(at, (height, width), rows=_rows(at), columns=located)
        value_of = formulas_at(place, plan.inputs, {**named, "total": total[:, first : first + width]})
        write(result, place, value_of(softmax.result))
    place = _place(at, (height, 1), rows=_rows(at))
    is_first = (columns[:, :1] == 0) & (at.first_column == 0)
    for operand, formula in zip(statistics, softmax.statistics):
        write(operand, place, formulas_at(place, plan.inputs, named)(formula), None, is_first)
