"""Which equations share one loop nest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from opwright_runtime._ir.signature import Signature

from .._model.equations import AffineSubscript, Equation, Index, Read, Reduce, Scatter, Sliding, walk


@dataclass
class Group:
    equations: list[Equation]
    outer: tuple[Index, ...]
    inner: tuple[Index, ...] = ()
    window: Sliding | None = None
    is_closed: bool = False  # it fills a scatter's target, or scatters into it, and takes no other equation
    stored: list[Equation] = field(default_factory=list)  # outputs, and what later groups read


def groups(equations: Sequence[Equation], signature: Signature) -> list[Group]:
    lists = {tensor.name for tensor in signature.outputs if tensor.is_list}
    found: list[Group] = []
    for equation in _live(equations):
        value = equation.value
        if isinstance(value, Scatter):
            scattered = {index for index, _ in value.places}
            outer = tuple(index for index in equation.indices if index not in scattered)
            found.append(Group([replace(equation, value=value.initial)], equation.indices, is_closed=True))
            found.append(Group([equation], outer, value.over, is_closed=True))
        elif not (found and _try_to_join(found[-1], equation, lists)):
            inner, window = (value.over, value.window) if isinstance(value, Reduce) else ((), None)
            found.append(Group([equation], equation.indices, inner, window))
    read_later: set[str] = set()
    for group in reversed(found):
        group.stored = [each for each in group.equations if each.is_output or each.target in read_later]
        read_later |= {read.tensor for each in group.equations for read in reads(each)}
    return found


def reads(equation: Equation) -> Iterator[Read]:
    return (node for node in walk(equation.value) if isinstance(node, Read))


def _live(equations: Sequence[Equation]) -> list[Equation]:
    """Those that lead to an output. An output that others read is split, so that they see it unrounded."""
    kept: list[Equation] = []
    needed: set[str] = set()
    for equation in reversed(equations):
        if equation.is_output and equation.target in needed:
            whole = Read(
                equation.value.type, equation.target, tuple(map(AffineSubscript.of, equation.indices))
            )
            kept += [replace(equation, value=whole), replace(equation, is_output=False)]
        elif equation.is_output or equation.target in needed:
            kept.append(equation)
        else:
            continue
        needed |= {read.tensor for read in reads(equation)}
    return kept[::-1]


def _try_to_join(group: Group, equation: Equation, lists: set[str]) -> bool:
    if group.is_closed or not _reads_in_place(group, equation):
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
    if any(_is_cut_along(read, inner) for each in members for read in reads(each)):
        return False
    group.equations, group.outer, group.inner, group.window = members, outer, inner, window
    return True


def _reads_in_place(group: Group, equation: Equation) -> bool:
    own = {each.target: each.indices for each in group.equations if not each.is_output}
    return all(
        read.outside is None
        and tuple(getattr(part, "bare", None) for part in read.subscripts) == own[read.tensor]
        for read in reads(equation)
        if read.tensor in own
    )


def _is_cut_along(read: Read, inner: Sequence[Index]) -> bool:
    """Whether a padded read or a list changes source along an inner axis, which no schedule can do."""
    parts = [part for part in read.subscripts if read.is_list or not getattr(part, "bare", None)]
    return read.is_piecewise and any(part.indices.intersection(inner) for part in parts)
