"""Chooses among the ops that declare themselves the gradient of another."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, NamedTuple

from .._calls.op import Op
from .._dtypes import FLOATS


class GradientLink(NamedTuple):
    op: Op
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]


@cache
def declared_links(forward: Op) -> list[GradientLink]:
    gradients = ((op, op.signature.gradient) for op in forward.registry.values())
    return [
        GradientLink(op, g.inputs, g.outputs)
        for op, g in gradients
        if g and forward.registry[g.of] is forward
    ]


def links_for(
    op: Op, attrs: Mapping[str, Any], dtypes: Mapping[str, str], wanted: Collection[str], device: str
) -> list[GradientLink]:
    """Links that give the gradient of each wanted input once, or none. `dtypes` is by tensor."""
    signature = op.signature
    if not declared_links(op) or any(tensor.is_list for tensor in (*signature.inputs, *signature.outputs)):
        return []
    seeds = {f"grad({tensor.name})" for tensor in signature.outputs if dtypes.get(tensor.name) in FLOATS}
    missing, chosen = {f"grad({name})" for name in wanted}, []
    for link in declared_links(op):
        fits = seeds <= {*link.inputs} and missing & {*link.outputs} and _takes(link, dtypes, device)
        if fits and link.op.gradient_holds(**attrs):
            chosen.append(
                link._replace(outputs=tuple(role if role in missing else "" for role in link.outputs))
            )
            missing -= {*link.outputs}
    return [] if missing else chosen


def subject(role: str) -> str:
    """The tensor that `x`, `grad(x)` or `shape(x)` is about."""
    return role.removesuffix(")").rpartition("(")[2]


def _takes(link: GradientLink, dtypes: Mapping[str, str], device: str) -> bool:
    roles = zip(link.op.signature.inputs, link.inputs)
    given = {
        dtypes[subject(role)] for tensor, role in roles if tensor.type == "T" and subject(role) in dtypes
    }
    return device in link.op.dtypes and given <= {*link.op.dtypes[device]}
