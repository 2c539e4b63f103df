"""Warnings: what a reviewer would ask about a spec that is otherwise right."""

import ast

from .._model.equations import AffineSubscript, PlanValue, Read, walk
from .._model.spec import WINDOW_ATTRS, Spec
from .._model.syntax import PlanExpr, names_in, structure, substituted
from .._yaml.problems import Code, Problems
from .library import Library
from .links import own_calls

_SYNONYMS = {"maximum": "max", "minimum": "min", "absolute": "abs", "rint": "round", "power": "pow"}
_FEWEST_OPERATIONS = 2  # one operation has only one way to be written


def review(spec: Spec, library: Library, problems: Problems) -> None:
    signature = spec.signature
    if not signature.examples:
        hint = "add `examples` with results that you worked out yourself"
        problems.add(Code.NO_EXAMPLE, spec.spans["op"], f"{spec.name} has no example", hint)
    used = _used_names(spec) | _passed_on(spec, library)
    declared = [("attr", attr.name, f"attr:{attr.name}") for attr in signature.attrs]
    declared += [("input", tensor.name, f"tensor:{tensor.name}") for tensor in signature.inputs]
    for noun, name, place in declared:
        if name not in used:
            message = f"nothing uses the {noun} `{name}`"
            problems.add(Code.UNUSED, spec.spans[place], message, "use it, or remove it")
    if _repeats(spec):
        hint = "write it another way, or both will be wrong together"
        problems.add(Code.REFERENCE_REPEATS, spec.spans["reference"], "the reference repeats `compute`", hint)


def _passed_on(spec: Spec, library: Library) -> set[str]:
    passed: set[str] = set()
    for call in own_calls(spec):
        callee = library.callee(call.op)
        taken = [attr.name for attr in callee.signature.attrs] if callee else call.inherited
        passed.update(name for name in call.inherited if name in taken and name not in call.attrs)
    return passed


def _used_names(spec: Spec) -> set[str]:
    signature = spec.signature
    assert spec.plan is not None
    if spec.algorithm:
        return set(spec.plan.names)
    used = {*signature.layout.values(), *(tensor.type for tensor in signature.outputs)}
    used |= set(WINDOW_ATTRS if spec.window else ())
    for code in (*spec.plan.codes, *([spec.same_as] if spec.same_as else ())):
        used |= code.reads
    for node in walk(*(equation.value for equation in spec.equations)):
        codes: list[object] = [node.code] if isinstance(node, PlanValue) else []
        if isinstance(node, Read):
            codes = [
                node.tensor,
                node.outside,
                node.earlier and node.earlier.lag,
                *(p.code for p in node.subscripts if isinstance(p, AffineSubscript)),
            ]
        used |= {code for code in codes if isinstance(code, str)}
        used |= names_in(*(code.tree for code in codes if isinstance(code, PlanExpr)))
    return used | _needed_for_their_form(spec, used)


def _needed_for_their_form(spec: Spec, used: set[str]) -> set[str]:
    """Inputs that alone give a shape or a dtype, or that a gradient takes as its framework does."""
    signature = spec.signature
    given = {part for t in signature.inputs if t.name in used for part in (t.type, t.dims, *t.axes)}
    wanted: set[object] = {part for t in signature.outputs for part in (t.type, *t.axes)}
    if any(t.dims == "elementwise" for t in signature.outputs):
        wanted.add("elementwise")
    shaping = {t.name for t in signature.inputs if {t.type, t.dims, *t.axes} & (wanted - given)}
    roles = signature.gradient.inputs if signature.gradient else ()
    return shaping | {
        tensor.name for tensor, role in zip(signature.inputs, roles) if not role.startswith("grad(")
    }


def _repeats(spec: Spec) -> bool:
    if spec.signature.kind != "compute" or spec.reference is None:
        return False
    compute = _result(ast.parse(spec.signature.formula).body, [t.name for t in spec.signature.outputs])
    reference = _result([substituted(line, {}) for line in spec.reference.body], [])
    if compute is None or reference is None or structure(compute, {}) != structure(reference, {}):
        return False
    operations = (ast.BinOp, ast.Call, ast.IfExp, ast.Compare)
    results = compute.elts if isinstance(compute, ast.Tuple) else [compute]
    counts = (sum(isinstance(node, operations) for node in ast.walk(result)) for result in results)
    return max(counts) >= _FEWEST_OPERATIONS


def _result(body: list[ast.stmt], outputs: list[str]) -> ast.expr | None:
    """The outputs as one expression, if the code is short and only assigns. It uses up the body."""
    values: dict[str, ast.expr] = {}
    for statement in body:
        match statement:
            case ast.Assign([ast.Name(name)], value) if len(values) < 8:
                values[name] = _Inliner(values).visit(value)
            case ast.Return(ast.expr() as value):
                return _Inliner(values).visit(value)  # type: ignore[no-any-return]
            case _:
                return None
        if len(ast.dump(values[name])) > 20_000:
            return None
    results = [values[name] for name in outputs]
    return results[0] if len(results) == 1 else ast.Tuple(results, ast.Load())


class _Inliner(ast.NodeTransformer):
    """Puts values in place of their names, and compute's spelling in place of NumPy's."""

    def __init__(self, values: dict[str, ast.expr]) -> None:
        self._values = values

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self._values.get(node.id, node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        is_whole = isinstance(node.value, float) and node.value.is_integer()
        return ast.Constant(int(node.value)) if is_whole else node  # type: ignore[arg-type]

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        is_module = isinstance(node.value, ast.Name) and node.value.id in ("np", "math")
        return (
            ast.Name(_SYNONYMS.get(node.attr, node.attr), ast.Load())
            if is_module
            else self.generic_visit(node)
        )

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match self.generic_visit(node):
            case ast.Call(ast.Name("where"), [test, then, otherwise]):
                return ast.IfExp(test, then, otherwise)
        return node
