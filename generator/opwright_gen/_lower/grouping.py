"""Which equations share one loop nest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from opwright_runtime._ir.signature import Signature

from .._model.equations import (
    Equation,
    Index,
    Live,
    Read,
    Reduce,
    Scatter,
    Sliding,
    bare_indices,
    reads,
    whole_read,
)
from .._model.graphs import reachable
from .recurrences import Block, with_blocks
from .rewrites.products import is_matrix_product

_MOST_SPANS = 2


@dataclass
class Group:
    equations: list[Equation]
    outer: tuple[Index, ...]
    inner: tuple[Index, ...] = ()  # those with a span come last
    window: Sliding | None = None
    is_apart: bool = False
    is_closed: bool = False  # it fills a scatter's target, or scatters into it, and takes no other equation
    stored: list[Equation] = field(default_factory=list)  # outputs, and what later groups read
    block: Block | None = None  # the recurrence that it is part of
    step: Index | None = None  # where that launches it for each step, the index that counts those

    @property
    def is_serial(self) -> bool:
        """Whether it is a whole recurrence, along its one inner axis."""
        return self.block is not None and self.block.is_one_loop

    @property
    def live(self) -> Live | None:
        found = [each.live for each in self.equations if each.live]
        return max(found, key=lambda live: len(live.ends), default=None)

    @property
    def spanned(self) -> list[Index]:
        return [index for index in self.inner if index in _spanned(self.equations)]


def groups(equations: Sequence[Equation], signature: Signature, is_exact: bool) -> list[Group]:
    lists = {tensor.name for tensor in signature.outputs if tensor.is_list}
    found: list[Group] = []
    needed = _needed(equations)
    for item in with_blocks(needed, is_exact):
        if isinstance(item, Equation):
            if found and _is_kept_from(found[-1], item, needed):
                found[-1].is_apart = True
            _add(found, item, lists)
        elif item.is_one_loop:
            step = item.steps[item.equations[0]]
            outer = tuple(index for index in item.equations[0].indices if index != step)
            found.append(Group(item.equations, outer, (step,), block=item))
        else:
            for equation in item.equations:
                _add(found, equation, lists, item)
    launched = (each for group in found if not group.is_serial for each in group.equations)
    read_later = {read.tensor for each in launched for read in reads(each) if read.earlier}
    read_later |= set(() if signature.subjects else signature.saved)
    for group in reversed(found):
        group.stored = [each for each in group.equations if each.is_output or each.target in read_later]
        group.inner = (*(index for index in group.inner if index not in group.spanned), *group.spanned)
        read_later |= {read.tensor for each in group.equations for read in reads(each)}
    return found


def _add(found: list[Group], equation: Equation, lists: set[str], block: Block | None = None) -> None:
    value, step = equation.value, block.steps[equation] if block else None
    is_alike = bool(found) and (found[-1].block, found[-1].step) == (block, step)
    if isinstance(value, Scatter):
        scattered = {index for index, _ in value.places}
        # A ragged range's rows are outer axes, which the schedule then takes in turn.
        ends = [end for span in value.spans for end in (span.low, span.high)]
        rows = [index for index in value.over if any(index in end.indices for end in ends)]
        outer = (*rows, *(index for index in equation.indices if index not in scattered))
        inner = tuple(index for index in value.over if index not in rows)
        start = replace(equation, value=value.initial)
        found.append(Group([start], equation.indices, is_closed=True, block=block, step=step))
        found.append(Group([equation], outer, inner, is_closed=True, block=block, step=step))
    elif not (is_alike and _try_to_join(found[-1], equation, lists)):
        inner, window = (value.over, value.window) if isinstance(value, Reduce) else ((), None)
        found.append(Group([equation], equation.indices, inner, window, block=block, step=step))


def _is_kept_from(group: Group, equation: Equation, equations: Sequence[Equation]) -> bool:
    """A product keeps its register tiles. The maps after it go with a reduction of rows, if there is one."""
    if equation.is_apart or any(each.is_apart for each in group.equations):
        return not (
            equation.is_output and len(group.equations) == 1 and _only_stores(equation, group.equations[0])
        )
    if not any(map(is_matrix_product, group.equations)):
        return is_matrix_product(equation) and bool(group.inner)
    if isinstance(equation.value, Reduce):
        return True

    def followers(source: Equation) -> list[Equation]:
        is_map = not isinstance(source.value, Reduce | Scatter) and not source.is_output
        return [e for e in equations if is_map and any(read.tensor == source.target for read in reads(e))]

    later = list(reachable([equation], followers))
    return not any(each.is_output and each.indices == equation.indices for each in later) and any(
        isinstance(each.value, Reduce)
        and not is_matrix_product(each)
        and {*each.indices, *each.value.over} == set(equation.indices)
        for each in later
    )


def _only_stores(output: Equation, source: Equation) -> bool:
    return isinstance(output.value, Read) and output.value.tensor == source.target


def _needed(equations: Sequence[Equation]) -> list[Equation]:
    """Those that lead to an output. An output that others read is split, so that they see it unrounded."""
    defined = {each.target: each for each in equations}
    needs = {each.target: [read.tensor for read in reads(each)] for each in equations}
    roots = [name for each in equations if each.is_output for name in needs[each.target]]
    needed = set(reachable(roots, lambda name: needs.get(name, ())))
    kept: list[Equation] = []
    for each in equations:
        if each.is_output and each.target in needed:
            kept += [replace(each, is_output=False), replace(each, value=whole_read(each))]
        elif each.is_output and each.pieces:
            kept += _stored_pieces(each, defined)
        elif each.is_output or each.target in needed:
            kept.append(each)
    return kept


def _stored_pieces(output: Equation, defined: dict[str, Equation]) -> Iterator[Equation]:
    """Each piece goes straight to its place."""
    if not all(name in defined for _, name in output.pieces):  # a piece with no index is only a name
        yield output
        return
    for positions, name in output.pieces:
        piece = defined[name]
        yield Equation(
            output.target, piece.indices, whole_read(piece), True, piece.source, positions=positions
        )


def _spanned(equations: Sequence[Equation]) -> set[Index]:
    values = (each.value for each in equations)
    return {span.along for value in values if isinstance(value, Reduce | Scatter) for span in value.spans}


def _try_to_join(group: Group, equation: Equation, lists: set[str]) -> bool:
    if group.is_closed or group.is_apart or not _reads_in_place(group, equation):
        return False
    value, indices = equation.value, set(equation.indices)
    outer, inner, window = group.outer, group.inner, group.window
    if isinstance(value, Reduce) and not inner:
        is_absorbed = indices | set(value.over) == set(outer) and value.window is None
        if indices != set(outer) and not (is_absorbed and not any(e.is_output for e in group.equations)):
            return False
        outer, inner, window = equation.indices, value.over, value.window
    elif isinstance(value, Reduce):
        if (indices, set(value.over), value.window) != (set(outer), set(inner), window):
            return False
    elif indices != set(outer) and (indices != {*outer, *inner} or window or equation.target in lists):
        return False
    members = [*group.equations, equation]
    is_cut = any(read.is_cut_along(inner) for each in members for read in reads(each))
    if is_cut or len(_spanned(members)) > _MOST_SPANS:  # no schedule can do either
        return False
    group.equations, group.outer, group.inner, group.window = members, outer, inner, window
    return True


def _reads_in_place(group: Group, equation: Equation) -> bool:
    own = {each.target: each.indices for each in group.equations if not each.is_output}
    return all(
        read.outside is None and bare_indices(read) == own[read.tensor]
        for read in reads(equation)
        if read.tensor in own and not read.earlier
    )
