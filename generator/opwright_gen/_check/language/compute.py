"""The `compute` key: a list of equations, each with its left side."""

import ast
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from opwright_runtime._ir.signature import Tensor

from ..._exits import counted
from ..._model.equations import ELEMENTS, SMALL, Apply, ExprNode, Index, Named, Read, Scatter, Type, walk
from ..._model.plan import CheckedPlan
from ..._model.spec import Spec
from ..._model.syntax import names_in
from ..._yaml.nodes import ScalarNode
from ..._yaml.problems import Code, Problems, suggestion
from .axes import AxisFinder
from .bits import OPERATORS as BIT_OPERATORS
from .context import MAX_EQUATIONS, Abandoned, Context, Readable, Surroundings, readable
from .expressions import Expressions
from .pieces import without_pieces
from .recurrences import Recurrence, cycles, recurrence_of
from .reductions import index_name
from .snippets import Snippet, quote_code
from .widths import widen
from .written import Written

_MOST_ROUNDS = 8


def read_compute(spec: Spec, plan: CheckedPlan, text: ScalarNode, problems: Problems) -> Spec:
    """The spec with its equations, and with the axes and tables that they add to its plan."""
    assumed: dict[str, Type] = {}
    # A recurrence's types follow from themselves. They only grow, so it is read until they settle.
    for _ in range(_MOST_ROUNDS):
        errors, reader = problems.errors, _Reader(spec, plan, Snippet(text, problems), assumed)
        context = reader.read()
        if problems.errors != errors:
            return spec
        equations = widen(context)
        found = {each.target: each.value.type for each in equations if each.target in reader.recurrences}
        if found == assumed:
            break
        assumed = found
    tables = tuple(tensor for tensor in context.tensors.values() if tensor not in spec.signature.inputs)
    stops = any(
        isinstance(n, Apply) and n.operation == "stop_gradient" for n in walk(*(e.value for e in equations))
    )
    signature = replace(spec.signature, tables=tables, stops_gradient=stops)
    return replace(spec, signature=signature, plan=context.plan, equations=equations)


