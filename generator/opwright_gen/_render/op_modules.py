"""One spec's modules: its signature, plan and reference, and its kernels for each device."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from opwright_runtime._ir.expressions import Let
from opwright_runtime._ir.stage import MapBody, Stage

from .._lower.lowering import Lowered, lower
from .._lower.stage import Store
from .._model.selection import CARRIED
from .._model.spec import Spec
from .._schedules import Match, matches, reserved_names
from .literals import WIDTH, literal, records_in
from .plan_source import plan_lines
from .templates import render

_MOST_LETS = 24  # a longer map is nothing that a pass could join or recognise
_NOT_CODE = re.compile(r'"""(?s:.*?)"""|#.*|"(?:[^"\\\n]|\\.)*"|\'(?:[^\'\\\n]|\\.)*\'')
_NAME = re.compile(r"(?<![.\w])[A-Za-z_]\w*+(?!=[^=])")


class _Factory(NamedTuple):
    template: str
    source: Sequence[str]
    code: str


def op_files(spec: Spec, package: str, forward_attrs: Sequence[str] = ()) -> dict[str, str]:
    """Text by path within the package. `forward_attrs` are those of the op that it is the gradient of."""
    module = spec.signature.function
    stages = lower(spec, reserved_names()) if spec.signature.kind == "compute" else []
    suited = [{device: matches(each.stage, device) for device in spec.signature.dtypes} for each in stages]
    lines = plan_lines(spec, stages)
    signature = literal(spec.signature, lead=len("SIGNATURE = "))
    code = "\n".join([*lines, spec.gradient_when.python if spec.gradient_when else ""])
    declared = [_stage(package, module, each, found) for each, found in zip(stages, suited)]
    files = {
        f"_ops/{module}.py": render(
            "op.py.j2",
            spec=spec,
            signature=signature,
            imports=_imports(records_in([spec.signature, *declared])),
            stages=declared,
            lines=lines,
            uses_helpers=bool(re.search(r"\bhelpers\.", code)),
            forward_attrs=forward_attrs,
        )
    }
    for device in spec.signature.dtypes:
        if text := _kernels(spec, device, stages, [found[device] for found in suited]):
            files[f"_{device}/{module}.py"] = text
    return files


def _stage(package: str, module: str, lowered: Lowered, suited: Mapping[str, Mapping[str, Match]]) -> Stage:
    stage = lowered.stage
    return Stage(
        package,
        module,
        stage.name,
        {device: {name: match.hints for name, match in found.items()} for device, found in suited.items()},
        stage.scalars,
        cost=lowered.cost,
        exact=stage.exact,
        selects=lowered.selects,
        scatters=any(store.is_lookup for store in stage.stores),
        checks=stage.checks,
        carried=lowered.types.index(CARRIED) if lowered.selects else 0,
        body=_map_body(lowered),
    )


def _map_body(lowered: Lowered) -> MapBody | None:
    stage = lowered.stage
    lets = tuple(step for step in stage.body if isinstance(step, Let))
    match [step for step in stage.body if not isinstance(step, Let)]:
        case [Store(value=stored, offset=None)] if (
            not (stage.inner or stage.checks) and len(lets) <= _MOST_LETS
        ):
            return MapBody(lets, stored, stage.types, stage.flags)
    return None


def _kernels(
    spec: Spec, device: str, stages: Sequence[Lowered], suited: Sequence[Mapping[str, Match]]
) -> str:
    factories = []
    offered: dict[str, set[str]] = {}
    for lowered, found in zip(stages, suited):
        for name, match in found.items():
            if match.context is not None:
                template = f"{device}/{name}.py.j2"
                code = render(template, stage=lowered.stage, **match.context).strip("\n")
                factories.append(_Factory(template, lowered.stage.source.split("\n"), code))
                used = _names_in(code)
                for module, names in match.imports.items():
                    offered.setdefault(module, set()).update(used.intersection(names))
    if not factories:
        return ""
    return render("kernels.py.j2", spec=spec, device=device, factories=factories, imports=_imports(offered))


def _names_in(code: str) -> set[str]:
    return set(_NAME.findall(_NOT_CODE.sub(" ", code)))


def _imports(used: Mapping[str, Iterable[str]]) -> list[str]:
    lines = []
    for module in sorted(used, key=lambda name: (name.startswith("."), name.startswith("opwright"), name)):
        if names := sorted(used[module]):
            line = f"from {module} import {', '.join(names)}"
            broken = f"from {module} import (\n" + "".join(f"    {name},\n" for name in names) + ")"
            lines.append(line if len(line) <= WIDTH else broken)
    return lines
