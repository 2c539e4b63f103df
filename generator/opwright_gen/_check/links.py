"""Checks across specs: their names, their calls of each other, and gradients."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from .._model.graphs import reachable
from .._model.plan import OpCall
from .._model.spec import Spec
from .._model.syntax import names_in
from .._yaml.nodes import ScalarNode
from .._yaml.problems import Code, Problems, Span, suggestion
from .language import plan_code


def own_calls(spec: Spec) -> list[OpCall]:
    codes = (*(spec.plan.codes if spec.plan else ()), *([spec.same_as] if spec.same_as else ()))
    return [call for code in codes for call in code.calls]


def op_calls(spec: Spec) -> list[OpCall]:
    return own_calls(spec) + [call for adapter in spec.adapters for call in adapter.calls]


def check_names(specs: Sequence[Spec], problems: Problems) -> None:
    names: dict[str, Span] = {}
    functions: dict[str, Spec] = {}
    for spec in specs:
        spans = [(spec.name, spec.spans["op"])]
        spans += [(alias, spec.spans[f"alias:{alias}"]) for alias in spec.signature.aliases]
        for name, span in spans:
            if names.setdefault(name, span) is not span:
                problems.add(
                    Code.REPEATED_OP, span, f"`{name}` is also declared at {names[name]}", "rename one"
                )
        # Its modules are named after it, and some file systems ignore case.
        first = functions.setdefault(spec.signature.function.lower(), spec)
        if first is not spec and first.name != spec.name:
            message = f"the function `{spec.signature.function}` is also declared at {first.spans['op']}"
            span = spec.spans.get("function", spec.spans["op"])
            problems.add(Code.REPEATED_OP, span, message, "give one another name with the key `function`")


def check_calls(specs: Sequence[Spec], known: Mapping[str, Spec], is_whole: bool, problems: Problems) -> None:
    for spec in specs:
        for call in op_calls(spec):
            if call.op in known:
                _check_call(call, known[call.op], problems)
            elif is_whole:
                problems.add(
                    Code.UNKNOWN_OP, call.span, f"unknown op `{call.op}`", suggestion(call.op, known)
                )
        for call in own_calls(spec):
            if _leads_to(call.op, spec, known):
                message = f"{spec.name} would call itself"
                if call.op != spec.name:
                    message += f", through {call.op}"
                problems.add(Code.BAD_CALL, call.span, message, "write one of them with `compute`")


def _leads_to(start: str, goal: Spec, known: Mapping[str, Spec]) -> bool:
    def callees(name: str) -> list[str]:
        return [call.op for call in own_calls(known[name])] if name in known else []

    return any(known.get(name) is goal for name in reachable([start], callees))


def _check_call(call: OpCall, callee: Spec, problems: Problems) -> None:
    if callee.plan is None:
        return  # it has problems of its own, and may have lost a declaration
    inputs, attrs = callee.signature.inputs, [attr.name for attr in callee.signature.attrs]
    if call.inputs is not None and not sum(not t.optional for t in inputs) <= call.inputs <= len(inputs):
        listed = ", ".join(f"{t.name}?" if t.optional else t.name for t in inputs)
        hint = f"it takes ({listed}); attrs go by keyword"
        problems.add(Code.BAD_CALL, call.span, f"`{call.op}` cannot take {call.inputs} inputs", hint)
    for name in call.attrs:
        if name not in attrs:
            problems.add(
                Code.BAD_CALL, call.span, f"`{call.op}` has no attr `{name}`", suggestion(name, attrs)
            )


def linked_gradient(spec: Spec, known: Mapping[str, Spec], is_whole: bool, problems: Problems) -> Spec:
    """The spec with its gradient's forward op under that op's own name, and its condition checked."""
    gradient = spec.signature.gradient
    if gradient is None or spec.plan is None:
        return spec
    if (forward := known.get(gradient.of)) is None or forward.plan is None:
        if is_whole and forward is None:
            hint = suggestion(gradient.of, known)
            problems.add(Code.UNKNOWN_OP, spec.spans["gradient:of"], f"unknown op `{gradient.of}`", hint)
        return spec
    inputs, outputs = (
        [t.name for t in group] for group in (forward.signature.inputs, forward.signature.outputs)
    )
    allowed = {
        "inputs": [
            *inputs,
            *outputs,
            *(f"grad({name})" for name in outputs),
            *(f"shape({name})" for name in inputs),
        ],
        "outputs": [f"grad({name})" for name in inputs],
    }
    for key, roles, own in (
        ("inputs", gradient.inputs, spec.signature.inputs),
        ("outputs", gradient.outputs, spec.signature.outputs),
    ):
        span = spec.spans[f"gradient:{key}"]
        if len(roles) != len(own):
            message = f"the op has {len(own)} {key}, but {len(roles)} roles are listed"
            problems.add(Code.BAD_GRADIENT, span, message, "list one role for each")
        for role in roles:
            if role not in allowed[key]:
                problems.add(
                    Code.BAD_GRADIENT,
                    span,
                    f"`{role}` is no role in {forward.name}",
                    suggestion(role, allowed[key]),
                )
    attrs = [attr.name for attr in forward.signature.attrs]
    when = gradient.when and plan_code.expression(
        ScalarNode(gradient.when, spec.spans["gradient:when"]), attrs, problems
    )
    if when and "planner" in names_in(when.tree):
        problems.add(
            Code.BAD_GRADIENT, spec.spans["gradient:when"], "`when` takes only attrs", "compare an attr"
        )
    signature = replace(spec.signature, gradient=replace(gradient, of=forward.name))
    return replace(spec, signature=signature, gradient_when=when or None)