class _Reader:
    def __init__(self, spec: Spec, plan: CheckedPlan, snippet: Snippet, assumed: Mapping[str, Type]) -> None:
        self._context = context = Context(spec, plan, snippet)
        self._outputs, self._assumed = {tensor.name: tensor for tensor in spec.signature.outputs}, assumed
        self._errors, self.recurrences = snippet.problems.errors, dict[str, Recurrence]()
        context.body = snippet.statements() or []
        context.has_bits = any(isinstance(n, BIT_OPERATORS) for each in context.body for n in ast.walk(each))
        written = [each for node in context.body if (each := self._written(node))]
        context.targets = {each.name for each in written}
        self._all = without_pieces(context, written, self._outputs)
        self._axes = AxisFinder(context, self._all, self._outputs)

    def read(self) -> Context:
        context, problems, text = self._context, self._context.snippet.problems, self._context.snippet.scalar
        starts = (
            {members[0]: members for members in cycles(self._all)} if len(self._all) <= MAX_EQUATIONS else {}
        )
        for each in self._all:
            context.target, context.source, context.statement = each.name, each.source, each.right
            try:
                if each in starts:
                    self._declare(starts[each])
                if each.name not in context.failed:
                    self._read_equation(each)
            except Abandoned:
                names = {member.name for member in starts.get(each, [each])}
                context.failed |= names - (context.readable.keys() - context.pending)
        if len(context.equations) > MAX_EQUATIONS:
            problems.add(Code.PAST_LIMIT, text.span, f"more than {MAX_EQUATIONS} equations", "split the op")
        defined = {equation.target for equation in context.equations} | set(context.constants)
        for name in self._outputs.keys() - defined if problems.errors == self._errors else ():
            near = suggestion(name, defined - set(self._outputs))
            hint = f"rename `{near.split('`')[1]}` to `{name}`" if "`" in near else f"add `{name} = ...`"
            problems.add(Code.BAD_EQUATION, text.span, f"no equation defines the output `{name}`", hint)
        return context

    def _written(self, node: ast.stmt) -> Written | None:
        snippet = self._context.snippet
        match node:
            case ast.Assign([ast.Name(name) | ast.Subscript(ast.Name(name)) as left], right):
                source = " ".join((ast.get_source_segment(snippet.scalar.text, node) or "").split())
                return Written(name, left, right, source)
        hint = "write one `y = ...` or `y[i, j] = ...` to a line; there are no loops or updates"
        if isinstance(node, ast.Expr | ast.Return):
            hint = f"assign it to the output: `{next(iter(self._outputs))} = ...`"
        snippet.report(Code.FORBIDDEN_SYNTAX, node, f"{quote_code(node)} is not an equation", hint)
        return None

    def _declare(self, members: Sequence[Written]) -> None:
        """Makes a recurrence's members readable before their equations are read."""
        context, axes = self._context, dict[str, tuple[str | int, ...]]()
        for each in members:
            self._check_name(each, axes)
            axes[each.name] = tuple(index.axis for index in self._left_indices(each).values())
        for name, own in axes.items():
            context.readable[name] = Readable(own, self._assumed.get(name, SMALL))
        context.pending.update(axes)
        self.recurrences |= dict.fromkeys(axes, recurrence_of(context, members))

    def _check_name(self, written: Written, others: Collection[str] = ()) -> None:
        context, name = self._context, written.name
        is_defined = name in context.readable.keys() - context.pending or name in context.constants
        if is_defined or name in others or name in context.plan.names:
            kind = (
                "is already defined" if name not in context.plan.names else "is an input, an attr or an axis"
            )
            hint = "nothing can be changed: give the new value a name of its own"
            context.fail(Code.REPEATED_NAME, written.left, f"`{name}` {kind}", hint)
        if name[0] == "_":
            context.fail(Code.BAD_NAME, written.left, f"`{name}` starts with `_`", "start it with a letter")

    def _read_equation(self, written: Written) -> None:
        context, (name, left, right, *_) = self._context, written
        self._check_name(written)
        output, place = self._outputs.get(name), Surroundings(self._left_indices(written))
        if (recurrence := self.recurrences.get(name)) is not None:
            step = list(place.indices.values())[recurrence.positions[name]]
            place = replace(place, recurrence=recurrence, step=step)
        before = len(context.equations)
        value = Expressions(context).value(right, place)
        is_elementwise = output.dims == "elementwise" if output else ELEMENTS in value.indices
        if output and is_elementwise and not any(t.dims == "elementwise" for t in context.tensors.values()):
            hint = 'declare its axes, such as "T[*B]", or "T[]" for a scalar'
            context.fail(Code.BAD_EQUATION, left, f"no elementwise input gives `{name}` a shape", hint)
        if ELEMENTS in value.indices and (place.indices or not is_elementwise):
            hint = 'give every tensor in this equation named axes, or "T[]" if it is a scalar'
            message = f"`{name}` has named axes but reads an elementwise tensor"
            context.fail(Code.BAD_EQUATION, left, message, hint)
        indices = (ELEMENTS,) if is_elementwise else tuple(place.indices.values())
        _define(context, name, indices, value, output is not None, len(context.equations) > before)
        context.pending.discard(name)
        if written.pieces:
            context.equations[-1] = replace(context.equations[-1], pieces=written.pieces)

    def _left_indices(self, written: Written) -> dict[str, Index]:
        context, parts, output = self._context, written.parts, self._outputs.get(written.name)
        if output is not None:
            self._check_subscripts(written, output)
        indices: dict[str, Index] = {}
        for number, part in enumerate(parts):
            known = context.readable[written.name].axes if written.name in context.pending else ()
            axis = known[number] if known else self._axes.axis(written, number)
            is_only_place = axis == 1 and ast.unparse(part) == "0"
            name = f"{number}" if is_only_place else index_name(context, part, indices)
            if axis is None:
                if not names_in(written.right).isdisjoint(context.failed):
                    raise Abandoned
                hint = "use it in a subscript on the right, or name it after its axis"
                context.fail(Code.UNBOUND_INDEX, part, f"nothing says which axis `{name}` runs over", hint)
            indices[name] = context.new_index(axis, list(indices.values()))
        return indices

    def _check_subscripts(self, written: Written, output: Tensor) -> None:
        context, parts = self._context, written.parts
        axes = tuple(axis for axis in readable(output).axes if axis != "*")
        if output.dims == "any":
            context.fail(Code.BAD_TENSOR, written.left, f"`{output.name}` has any shape", "name its axes")
        if len(parts) != len(axes):
            spelt = f"{output.name}[{', '.join(str(axis).lower() for axis in axes)}]" if axes else output.name
            message = f"`{output.name}` takes {counted(len(axes), 'subscript')}, not {len(parts)}"
            hint = f"write `{spelt} = ...`, or declare other axes"
            if output.dims == "elementwise":
                named = (self._axes.of_index(written, ast.unparse(part)) or "AXIS" for part in parts)
                dims = ", ".join(f"*{axis}" if context.is_group(axis) else str(axis) for axis in named)
                hint = f'declare its axes under `outputs`: "{output.type}[{dims}]"'
            context.fail(Code.BAD_SUBSCRIPT, written.left, message, hint)


def _define(
    context: Context, name: str, indices: tuple[Index, ...], value: ExprNode, is_output: bool, hoisted: bool
) -> None:
    last = context.equations[-1] if hoisted else None
    is_whole = last and isinstance(value, Read) and value.tensor == last.target and last.indices == indices
    if last and is_whole and (not is_output or isinstance(last.value, Scatter)):
        # The whole right side is one reduction, which can simply take the name.
        context.equations[-1] = replace(last, target=name, is_output=is_output)
        context.readable[name] = context.readable.pop(last.target)
    elif indices or is_output:
        context.define(name, indices, value, is_output)
    else:
        context.constants[name] = Named(value.type, name, value)
