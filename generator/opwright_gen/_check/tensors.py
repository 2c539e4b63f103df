"""Tensor declarations such as `T[*B, K]?`, or `{type: T, min: 0}`."""

import math
import re
import sys
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from opwright_runtime._dtypes import INTEGERS
from opwright_runtime._ir.signature import Dim, Domain, Tensor

from .._yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from .._yaml.problems import Code, Problems, suggestion

_TENSOR = re.compile(r"\s*(?P<type>\w+)\s*(\[(?P<dims>[^\]]*)\])?\s*(?P<optional>\?\s*(=(?P<fill>.+))?)?\s*")
_FACTOR = r"([A-Z][A-Za-z0-9_]{0,63}|[0-9]{1,9})"
_DIM = re.compile(rf"(?P<group>\*)?(?P<factors>{_FACTOR}(\*{_FACTOR})*)(?P<broadcasts>\|1)?")
_FORMS = 'write T, "T[M, K]" or "T[*B, K]", in quotes, with `?` after an optional input'


def read_tensor(name: str, node: Node, types: Collection[str] | None, problems: Problems) -> Tensor | None:
    """`types` lists the type names allowed; None leaves them to the caller."""
    if not isinstance(node, MappingNode):
        return _pattern(name, node, types, problems)
    tensor = _pattern(name, node.get("type"), types, problems) if node.get("type") else None
    return tensor and replace(tensor, domain=_domain(tensor, node, problems))


def _domain(tensor: Tensor, node: MappingNode, problems: Problems) -> Domain | None:
    ends = {}
    for end in filter(node.get, ("min", "max")):
        if tensor.type == "bool":
            problems.add(Code.BAD_VALUE, node.key(end).span, f"a bool has no `{end}`", "leave it out")
        elif abs(node.get(end).value) <= sys.float_info.max:
            ends[end] = node.get(end).value
        else:
            message = f"`{end}` is not a finite number"
            problems.add(Code.BAD_VALUE, node.get(end).span, message, "leave it out for no limit")
    domain = Domain(**ends)
    if _is_empty(domain, tensor.type):
        message = f"the domain of `{tensor.name}` holds no value of its type"
        problems.add(Code.BAD_VALUE, node.span, message, "swap or widen its bounds")
        return None
    return domain if ends else None


def _is_empty(domain: Domain, type: str) -> bool:
    if type not in ("index", *INTEGERS):
        return domain.min > domain.max
    limits = np.iinfo("int64" if type == "index" else type)
    return math.ceil(max(domain.min, limits.min)) > math.floor(min(domain.max, limits.max))


def _pattern(name: str, node: Node, types: Collection[str] | None, problems: Problems) -> Tensor | None:
    is_list = isinstance(node, SequenceNode)
    if isinstance(node, SequenceNode) and len(node.items) == 1:
        node = node.items[0]
    if not isinstance(node, ScalarNode) or not (match := _TENSOR.fullmatch(node.text)):
        problems.add(Code.BAD_TENSOR, node.span, f"the declaration of `{name}` cannot be read", _FORMS)
        return None
    errors = problems.errors
    if types is not None and match["type"] not in types:
        span = node.span_at(match.start("type"), len(match["type"]))
        problems.add(
            Code.BAD_TENSOR, span, f"unknown type `{match['type']}`", suggestion(match["type"], types)
        )
    fill = ScalarNode((match["fill"] or "0").strip(), node.span).value
    if not isinstance(fill, int | float):
        problems.add(Code.BAD_TENSOR, node.span_at(match.start("fill")), "expected a number", "write `?=1`")
        fill = 0
    if is_list and match["optional"]:
        problems.add(Code.BAD_TENSOR, node.span, "a list cannot be optional", "remove the `?`")
    text, optional = match["dims"], bool(match["optional"])
    if text is None or text.strip() == "...":
        tensor = Tensor(
            name, match["type"], "elementwise" if text is None else "any", optional, fill, is_list
        )
    else:
        tensor = Tensor(name, match["type"], _dims(node, match, problems), optional, fill, is_list)
    return tensor if problems.errors == errors else None


def _dims(node: ScalarNode, tensor: re.Match[str], problems: Problems) -> tuple[Dim, ...]:
    dims = []
    for part in re.finditer(r"[^,\s][^,]*", tensor["dims"]):
        match = _DIM.fullmatch("".join(part[0].split()))
        factors = tuple(int(f) if f.isdigit() else f for f in match["factors"].split("*")) if match else ()
        if match is None or (match["group"] and any(isinstance(f, int) for f in factors)):
            hint = "an axis is a name with a capital: K, *B for a group, G*C for a product, C|1 to broadcast"
            if part[0].strip() == "...":
                hint = "write a group, such as `*B`"
            elif re.search(r"[-+/%(]", part[0]):
                hint = f"name a new axis, and define it in `plan`: P = {part[0].strip()}"
        elif match["broadcasts"] and (len(factors) > 1 or isinstance(factors[0], int)):
            hint = "only a plain axis or group can broadcast"
        else:
            dims.append(Dim(factors, bool(match["group"]), bool(match["broadcasts"])))
            continue
        span = node.span_at(tensor.start("dims") + part.start(), len(part[0]))
        problems.add(Code.BAD_TENSOR, span, f"`{part[0].strip()}` is not an axis", hint)
    return tuple(dims)
