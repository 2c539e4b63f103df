"""The `compute` key: a list of equations, each with its left side."""

import ast
from dataclasses import replace

from opwright_runtime._ir.signature import Tensor

from ..._exits import counted
from ..._model.equations import ELEMENTS, Equation, ExprNode, Index, Named, Read, Scatter
from ..._model.plan import CheckedPlan
from ..._model.spec import Spec
from ..._yaml.nodes import ScalarNode
from ..._yaml.problems import Code, Problems, suggestion
from .context import MAX_EQUATIONS, Abandoned, Context, Surroundings, readable
from .expressions import Expressions
from .reductions import index_name
from .snippets import Snippet, quote_code
from .subscripts import parts_of
from .widths import widen


def read_compute(spec: Spec, plan: CheckedPlan, text: ScalarNode, problems: Problems) -> tuple[Equation, ...]:
    snippet, errors = Snippet(text, problems), problems.errors
    context = Context(spec, plan, snippet)
    outputs = {tensor.name: tensor for tensor in spec.signature.outputs}
    body = snippet.statements()
    context.targets = {target[0] for node in body or () if (target := _target(node))}
    for node in body or ():
        context.target = ""
        context.source = " ".join((ast.get_source_segment(text.text, node) or "").split())
        try:
            _read_equation(context, node, outputs)
        except Abandoned:
            context.failed.add(context.target)
    if len(context.equations) > MAX_EQUATIONS:
        problems.add(Code.PAST_LIMIT, text.span, f"more than {MAX_EQUATIONS} equations", "split the op")
    defined = {equation.target for equation in context.equations} | set(context.constants)
    for name in outputs.keys() - defined if problems.errors == errors else ():
        near = suggestion(name, defined - set(outputs))
        hint = f"rename `{near.split('`')[1]}` to `{name}`" if "`" in near else f"add `{name} = ...`"
        problems.add(Code.BAD_EQUATION, text.span, f"no equation defines the output `{name}`", hint)
    return widen(context) if problems.errors == errors else ()


def _target(node: ast.stmt) -> tuple[str, ast.expr, ast.expr] | None:
    """An equation's name, left side and right side."""
    match node:
        case ast.Assign([ast.Name(name) | ast.Subscript(ast.Name(name)) as left], right):
            return name, left, right
    return None


def _read_equation(context: Context, node: ast.stmt, outputs: dict[str, Tensor]) -> None:
    if (parts := _target(node)) is None:
        hint = "write one `y = ...` or `y[i, j] = ...` to a line; there are no loops or updates"
        if isinstance(node, ast.Expr | ast.Return):
            hint = f"assign it to the output: `{next(iter(outputs))} = ...`"
        context.fail(Code.FORBIDDEN_SYNTAX, node, f"{quote_code(node)} is not an equation", hint)
    name, left, right = parts
    if name in context.readable or name in context.constants or name in context.plan.names:
        kind = "is already defined" if name not in context.plan.names else "is an input, an attr or an axis"
        hint = "nothing can be changed: give the new value a name of its own"
        context.fail(Code.REPEATED_NAME, left, f"`{name}` {kind}", hint)
    context.target = name
    if name[0] == "_":
        context.fail(Code.BAD_NAME, left, f"`{name}` starts with `_`", "start it with a letter")
    output = outputs.get(name)
    place = Surroundings(_left_indices(context, left, right, output))
    before = len(context.equations)
    value = Expressions(context).value(right, place)
    is_elementwise = output.dims == "elementwise" if output else ELEMENTS in value.indices
    if output and is_elementwise and not any(t.dims == "elementwise" for t in context.tensors.values()):
        hint = 'declare its axes, such as "T[*B]", or "T[]" for a scalar'
        context.fail(Code.BAD_EQUATION, left, f"no elementwise input gives `{name}` a shape", hint)
    if ELEMENTS in value.indices and (place.indices or not is_elementwise):
        hint = 'give every tensor in this equation named axes, or "T[]" if it is a scalar'
        context.fail(
            Code.BAD_EQUATION, left, f"`{name}` has named axes but reads an elementwise tensor", hint
        )
    indices = (ELEMENTS,) if is_elementwise else tuple(place.indices.values())
    _define(context, name, indices, value, output is not None, len(context.equations) > before)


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


def _left_indices(
    context: Context, left: ast.expr, right: ast.expr, output: Tensor | None
) -> dict[str, Index]:
    parts = parts_of(left) if isinstance(left, ast.Subscript) else []
    axes = tuple(axis for axis in readable(output).axes if axis != "*") if output else None
    if output and output.dims == "any":
        context.fail(Code.BAD_TENSOR, left, f"`{output.name}` has any shape", "name its axes")
    if output and axes is not None and len(parts) != len(axes):
        spelt = f"{output.name}[{', '.join(str(axis).lower() for axis in axes)}]" if axes else output.name
        message = f"`{output.name}` takes {counted(len(axes), 'subscript')}, not {len(parts)}"
        hint = f"write `{spelt} = ...`, or declare other axes"
        if output.dims == "elementwise":
            named = (_inferred_axis(context, ast.unparse(part), right) or "AXIS" for part in parts)
            dims = ", ".join(f"*{axis}" if context.is_group(axis) else str(axis) for axis in named)
            hint = f'declare its axes under `outputs`: "{output.type}[{dims}]"'
        context.fail(Code.BAD_SUBSCRIPT, left, message, hint)
    indices: dict[str, Index] = {}
    for number, part in enumerate(parts):
        is_only_place = axes and axes[number] == 1 and ast.unparse(part) == "0"
        name = f"{number}" if is_only_place else index_name(context, part, indices)
        axis = axes[number] if axes else _inferred_axis(context, name, right)
        if axis is None:
            hint = "use it as a plain subscript on the right, or name it after its axis"
            context.fail(Code.UNBOUND_INDEX, part, f"nothing says which axis `{name}` runs over", hint)
        indices[name] = context.new_index(axis, list(indices.values()))
    return indices


def _inferred_axis(context: Context, index: str, right: ast.expr) -> str | int | None:
    found: list[str | int] = []
    for node in ast.walk(right):
        if isinstance(node, ast.Subscript) and (tensor := context.readable.get(ast.unparse(node.value))):
            found += [
                a for a, part in zip(tensor.axes, parts_of(node)) if ast.unparse(part) == index and a != "*"
            ]
        elif isinstance(node, ast.Call) and context.spec.window and ast.unparse(node) == f"window({index})":
            found.append(context.spec.window.positions)
    namesake = [axis for axis in context.plan.axes if axis.lower() == index.lower()]
    if not found and not namesake and any(getattr(n, "id", "") in context.failed for n in ast.walk(right)):
        raise Abandoned
    return next(iter([*found, *namesake]), None)
