"""One spec's modules: its signature, plan and reference, and its kernels for each device."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from opwright_runtime._ir.expressions import Let, Local, Reduced
from opwright_runtime._ir.stage import Body, Stage

from .._lower.lowering import Lowered, lower
from .._lower.stage import Reduction, Store
from .._model.equations import Measure
from .._model.selection import CARRIED
from .._model.spec import Spec
from .._model.syntax import constant
from .._schedules import Match, matches, reserved_names
from .imports import import_lines
from .literals import comment_lines
from .plan_source import plan_lines
from .printer import Printer
from .templates import render

_MOST_LETS = 24  # a longer map is nothing that a pass could join or recognise
_MOST_LETS_IN_LOOPS = 64
_PLAN_IMPORTS = {
    "typing": ("Any",),
    "opwright_runtime._plan": ("helpers",),
    "opwright_runtime._plan.scope": ("Scope",),
}


class _Factory(NamedTuple):
    comments: Sequence[str]
    code: str


def op_files(spec: Spec, package: str, forward_attrs: Sequence[str] = ()) -> dict[str, str]:
    """Text by path within the package. `forward_attrs` are those of the op that it is the gradient of."""
    module = spec.signature.function
    stages = lower(spec, reserved_names()) if spec.signature.kind == "compute" else []
    suited = [{device: matches(each.stage, device) for device in spec.signature.dtypes} for each in stages]
    declared = [_stage(package, spec, each, found) for each, found in zip(stages, suited)]
    files = {f"_ops/{module}.py": _op_module(spec, stages, declared, forward_attrs)}
    for device in spec.signature.dtypes:
        if stages:
            files[f"_{device}/{module}.py"] = _kernels(
                spec, device, stages, [each[device] for each in suited]
            )
    return files


def _op_module(
    spec: Spec, stages: Sequence[Lowered], declared: Sequence[Stage], forward_attrs: Sequence[str]
) -> str:
    printer, reference, when = Printer(), spec.reference, spec.gradient_when
    plan = plan_lines(spec, stages, printer)
    printer.variables = forward_attrs
    printer.names |= {"Any", "Scope"}
    names = [tensor.name for tensor in spec.signature.inputs] + [attr.name for attr in spec.signature.attrs]
    return render(
        "op.py.j2",
        spec=spec,
        signature=printer.line("SIGNATURE = ", constant(spec.signature)),
        stages=declared and printer.line("_STAGES = ", constant(declared)),
        parameters=[f"{name}: Any" for name in names],
        plan=plan,
        reference_imports=reference and import_lines(reference.imports, 1),
        reference=reference and [Printer().statement(statement) for statement in reference.body],
        forward_parameters=[f"{name}: Any" for name in forward_attrs],
        gradient_holds=when and printer.line("return ", when.tree, 1),
        imports=printer.imports(_PLAN_IMPORTS),
    )


def _stage(package: str, spec: Spec, lowered: Lowered, suited: Mapping[str, Mapping[str, Match]]) -> Stage:
    stage = lowered.stage
    return Stage(
        package,
        spec.signature.function,
        stage.name,
        {device: {name: match.hints for name, match in found.items()} for device, found in suited.items()},
        stage.scalars,
        cost=lowered.cost,
        exact=stage.exact,
        selects=lowered.selects,
        scatters=any(store.is_lookup for store in stage.stores),
        sums_in_parts=bool(spec.signature.subjects) and _only_sums(lowered),
        target_strides=_target_strides(lowered),
        checks=stage.checks,
        carried=lowered.types.index(CARRIED) if lowered.selects else 0,
        remarks=tuple(dict.fromkeys(remark for each in lowered.group.equations for remark in each.remarks)),
        body=_body(spec, lowered),
    )


def _only_sums(lowered: Lowered) -> bool:
    stage = lowered.stage
    match stage.reductions, [step for step in stage.steps if isinstance(step, Store)]:
        case [Reduction(name, "sum", type="real")], [Store(value=Local(stored), offset=None)]:
            return stored == name and not (stage.window or stage.lags or stage.exact)
    return False


def _target_strides(lowered: Lowered) -> tuple[int, ...]:
    targets = [store.equation.target for store in lowered.stores if store.depends is not None]
    measures = ((n, each.code) for n, each in enumerate(lowered.scalars) if isinstance(each.code, Measure))
    return tuple(n for n, measure in measures if measure.kind == "stride" and measure.tensor in targets)


def _body(spec: Spec, lowered: Lowered) -> Body | None:
    """For a short map, and on CUDA for a stage that may be a part of a softmax between two products."""
    stage = lowered.stage
    lets = {step.name: step for step in stage.steps if isinstance(step, Let)}
    lets |= {
        each.name: Let(each.name, Reduced(each.kind, each.value), each.type) for each in stage.reductions
    }
    stores = sorted((step for step in stage.steps if isinstance(step, Store)), key=lambda step: step.operand)
    if any(store.offset is not None for store in stores):
        return None
    is_short_map = not stage.inner and len(stores) == 1 and len(lets) <= _MOST_LETS
    may_join = (
        "cuda" in spec.signature.dtypes
        and not (spec.signature.subjects or stage.window or stage.lags or stage.exact)
        and (stage.spans is None or stage.spans.are_optional)
        and all(each.kind in ("sum", "max") for each in stage.reductions)
        and len(lets) <= _MOST_LETS_IN_LOOPS
    )
    body = Body(tuple(lets.values()), tuple(store.value for store in stores), stage.types, stage.flags)
    return body if is_short_map or may_join else None


def _kernels(
    spec: Spec, device: str, stages: Sequence[Lowered], suited: Sequence[Mapping[str, Match]]
) -> str:
    printer, factories = Printer(), []
    templates: dict[str, None] = {}
    offered: dict[str, set[str]] = {}
    for lowered, found in zip(stages, suited):
        comments = comment_lines(lowered.stage.source)
        for name, match in found.items():
            if match.shared:
                comments += comment_lines(
                    f"Where shapes and dtypes allow, the shared {match.shared} kernels in opwright/_cpu "
                    f"do this work in place of {lowered.stage.name}_nest."
                )
            if match.context is not None:
                code = render(f"{device}/{name}.py.j2", stage=lowered.stage, code=printer, **match.context)
                factories.append(_Factory(comments, code.strip("\n")))
                comments, templates[name] = [], None
                printer.names.update(match.calls)
                for module, names in match.imports.items():
                    offered.setdefault(module, set()).update(names)
    return render(
        "kernels.py.j2",
        spec=spec,
        device=device,
        templates=list(templates),
        factories=factories,
        imports=printer.imports(offered),
    )
