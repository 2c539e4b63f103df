"""How a spec gets its outputs: its plan, and then `compute`, `same_as` or `algorithm`."""

import ast
from dataclasses import replace

from opwright_runtime._dtypes import ALL

from .._folders import algorithm_names
from .._model.equations import Reduce, Scatter, copy_source, reads
from .._model.plan import CheckedPlan, Reshape
from .._model.selection import Selection
from .._model.spec import Spec
from .._model.syntax import names_in
from .._yaml.nodes import MappingNode, ScalarNode
from .._yaml.problems import Code, Problems, suggestion
from .language.compute import read_compute
from .language.plan_code import Translator, only_expression
from .language.plan_order import read_plan
from .language.snippets import Snippet

_KINDS = ("compute", "same_as", "algorithm")


def read_formula(spec: Spec, node: MappingNode, written: MappingNode, problems: Problems) -> Spec:
    kinds = [kind for kind in _KINDS if node.get(kind)]
    if len(kinds) > 1:
        message = f"`{kinds[0]}` and `{kinds[1]}` cannot both be given"
        problems.add(Code.BAD_VALUE, node.key(kinds[1]).span, message, "keep one")
    hints = [suggestion(key.text, _KINDS) for key, _ in written.entries if node.get(key.text) is None]
    if not kinds and not any(hint.startswith("did") for hint in hints):
        hint = "add the equations, or `same_as` with calls of other ops"
        problems.add(Code.MISSING_KEY, node.span, "missing key `compute`", hint)
    plan = read_plan(spec, node.get("plan"), kinds[:1] == ["compute"], problems)
    if plan is None or not kinds:
        return spec
    kind, formula = kinds[0], node.get(kinds[0])
    has_plan = bool(node.get("plan") or spec.window)
    signature = replace(spec.signature, kind=kind, formula=formula.text.strip(), has_plan=has_plan)  # type: ignore[arg-type]
    spec = replace(spec, signature=signature, plan=plan)
    _check_output_types(spec, plan, problems)
    if kind == "compute":
        return _with_equations(spec, plan, formula, problems)
    if kind == "same_as":
        return _with_calls(spec, plan, formula, problems)
    if formula.text not in algorithm_names():
        hint = suggestion(formula.text, algorithm_names())
        problems.add(Code.UNKNOWN_NAME, formula.span, f"unknown algorithm `{formula.text}`", hint)
    return replace(spec, algorithm=formula.text)


def _check_output_types(spec: Spec, plan: CheckedPlan, problems: Problems) -> None:
    signature = spec.signature
    given = {tensor.type for tensor in signature.inputs}
    dtype_attrs = [attr.name for attr in signature.attrs if attr.type == "dtype"]
    known = {*ALL, *(given - {"index", "wide"}), *dtype_attrs, *plan.variables}
    for tensor in signature.outputs:
        if tensor.type not in known:
            unbound = tensor.type == "T" or tensor.type in signature.types
            message = f"no input has the type `{tensor.type}`" if unbound else f"unknown type `{tensor.type}`"
            problems.add(
                Code.BAD_TENSOR, spec.spans[f"type:{tensor.name}"], message, suggestion(tensor.type, known)
            )


def _with_equations(spec: Spec, plan: CheckedPlan, formula: ScalarNode, problems: Problems) -> Spec:
    spec = read_compute(spec, plan, formula, problems)
    equations = spec.equations
    values = [equation.value for equation in equations]
    sums = any(isinstance(v, Reduce | Scatter) and v.kind in ("sum", "mean", "prod") for v in values)
    sums |= any(read.earlier for equation in equations for read in reads(equation))
    signature = replace(spec.signature, sums=sums)
    types = {t.name: t.type for t in signature.inputs if t.dims == "elementwise"}
    reshaped = {step.tensor for step in plan.steps if isinstance(step, Reshape)}
    if len(types) == 1 and (read := copy_source(equations)):
        output = signature.outputs[0]
        if output.name in reshaped and types.get(read.tensor) == output.type:
            signature = replace(signature, kind="reshape")
    outputs = [equation for equation in equations if equation.is_output]
    if signature.out_quant is None and Selection(equations).selects(outputs, signature):
        signature = replace(
            signature, out_quant=next(t.name for t in signature.inputs if t.type in ("T", "wide"))
        )
    return replace(spec, signature=signature)


def _with_calls(spec: Spec, plan: CheckedPlan, formula: ScalarNode, problems: Problems) -> Spec:
    snippet = Snippet(formula, problems)
    if (node := only_expression(snippet)) is None:
        return spec
    attrs = [attr.name for attr in spec.signature.attrs]
    named = names_in(node)
    named |= {name for code in plan.codes for name in code.reads}
    named |= {word.arg for word in ast.walk(node) if isinstance(word, ast.keyword) and word.arg}
    spare = [] if "attrs" in named else [name for name in attrs if name not in named]
    _pass_on(node, bool(spare))
    attrs = spare or attrs
    return replace(spec, same_as=Translator(snippet, attrs).expression(node, plan.names))


def _pass_on(node: ast.expr, spare_attrs: bool) -> None:
    """The calls that give the result take the caller's `out_quant`, and the attrs that nothing else uses."""
    if isinstance(node, ast.IfExp):
        _pass_on(node.body, spare_attrs)
        _pass_on(node.orelse, spare_attrs)
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        is_op = node.func.id[0].isupper() or node.func.id == "reduce"
        if is_op and all(keyword.arg != "out_quant" for keyword in node.keywords):
            node.keywords.append(ast.keyword("out_quant", ast.Name("out_quant")))
        if node.func.id[0].isupper() and spare_attrs:
            node.keywords.append(ast.keyword(None, ast.Name("attrs")))
