"""A spec's formula and reference in a form that its spelling does not affect."""

import ast
import hashlib
from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import replace

from opwright_runtime._dtypes import is_real
from opwright_runtime._ir.signature import Dim, Signature, Tensor

from .._check.language.reference_code import ReferenceFunctions
from .._model import equations as nodes
from .._model.equations import in_order
from .._model.graphs import reachable
from .._model.plan import Cut, Pick, Require, Reshape, Statement
from .._model.spec import Spec
from .._model.syntax import PlanExpr, structure, substituted
from .conditions import Condition, condition

Groups = Mapping[Dim, tuple[Dim, ...]]  # the axes that each group stands for


def renames(old: Signature, new: Signature) -> dict[str, str]:
    """The old name of each tensor and axis that has only been renamed, which callers cannot see."""
    found: dict[str, str] = {}
    before, after = (*old.inputs, *old.outputs), (*new.inputs, *new.outputs)
    for was, now in (*zip(old.inputs, new.inputs), *zip(old.outputs, new.outputs)):
        if now.name not in [t.name for t in before] and was.name not in [t.name for t in after]:
            found[now.name] = was.name
    by_name = {tensor.name: tensor for tensor in before}
    axes: set[tuple[str, str]] = set()
    for now in after:
        name = found.get(now.name, now.name)
        old_axes = by_name[name].axes if name in by_name else ()
        for axis, old_axis in zip(now.axes, old_axes) if len(old_axes) == len(now.axes) else ():
            if isinstance(axis, str) and isinstance(old_axis, str):
                axes.add((axis, old_axis))
    # Axes that were joined, split or moved within one tensor have not merely been renamed.
    is_one_to_one = len(axes) == len(dict(axes)) == len({old_axis for _, old_axis in axes})
    return found | (dict(sorted(axes)) if is_one_to_one else {})


def pattern(tensor: Tensor, names: Mapping[str, str], groups: Groups | None = None) -> str:
    """Its type and axes, with the axes renamed and these groups spelt out."""
    if isinstance(tensor.dims, str):
        return str(tensor)
    dims: list[Dim] = []
    for dim in tensor.dims:
        renamed = replace(dim, factors=tuple(names.get(str(f), f) for f in dim.factors))
        dims += (groups or {}).get(dim, [renamed])
    return str(replace(tensor, dims=tuple(dims)))


