"""A tensor that is defined in pieces: each piece becomes an equation, and one more puts them together."""

import ast
import itertools
import math
from collections import Counter
from collections.abc import Mapping, Sequence

from opwright_runtime._ir.signature import Tensor

from ..._model.equations import Positions
from ..._yaml.problems import Code
from .context import MAX_EQUATIONS, Abandoned, Context
from .snippets import quote_code
from .written import Written, literal, parts_of, placed


def without_pieces(context: Context, written: list[Written], outputs: Mapping[str, Tensor]) -> list[Written]:
    for name in dict.fromkeys(each.name for each in written):
        own = [each for each in written if each.name == name]
        axes = outputs[name].axes if name in outputs else (None,) * len(own[0].parts)
        is_cut = any(literal(p) is not None and axis != 1 for e in own for p, axis in zip(e.parts, axes))
        if is_cut and all(len(each.parts) == len(axes) for each in own):
            try:
                written = _Pieces(context, own, axes).replacing(written)
            except Abandoned:
                context.failed.add(name)
                written = [each for each in written if each.name != name]
    return written


class _Pieces:
    def __init__(self, context: Context, own: Sequence[Written], axes: Sequence[str | int | None]) -> None:
        self._context, self._own, self._name = context, own, own[0].name
        self._axes = tuple(self._axis(number, axis) for number, axis in enumerate(axes))
        self._positions = [self._positions_of(each.parts) for each in own]
        self._cut = [n for n in range(len(axes)) if any(each[n] is not None for each in self._positions)]
        self._check_cover()
        self._names = []
        for positions in self._positions:
            stem = "_".join([self._name, *(str(each) for each in positions if each is not None)])
            self._names.append(context.fresh(stem))
            context.targets.add(self._names[-1])

    def replacing(self, written: Sequence[Written]) -> list[Written]:
        for each in written:
            for name, load in list(each.loads):
                if name == self._name:
                    self._point_to_piece(load)
        result = []
        for each in written:
            result.append(self._piece(self._own.index(each)) if each.name == self._name else each)
            result += [self._whole()] if each is self._own[-1] else []
        return result

    def _axis(self, number: int, declared: str | int | None) -> str | int | None:
        given = [each.parts[number] for each in self._own if literal(each.parts[number]) is not None]
        if given and isinstance(declared, str):
            message = f"`{self._name}` has the axis {declared} here, whose length the spec does not fix"
            hint = 'give the pieces a factor of their own, as in "T[2*D]", or write `a if i == 0 else b`'
            self._context.fail(Code.BAD_SUBSCRIPT, given[0], message, hint)
        length = declared if declared or not given else max(literal(part) or 0 for part in given) + 1
        for part in given:
            if isinstance(length, int) and not -length <= (literal(part) or 0) < length:
                message = f"{quote_code(part)} is outside this axis of `{self._name}`"
                self._context.fail(Code.BAD_SUBSCRIPT, part, message, f"its length is {length}")
        return length

    def _positions_of(self, parts: Sequence[ast.expr]) -> Positions:
        return tuple(
            None if (n := literal(part)) is None or not isinstance(axis, int) else n + axis * (n < 0)
            for part, axis in zip(parts, self._axes)
        )

    def _check_cover(self) -> None:
        lengths, last = [int(self._axes[number] or 0) for number in self._cut], self._own[-1]
        if math.prod(lengths) > MAX_EQUATIONS:
            message = f"`{self._name}` would have more than {MAX_EQUATIONS} pieces"
            self._context.fail(Code.PAST_LIMIT, last.left, message, "write `a if i == 0 else b`")
        cells, counts = list(itertools.product(*map(range, lengths))), Counter[tuple[int, ...]]()
        for piece, positions in zip(self._own, self._positions):
            counts.update(c for c in cells if all(positions[n] in (None, at) for n, at in zip(self._cut, c)))
            if twice := [cell for cell in cells if counts[cell] > 1]:
                message = f"the pieces of `{self._name}` overlap: {self._spelt(twice[0])} is defined twice"
                self._context.fail(Code.REPEATED_NAME, piece.left, message, "give each position one equation")
        if gaps := [cell for cell in cells if not counts[cell]]:
            message = f"the pieces of `{self._name}` leave a gap: nothing defines {self._spelt(gaps[0])}"
            self._context.fail(Code.BAD_EQUATION, last.left, message, "add an equation for it")

    def _spelt(self, cell: Sequence[int]) -> str:
        parts = dict(enumerate(map(ast.unparse, self._own[0].parts))) | dict(zip(self._cut, map(str, cell)))
        return f"`{self._name}[{', '.join(parts.values())}]`"

    def _load(self, number: int, parts: Sequence[ast.expr]) -> ast.expr:
        free = [part for part, at in zip(parts, self._positions[number]) if at is None]
        name = ast.Name(self._names[number], ast.Load())
        return ast.Subscript(name, ast.Tuple(free, ast.Load()), ast.Load()) if free else name

    def _point_to_piece(self, load: ast.Subscript) -> None:
        """So a piece may read another, and a recurrence carries each piece by itself."""
        given = self._positions_of(parts := parts_of(load))
        for number, positions in enumerate(self._positions if len(parts) == len(self._axes) else ()):
            piece = placed(self._load(number, parts), load)
            if isinstance(piece, ast.Subscript) and all(at in (None, g) for at, g in zip(positions, given)):
                load.value, load.slice = piece.value, piece.slice
                return

    def _piece(self, number: int) -> Written:
        own = self._own[number]
        axes = tuple(axis for axis, at in zip(self._axes, self._positions[number]) if at is None)
        left = placed(self._load(number, own.parts), own.left)
        return own._replace(name=self._names[number], left=left, axes=axes)

    def _whole(self) -> Written:
        last = self._own[-1]
        parts: list[ast.expr] = [ast.Name(f"at {number}", ast.Load()) for number in range(len(self._axes))]
        right = self._load(len(self._own) - 1, parts)
        for number in reversed(range(len(self._own) - 1)):
            tests: list[ast.expr] = [
                ast.Compare(part, [ast.Eq()], [ast.Constant(at)])
                for part, at in zip(parts, self._positions[number])
                if at is not None
            ]
            right = ast.IfExp(ast.BoolOp(ast.And(), tests), self._load(number, parts), right)
        left = ast.Subscript(ast.Name(self._name, ast.Load()), ast.Tuple(parts, ast.Load()), ast.Store())
        pieces = tuple(zip(self._positions, self._names))
        return Written(
            self._name, placed(left, last.left), placed(right, last.left), last.source, self._axes, pieces
        )
