"""The body of an op's generated `plan` function."""

import ast
from collections.abc import Iterator, Sequence

from .._lower.arranging import Condition
from .._lower.grouping import reads
from .._lower.lowering import Loaded, Lowered, Stored
from .._lower.terms import stored_type
from .._model.equations import Affine, Equation, Index, Position, Scatter, Type, variable
from .._model.plan import Bind, Cut, Pick, Reshape, Statement, Step
from .._model.spec import WINDOW_ATTRS, Spec
from .literals import comment, literal

# Not `<` and the like, which NaN fails either way.
_PAIRS = (ast.Eq, ast.NotEq), (ast.In, ast.NotIn), (ast.Is, ast.IsNot)
_OPPOSITES: dict[type, type[ast.cmpop]] = {a: b for pair in _PAIRS for a, b in (pair, pair[::-1])}


def plan_lines(spec: Spec, stages: Sequence[Lowered]) -> list[str]:
    lines = list(_Writer(spec).lines(stages))
    return ["planner = scope.planner"] * any("planner" in line for line in lines if line[:1] != "#") + lines


class _Writer:
    def __init__(self, spec: Spec) -> None:
        assert spec.plan is not None
        self._spec, self._signature, self._plan = spec, spec.signature, spec.plan
        self._outputs = {tensor.name for tensor in spec.signature.outputs}
        self._reshaped = {
            step.tensor for step in spec.plan.steps if isinstance(step, Reshape)
        } & self._outputs
        self._read_outputs = {read.tensor for each in spec.equations for read in reads(each)} & self._outputs

    def lines(self, stages: Sequence[Lowered]) -> Iterator[str]:
        spec, signature = self._spec, self._signature
        for step in self._plan.steps:
            yield from self._step(step)
        if spec.same_as is not None:
            yield f"return {spec.same_as.python}"
        elif spec.algorithm is not None:
            known = ", ".join(f"{name}={name}" for name in sorted(self._plan.names))
            yield f"return scope.algorithm({literal(spec.algorithm)}, {known})"
        elif signature.kind == "reshape":
            [source] = (tensor.name for tensor in signature.inputs if tensor.dims == "elementwise")
            yield f"return planner.reshaped({source}, _{signature.outputs[0].name}_shape)"
        else:
            yield from self._allocations()
            for number, lowered in enumerate(stages):
                yield ""
                yield from (f"# {comment(line)}" for line in lowered.stage.source.split("\n"))
                yield from self._stage(number, lowered)
            yield f"return {', '.join(self._results())}"

    def _step(self, step: Step) -> Iterator[str]:
        match step:
            case Statement():
                yield from _statement_lines(step.code.python)
                for axis in step.axes:
                    method = "group" if self._plan.axes[axis] else "axis"
                    yield f"{axis} = scope.{method}({literal(axis)}, {axis})"
            case Pick(axis, tensor, code, label):
                names = f"{literal(axis)}, {literal(tensor)}"
                yield f"{axis} = scope.pick({names}, {tensor}, {code.python}, {literal(label)})"
            case Reshape(tensor, code) if tensor not in self._outputs:
                yield f"{tensor} = {tensor} and planner.reshaped({tensor}, {code.python})"
            case Reshape(tensor, code) | Cut(tensor, code):
                yield f"_{tensor}_shape = {code.python}"
            case Bind(tensor, axes):
                names = f"[{', '.join(axes)}] = " * bool(axes)
                yield f"{names}scope.bind({literal(tensor)}, {tensor}{self._layout(tensor)})"
            case _:
                window = self._spec.window
                assert window is not None
                groups = literal((window.over, window.positions, window.size, window.gives))[1:-1]
                attrs = ", ".join(
                    f"{name}={name}" for name in WINDOW_ATTRS if name != "ksize" or not window.size
                )
                yield f"{window.positions} = scope.window({groups}, {attrs})"

    def _layout(self, tensor: str) -> str:
        return f", layout={self._signature.layout[tensor]}" if tensor in self._signature.layout else ""

    def _allocations(self) -> Iterator[str]:
        signature = self._signature
        if names := [t.name for t in signature.inputs if t.dims == "elementwise" and not t.is_list]:
            yield f"scope.broadcast({', '.join(f'{name}={name}' for name in names)})"
        variables = self._plan.variables | {attr.name for attr in signature.attrs}
        for tensor in signature.outputs:
            dtype = f", {tensor.type}" * (tensor.type in variables)
            dense = ", dense=True" * (tensor.name in self._reshaped)
            yield f"scope.output({literal(tensor.name)}, out_quant{dtype}{self._layout(tensor.name)}{dense})"
            if tensor.is_list:
                yield f"{tensor.name} = scope.cut({literal(tensor.name)}, _{tensor.name}_shape)"

    def _results(self) -> Iterator[str]:
        outputs = self._signature.outputs
        for tensor in outputs:
            shape = f", _{tensor.name}_shape" * (tensor.name in self._reshaped)
            members = "*" * (len(outputs) > 1) + tensor.name
            yield members if tensor.is_list else f"scope.result({literal(tensor.name)}{shape})"

    def _stage(self, number: int, lowered: Lowered) -> Iterator[str]:
        group = lowered.group
        scatter = next((each.value for each in self._spec.equations if _is_scatter_of(each, lowered)), None)
        is_second_half = isinstance(group.equations[0].value, Scatter)
        for equation in () if is_second_half else group.stored:
            type = _sources(stored_type(scatter.type if scatter else equation.value.type))
            if not equation.is_output:
                axes = "".join(f", {literal(index.axis)}" for index in equation.indices)
                yield f"scope.temporary({self._storage(equation.target)}, {type}{axes})"
            elif isinstance(scatter, Scatter):
                yield f"scope.accumulator({literal(equation.target)}, {type}, folds={scatter.kind != 'last'})"
        lines = list(self._launch(number, lowered))
        if lowered.condition:
            lines = [f"if {_test(lowered.condition)}:", *(f"    {line}" for line in lines)]
        yield from lines
        if is_second_half and group.equations[0].is_output:
            yield f"scope.settle({literal(group.equations[0].target)})"

    def _launch(self, number: int, lowered: Lowered) -> Iterator[str]:
        group, window = lowered.group, lowered.group.window
        derived = window and (window.position if window.inverse else window.cell)
        if own := [index for index in (*group.outer, *group.inner) if index != derived]:
            yield f"{', '.join(map(variable, own))} = {', '.join(map(self._index, own))}"
        if window and derived:
            given = f"{variable(window.cell)}, inverse=True" if window.inverse else variable(window.position)
            yield f"{variable(derived)}, {variable(window.tap)} = scope.windows({given})"
        inner = [window.tap if window and index == derived else index for index in group.inner]
        known = lowered.condition
        arguments = {
            "types": list(map(_sources, lowered.types)),
            "outer": list(map(variable, group.outer)),
            "inner": list(map(variable, inner)),
            "loads": [self._load(load, known) for load in lowered.loads],
            "stores": list(map(self._store, lowered.stores)),
            "scalars": [_guarded(self._renamed(code), when, known, "0") for code, when in lowered.scalars],
            "flags": [_guarded(_bare(code), when, known, "False") for code, when in lowered.flags],
        }
        yield "scope.compute("
        yield f"    _STAGES[{number}],"
        for name, items in arguments.items():
            if sum(map(len, items)) > 80:
                yield from [f"    {name}=[", *(f"        {item}," for item in items), "    ],"]
            elif items or name == "outer":
                yield f"    {name}=[{', '.join(items)}],"
        yield ")"

    def _index(self, index: Index) -> str:
        is_group = index.axis in ("*", "ksize") or self._plan.axes.get(str(index.axis), False)
        return f"scope.{'indices' if is_group else 'index'}({literal(index.axis)})"

    def _storage(self, tensor: str) -> str:
        """An output that later equations read is also kept unrounded, under a primed name."""
        return literal(f"{tensor}'" if tensor in self._outputs else tensor)

    def _renamed(self, code: str) -> str:
        """The strides of such an output are those of its unrounded copy."""
        for name in self._read_outputs:
            for function in ("stride", "extent"):
                code = code.replace(f"scope.{function}({name!r}", f"scope.{function}({self._storage(name)}")
        return code

    def _load(self, load: Loaded, known: Condition) -> str:
        node = load.node
        if isinstance(node, Position):
            return f"scope.position({', '.join(map(variable, node.of))})"
        name, depends = self._storage(node.tensor), f", depends={load.depends}" * (load.depends is not None)
        subscripts = "".join(
            f", {_bare(part.code) if isinstance(part, Affine) else None}" for part in node.subscripts
        )
        outside = f", outside={node.outside}" * (node.outside is not None)
        return _guarded(
            f"scope.at({name}{subscripts}{outside}{depends})",
            load.condition,
            known,
            f"scope.unused({name}{depends})",
        )

    def _store(self, store: Stored) -> str:
        equation = store.equation
        scattered = (
            [index for index, _ in equation.value.places] if isinstance(equation.value, Scatter) else []
        )
        name = literal(equation.target) if equation.is_output else self._storage(equation.target)
        subscripts = "".join(
            f", {None if index in scattered else variable(index)}" for index in equation.indices
        )
        return f"scope.at({name}{subscripts}{f', depends={store.depends}' * bool(scattered)})"