class Canonical:
    def __init__(self, spec: Spec, functions: ReferenceFunctions, names: Mapping[str, str]) -> None:
        assert spec.plan is not None
        self._spec, self._functions, self._plan = spec, functions, spec.plan
        signature = spec.signature
        declared = {t.name for t in (*signature.inputs, *signature.outputs)}
        declared |= {attr.name for attr in signature.attrs}
        self._declared = declared - {tensor.name for tensor in signature.outputs}
        assigned = dict.fromkeys(name for code in self._plan.codes for name in code.assigns)
        local = [name for name in assigned if name not in declared and not name[0].isupper()]
        self._names = {name: f"variable{n}" for n, name in enumerate(local) if name != "out_quant"} | dict(
            names
        )
        self._tensors = dict(names)
        recalled = (read.tensor for each in spec.equations for read in nodes.reads(each) if read.earlier)
        self._states = list(dict.fromkeys(recalled))
        for axis, old in names.items():
            for suffix in ("", "_2", "_3", "_tap") if axis in self._plan.axes else ():
                self._names[f"_{axis.lower()}{suffix}"] = f"_{old.lower()}{suffix}"
        self._is_real = all(is_real(dtype) for group in signature.dtypes.values() for dtype in group)

    def conditions(self) -> dict[Hashable, tuple[Condition, str]]:
        """What the plan requires, without its messages, and how to show each."""
        found = {}
        for test in (step.code.tree.test for step in self._plan.steps if isinstance(step, Require)):
            shown = ast.unparse(_AsWritten().visit(substituted(test, {})))
            found[structure(test, self._names)] = condition(test, self._names), shown
        return found

    def plan(self) -> list[object]:
        signature, window, name = self._spec.signature, self._spec.window, self._name
        parts: list[object] = []
        for step in self._plan.steps:
            if isinstance(step, Statement):
                parts.append(structure(step.code.tree, self._names))
            elif isinstance(step, Pick | Reshape | Cut):
                axis = name(step.axis) if isinstance(step, Pick) else None
                parts.append((type(step), axis, name(step.tensor), structure(step.code.tree, self._names)))
        parts += sorted((name(table.name), pattern(table, self._names)) for table in signature.tables)
        parts += sorted((name(tensor), name(order)) for tensor, order in signature.layout.items())
        if window is not None:
            parts += [name(window.over), name(window.positions), name(window.size or ""), window.gives]
        return parts

    def formula(self) -> dict[str, Hashable]:
        """For each output, under its old name."""
        spec = self._spec
        outputs = {self._tensors.get(t.name, t.name): t.name for t in spec.signature.outputs}
        if spec.same_as is not None or spec.algorithm is not None:
            whole = structure(spec.same_as.tree, self._names) if spec.same_as else spec.algorithm
            return dict.fromkeys(outputs, whole)
        digests: dict[nodes.ExprNode, str] = {}
        targets: dict[str, tuple[str, tuple[nodes.Index, ...]]] = {}
        for equation in spec.equations:
            for node in in_order(equation.value):
                digests[node] = digests.get(node) or self._digest(node, digests, targets)
            targets[equation.target] = digests[equation.value], equation.indices
        states = [targets[name][0] for name in self._states]
        return {old: (targets[name][0], *states) for old, name in outputs.items()}

    def reference(self) -> tuple[Hashable, Counter[Hashable]]:
        """Its code, and that of every definition that it can reach in the library's Python files."""
        reference = self._spec.reference
        assert reference is not None
        definitions = self._functions.definitions
        roots = _mentions(reference.body) if reference.uses_files else []
        names = reachable(roots, lambda name: _mentions(definitions.get(name, ())))
        reached = Counter(structure(each, {}) for name in names for each in definitions.get(name, ()))
        return _plain_reference(reference.body, self._tensors, self._declared), reached

    def _digest(
        self,
        node: nodes.ExprNode,
        digests: Mapping[nodes.ExprNode, str],
        targets: Mapping[str, tuple[str, tuple[nodes.Index, ...]]],
    ) -> str:
        detail: object
        match node:
            case nodes.Named():
                return digests[node.value]
            case nodes.Read(earlier=nodes.Earlier() as earlier):
                # Its equation may be still to come, so it is known by its place among the states.
                detail = self._states.index(node.tensor), self._subscripts(node), self._code(earlier.lag)
            case nodes.Read(tensor=tensor) if tensor in targets:
                digest, indices = targets[tensor]
                if tuple(getattr(part, "bare", None) for part in node.subscripts) == indices:
                    return digest  # a name for a part of the formula changes nothing
                detail = digest, self._indices(indices), self._subscripts(node)
            case nodes.Read():
                detail = self._name(node.tensor), self._subscripts(node)
            case nodes.NumberLiteral():
                detail = float(node.value) if self._is_real else node.value
            case nodes.PlanValue():
                detail = self._code(node.code)
            case nodes.IndexValue():
                detail = self._indices(node.of)
            case nodes.Apply():
                detail = node.operation, sorted(node.type) if node.operation == "convert" else None
            case nodes.Reduce():
                detail = node.kind, self._indices(node.over), node.window and node.window.inverse
                detail = detail, self._indices(tuple(span.along for span in node.spans))
            case nodes.Scatter():
                detail = node.kind, self._indices((*node.over, *(index for index, _ in node.places)))
            case _:
                detail = None
        text = repr((type(node).__name__, detail, [digests[child] for child in node.children]))
        return hashlib.sha256(text.encode()).hexdigest()

    def _subscripts(self, read: nodes.Read) -> list[Hashable]:
        codes = [part.code if isinstance(part, nodes.AffineSubscript) else None for part in read.subscripts]
        return [self._code(code) for code in (*codes, read.outside)]

    def _indices(self, indices: tuple[nodes.Index, ...]) -> list[str]:
        return [self._name(nodes.variable(index)) for index in indices]

    def _code(self, code: PlanExpr | nodes.Measure | str | None) -> Hashable:
        if isinstance(code, PlanExpr):
            return structure(code.tree, self._names)
        return code.kind if isinstance(code, nodes.Measure) else code and self._name(code)

    def _name(self, name: str) -> str:
        return self._names.get(name, name)


def _plain_reference(body: Sequence[ast.stmt], names: Mapping[str, str], given: Collection[str]) -> Hashable:
    """With its own variables numbered, and its result returned at once."""
    match body[-2:]:
        case [ast.Assign([ast.Name(name)], value), ast.Return(ast.Name(result))] if name == result:
            body = [*body[:-2], ast.Return(value)]
    used = (node for statement in body for node in ast.walk(statement) if isinstance(node, ast.Name))
    assigned = (node.id for node in used if isinstance(getattr(node, "ctx", None), ast.Store))
    own = dict.fromkeys(name for name in assigned if name not in given)
    return structure(body, {**names, **{name: f"_variable{number}" for number, name in enumerate(own)}})


def _mentions(statements: Sequence[ast.stmt]) -> list[str]:
    """The names by which the code may reach a definition."""
    found = []
    for node in (node for statement in statements for node in ast.walk(statement)):
        match node:
            case ast.Name(name) | ast.Attribute(attr=name) | ast.alias(name):
                found.append(name)
    return found


class _AsWritten(ast.NodeTransformer):
    """Takes `helpers` and `planner` out of plan code."""

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.value, ast.Name):
            return ast.Name(node.attr) if node.value.id == "helpers" else node
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST | None:
        return None if node.id == "planner" else node
