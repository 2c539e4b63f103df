"""Which axis each index on the left of an equation runs over."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from opwright_runtime._ir.signature import Tensor

from ..._model.syntax import names_in
from .context import Context
from .written import Written, literal, parts_of

Axis = str | int


class AxisFinder:
    def __init__(self, context: Context, written: Sequence[Written], outputs: Mapping[str, Tensor]) -> None:
        self._context, self._written, self._outputs = context, written, outputs
        self._by_name = {each.name: each for each in reversed(written)}
        self._asked: set[tuple[str, int]] = set()
        self._loads = cache(lambda equation: list(equation.loads))

    def axis(self, equation: Written, number: int) -> Axis | None:
        self._asked.clear()
        return self._of_left(equation, number)

    def of_index(self, equation: Written, index: str) -> Axis | None:
        """The best evidence comes first. A part of a subscript is the last, since `x[2 * i]` is longer."""
        context, loads = self._context, self._loads(equation)
        if (plain := next(self._plain_uses(equation, index), None)) is not None:
            return plain
        unknown = [(name, load) for name, load in loads if name not in context.readable]
        for name, number in _subscripts_with(index, unknown):
            if axis := self._of_tensor(name, number):
                return axis
        if namesakes := [axis for axis in context.plan.axes if axis.lower() == index.lower()]:
            return namesakes[0]
        places = [n for n, part in enumerate(equation.parts) if ast.unparse(part) == index]
        if places and (axis := self._where_read(equation.name, places[0])):
            return axis
        found = (self._of_tensor(name, number) for name, number in _subscripts_with(index, loads))
        return next(filter(None, found), None)

    def _plain_uses(self, equation: Written, index: str) -> Iterator[Axis]:
        context = self._context
        for node in ast.walk(equation.right):
            if isinstance(node, ast.Subscript) and (tensor := context.readable.get(ast.unparse(node.value))):
                pairs = zip(tensor.axes, parts_of(node))
                yield from (axis for axis, part in pairs if ast.unparse(part) == index and axis != "*")
            elif (
                isinstance(node, ast.Call) and context.spec.window and ast.unparse(node) == f"window({index})"
            ):
                yield context.spec.window.positions

    def _of_left(self, equation: Written, number: int) -> Axis | None:
        known = self._outputs[equation.name].axes if equation.name in self._outputs else equation.axes
        if number < len(known) and known[number] is not None:
            return known[number]
        if number >= len(equation.parts) or (equation.name, number) in self._asked:
            return None
        self._asked.add((equation.name, number))
        return self.of_index(equation, ast.unparse(equation.parts[number]))

    def _of_tensor(self, name: str, number: int) -> Axis | None:
        if (tensor := self._context.readable.get(name)) is not None:
            return tensor.axes[number] if number < len(tensor.axes) and tensor.axes != ("*",) else None
        return self._of_left(self._by_name[name], number) if name in self._by_name else None

    def _where_read(self, tensor: str, number: int) -> Axis | None:
        for equation in self._written:
            for name, load in self._loads(equation):
                parts = parts_of(load)[number:] if name == tensor else []
                if parts and (axis := self._of_reader(equation, load, ast.unparse(parts[0]))):
                    return axis
        return None

    def _of_reader(self, equation: Written, load: ast.Subscript, index: str) -> Axis | None:
        generators = (node for node in ast.walk(equation.right) if isinstance(node, _GENERATORS))
        around = [each for each in generators if any(node is load for node in ast.walk(each))]
        for clause in (clause for generator in reversed(around) for clause in generator.generators):
            if ast.unparse(clause.target) == index:
                match clause.iter:
                    case ast.Name(axis) | ast.Call(ast.Name("range"), [ast.Name(axis)]):
                        return axis if axis in self._context.plan.axes else None
                    case ast.Call(ast.Name("range"), [length]):
                        return literal(length)
                return None
        places = [n for n, part in enumerate(equation.parts) if ast.unparse(part) == index]
        return self._of_left(equation, places[0]) if places else None


_GENERATORS = (ast.GeneratorExp, ast.ListComp)


def _subscripts_with(index: str, loads: Sequence[tuple[str, ast.Subscript]]) -> list[tuple[str, int]]:
    """Each tensor and subscript that the index is part of, those where it stands alone first."""
    found = [
        (not isinstance(part, ast.Name), name, number)
        for name, load in reversed(loads)  # the innermost first
        for number, part in enumerate(parts_of(load))
        if index in names_in(part)
    ]
    return [(name, number) for _, name, number in sorted(found, key=lambda each: each[0])]