def _is_scatter_of(equation: Equation, lowered: Lowered) -> bool:
    return lowered.group.is_closed and equation.target == lowered.group.equations[0].target


def _statement_lines(code: str) -> list[str]:
    match ast.parse(code).body if code.startswith("if not ") else None:
        case [ast.If(ast.UnaryOp(ast.Not(), required), [failure])]:
            return [f"if {ast.unparse(_negated(required))}:", f"    {ast.unparse(failure)}"]
    return [code]


def _negated(test: ast.expr) -> ast.expr:
    match test:
        case ast.UnaryOp(ast.Not(), operand):
            return operand
        case ast.Compare(left, [comparison], rights) if type(comparison) in _OPPOSITES:
            return ast.Compare(left, [_OPPOSITES[type(comparison)]()], rights)
    return ast.UnaryOp(ast.Not(), test)


def _sources(type: Type) -> str:
    return literal(sorted(type))


def _bare(code: str) -> str:
    """Without the outer brackets, or the call that makes a test a bool."""
    inner = code.removeprefix("helpers.bool")
    return ast.unparse(ast.parse(inner)) if inner[0] == "(" else code


def _test(condition: Condition) -> str:
    parts = [(ast.parse(_bare(code), mode="eval").body, holds) for code, holds in condition]
    tests = [test if holds else _negated(test) for test, holds in parts]
    return ast.unparse(ast.BoolOp(ast.And(), tests))


def _guarded(code: str, condition: Condition, known: Condition, otherwise: str) -> str:
    rest = tuple(part for part in condition if part not in known)
    return f"{f'({code})' if ' if ' in code else code} if {_test(rest)} else {otherwise}" if rest else code
