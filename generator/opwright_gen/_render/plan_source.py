"""The body of an op's generated `plan` function."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby

from .._lower.arranging import Condition
from .._lower.lowering import Loaded, Lowered, Setting, Stored
from .._lower.recurrences import Block
from .._lower.terms import stored_type
from .._model.equations import (
    AffineSubscript,
    Equation,
    ExprNode,
    Index,
    IndexValue,
    Live,
    Measure,
    Scatter,
    Type,
    reads,
    variable,
)
from .._model.plan import Bind, Cut, Pick, PlanCode, Require, Reshape, Statement, Step
from .._model.spec import WINDOW_ATTRS, Spec
from .._model.syntax import Part, PlanExpr, assign, call, constant, joined, list_of, negated, several
from .literals import comment_lines
from .printer import Printer

_Line = ast.stmt | str  # or a comment, or an empty line


def plan_lines(spec: Spec, stages: Sequence[Lowered], printer: Printer) -> list[str]:
    assert spec.plan is not None
    printer.variables = {*spec.plan.names, *(tensor.name for tensor in spec.signature.outputs)}
    body = _PlanBuilder(spec).lines(stages)
    lines = [line if isinstance(line, str) else printer.statement(line) for line in body]
    return ["planner = scope.planner", *lines] if "planner" in printer.names else lines


class _PlanBuilder:
    def __init__(self, spec: Spec) -> None:
        assert spec.plan is not None
        self._spec, self._signature, self._plan = spec, spec.signature, spec.plan
        self._outputs = {tensor.name for tensor in spec.signature.outputs}
        reshaped = {step.tensor for step in spec.plan.steps if isinstance(step, Reshape)}
        self._reshaped = reshaped & self._outputs

    @cached_property
    def _read_outputs(self) -> set[str]:
        return {read.tensor for each in self._spec.equations for read in reads(each)} & self._outputs

    def lines(self, stages: Sequence[Lowered]) -> Iterator[_Line]:
        spec, signature = self._spec, self._signature
        for step in self._plan.steps:
            yield from self._step(step)
        if spec.same_as is not None:
            yield ast.Return(spec.same_as.tree)
        elif spec.algorithm is not None:
            yield f"# The work is done by shared kernels: see opwright/_cpu/_{spec.algorithm}.py."
            known = {name: name for name in sorted(self._plan.names)}
            yield ast.Return(call("scope.algorithm", constant(spec.algorithm), **known))
        elif signature.kind == "reshape":
            [source] = (tensor.name for tensor in signature.inputs if tensor.dims == "elementwise")
            yield ast.Return(call("planner.reshaped", source, _shape(signature.outputs[0].name)))
        else:
            yield from self._allocations()
            if live := next((each.group.live for each in stages if each.group.live), None):
                yield assign(ast.unparse(live.when.tree), live.test.tree)
            for block, numbered in groupby(enumerate(stages), lambda pair: pair[1].group.block):
                yield from self._stages(dict(numbered), None if block is None or block.is_one_loop else block)
            yield ast.Return(several(list(self._results())))

    def _step(self, step: Step) -> Iterator[ast.stmt]:
        match step:
            case Statement(PlanCode(ast.Assign([ast.Name()], value)), [axis]):
                yield self._define(axis, value)
            case Statement():
                yield step.code.tree
                yield from (self._define(axis, axis) for axis in step.axes)
            case Require():
                yield step.code.tree
            case Pick(axis, tensor, code, label):
                names = constant(axis), constant(tensor)
                yield assign(axis, call("scope.pick", *names, tensor, code.tree, constant(label)))
            case Reshape(tensor, code) if tensor not in self._outputs:
                reshaped = call("planner.reshaped", tensor, code.tree)
                yield assign(tensor, joined(ast.And(), [ast.Name(tensor), reshaped]))
            case Reshape(tensor, code) | Cut(tensor, code):
                yield assign(_shape(tensor), code.tree)
            case Bind(tensor, axes):
                bind = call("scope.bind", constant(tensor), tensor, layout=self._signature.layout.get(tensor))
                yield assign(list_of(axes), bind) if axes else ast.Expr(bind)
            case _:
                window = self._spec.window
                assert window is not None
                groups = constant(window.over), constant(window.positions)
                form = {"size": constant(window.size), "gives": constant(window.gives)}
                attrs = {name: name for name in WINDOW_ATTRS if name != "ksize" or not window.size}
                yield assign(window.positions, call("scope.window", *groups, **form, **attrs))

    def _define(self, axis: str, value: Part) -> ast.stmt:
        function = "scope.define_group" if self._plan.axes[axis] else "scope.define_axis"
        return assign(axis, call(function, constant(axis), value))

    def _allocations(self) -> Iterator[ast.stmt]:
        signature = self._signature
        if names := [
            t.name
            for t in (*signature.inputs, *signature.tables)
            if t.dims == "elementwise" and not t.is_list
        ]:
            yield ast.Expr(call("scope.broadcast", **{name: name for name in names}))
        variables = self._plan.variables | {attr.name for attr in signature.attrs}
        for tensor in signature.outputs:
            name, layout = constant(tensor.name), signature.layout.get(tensor.name)
            dtype = [tensor.type] if tensor.type in variables else []
            dense = constant(True) if tensor.name in self._reshaped else None
            yield ast.Expr(call("scope.output", name, "out_quant", *dtype, layout=layout, dense=dense))
            if tensor.is_list:
                yield assign(tensor.name, call("scope.cut", name, _shape(tensor.name)))

    def _results(self) -> Iterator[Part]:
        outputs = self._signature.outputs
        for tensor in outputs:
            if tensor.is_list:
                yield ast.Starred(ast.Name(tensor.name)) if len(outputs) > 1 else tensor.name
            else:
                shape = [_shape(tensor.name)] if tensor.name in self._reshaped else []
                yield call("scope.result", constant(tensor.name), *shape)

    def _stages(self, stages: Mapping[int, Lowered], launched: Block | None) -> Iterator[_Line]:
        """A `launched` recurrence runs its stages for each step, so they may read what later ones store."""
        if launched is not None:
            axis = constant(next(iter(launched.steps.values())).axis)
            lags = [_lag(lag) for lag in dict.fromkeys(lag for each in stages.values() for lag in each.lags)]
            yield from ("", ast.Expr(call("scope.begin_recurrence", axis, lags=list_of(lags))))
            yield from (line for lowered in stages.values() for line in self._storage_of(lowered))
        for number, lowered in stages.items():
            yield ""
            yield from comment_lines(lowered.stage.source, 1)
            yield from self._storage_of(lowered) if launched is None else ()
            yield from self._stage(number, lowered)
        if launched is not None:
            yield ast.Expr(call("scope.end_recurrence"))

    def _storage_of(self, lowered: Lowered) -> Iterator[ast.stmt]:
        group = lowered.group
        scatter = next((each.value for each in self._spec.equations if _is_scatter_of(each, lowered)), None)
        is_second_half = isinstance(group.equations[0].value, Scatter)
        for equation in () if is_second_half else group.stored:
            type = _sources(stored_type(scatter.type if scatter else equation.value.type))
            if not equation.is_output:
                tensor = self._storage(equation.target), type, *(constant(i.axis) for i in equation.indices)
                if group.block is None:
                    yield ast.Expr(
                        call(
                            "scope.temporary", *tensor, in_order=constant(True) if equation.in_order else None
                        )
                    )
                else:
                    along, keeps = map(constant, group.block.kept[equation.target])
                    yield ast.Expr(call("scope.state", *tensor, along=along, keeps=keeps))
            elif isinstance(scatter, Scatter):
                folds = constant(scatter.kind != "last")
                yield ast.Expr(call("scope.accumulator", constant(equation.target), type, folds=folds))

    def _stage(self, number: int, lowered: Lowered) -> Iterator[ast.stmt]:
        group, launch = lowered.group, list(self._launch(number, lowered))
        yield from [ast.If(_test(lowered.condition), launch, [])] if lowered.condition else launch
        if isinstance(group.equations[0].value, Scatter) and group.equations[0].is_output:
            yield ast.Expr(call("scope.settle", constant(group.equations[0].target)))

    def _launch(self, number: int, lowered: Lowered) -> Iterator[ast.stmt]:
        group, window = lowered.group, lowered.group.window
        derived = window and (window.position if window.inverse else window.cell)
        if own := [index for index in (*group.outer, *group.inner) if index != derived]:
            yield assign(several(list(map(variable, own))), several(list(map(self._index, own))))
        if window and derived:
            given, inverse = (window.cell, constant(True)) if window.inverse else (window.position, None)
            windows = call("scope.windows", variable(given), inverse=inverse)
            yield assign(several([variable(derived), variable(window.tap)]), windows)
        inner = [window.tap if window and index == derived else index for index in group.inner]
        known = lowered.condition
        arguments: dict[str, Sequence[Part]] = {
            "types": list(map(_sources, lowered.types)),
            "outer": list(map(variable, group.outer)),
            "inner": list(map(variable, inner)),
            "loads": [self._load(load, known) for load in lowered.loads],
            "stores": list(map(self._store, lowered.stores)),
            "scalars": [self._scalar(scalar, known) for scalar in lowered.scalars],
            "flags": [_value_if(_truth(code), when, known, constant(False)) for code, when in lowered.flags],
            "lags": [_lag(lag, known) for lag in lowered.lags if group.is_serial],
        }
        listed = {name: list_of(items) for name, items in arguments.items() if items or name == "outer"}
        stage = ast.Subscript(ast.Name("_STAGES"), constant(number))
        step = variable(group.step) if group.step else None
        yield ast.Expr(call("scope.compute", stage, **listed, step=step, live=self._live(group.live)))

    def _live(self, live: Live | None) -> ast.expr | None:
        if live is None:
            return None
        ends = (self._load(Loaded(end, None, ()), ()) for end in live.ends)
        return ast.IfExp(live.when.tree, list_of([variable(live.along), *ends]), list_of([]))

    def _index(self, index: Index) -> ast.expr:
        is_group = index.axis in ("*", "ksize") or self._plan.axes.get(str(index.axis), False)
        return call("scope.indices" if is_group else "scope.index", constant(index.axis))

    def _storage(self, tensor: str) -> ast.expr:
        """An output that later equations read is also kept unrounded, under a primed name."""
        return constant(f"{tensor}'" if tensor in self._outputs else tensor)

    def _scalar(self, scalar: Setting, known: Condition) -> ast.expr:
        code = scalar.code
        if isinstance(code, Measure):
            tensor = (
                self._storage(code.tensor) if code.tensor in self._read_outputs else constant(code.tensor)
            )
            code = PlanExpr(call(f"scope.{code.kind}", tensor, constant(code.subscript)))
        return _value_if(code.tree, scalar.condition, known, constant(0))

    def _load(self, load: Loaded, known: Condition) -> ast.expr:
        node = load.node
        if isinstance(node, IndexValue):
            return call("scope.position", *map(variable, node.of))
        name, depends = self._storage(node.tensor), None if load.depends is None else constant(load.depends)
        subscripts = (_subscript(part, node.copies) for part in node.subscripts)
        earlier = node.earlier
        is_shifted = earlier is not None and isinstance(node.subscripts[earlier.position], AffineSubscript)
        lag = earlier.lag.tree if earlier and is_shifted else None
        if isinstance(node.outside, str):
            outside: ast.expr | None = call("scope.scalar", constant(node.outside))
        else:
            outside = node.outside.tree if node.outside else None
        function = "scope.at_copy" if node.copies else "scope.at"
        access = call(function, name, *subscripts, outside=outside, depends=depends, lag=lag)
        return _value_if(access, load.condition, known, call("scope.unused", name, depends=depends))

    def _store(self, store: Stored) -> ast.expr:
        equation, value = store.equation, store.equation.value
        scattered = [index for index, _ in value.places] if isinstance(value, Scatter) else []
        name = constant(equation.target) if equation.is_output else self._storage(equation.target)
        free = (constant(None) if index in scattered else variable(index) for index in equation.indices)
        subscripts = [next(free) if at is None else constant(at) for at in equation.positions] or free
        return call("scope.at", name, *subscripts, depends=constant(store.depends) if scattered else None)


def _is_scatter_of(equation: Equation, lowered: Lowered) -> bool:
    return lowered.group.is_closed and equation.target == lowered.group.equations[0].target


def _subscript(part: AffineSubscript | ExprNode, copies: bool) -> ast.expr:
    if isinstance(part, ExprNode):
        return constant(None)
    tree = part.code.tree
    if copies and part.is_mapped and isinstance(tree, ast.Call):
        return call("scope.continued", *tree.args)
    return tree


def _lag(lag: Setting, known: Condition = ()) -> ast.expr:
    assert isinstance(lag.code, PlanExpr)
    return _value_if(lag.code.tree, lag.condition, known, constant(None))


def _shape(output: str) -> str:
    return f"_{output}_shape"


def _sources(type: Type) -> ast.expr:
    return constant(sorted(type))


def _truth(code: PlanExpr | Measure) -> ast.expr:
    """Where only a test's truth counts, it needs no `bool`."""
    assert isinstance(code, PlanExpr)
    match code.tree:
        case ast.Call(ast.Attribute(attr="bool"), [test]):
            return test
    return code.tree


def _test(condition: Condition) -> ast.expr:
    return joined(ast.And(), (_truth(code) if holds else negated(_truth(code)) for code, holds in condition))


def _value_if(value: ast.expr, condition: Condition, known: Condition, otherwise: ast.expr) -> ast.expr:
    rest = tuple(part for part in condition if part not in known)
    return ast.IfExp(_test(rest), value, otherwise) if rest else value
