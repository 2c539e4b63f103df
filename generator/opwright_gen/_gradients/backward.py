"""The spec of an op's backward pass. The runtime's `DerivedBackward` says how it is called."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from opwright_runtime._dtypes import ALL, FLOATS
from opwright_runtime._ir.signature import Signature, Tensor

from .._check.language.context import Context
from .._check.language.reductions import IDENTITIES
from .._check.language.snippets import Snippet
from .._model import operations as build
from .._model.equations import INT64, ExprNode, IndexValue, NumberLiteral, Reduce, Scatter, copy_source, reads
from .._model.plan import Bind, Reshape
from .._model.spec import Spec
from .._yaml.nodes import ScalarNode
from .._yaml.problems import Problems
from .reverse import NotDerivable, Reversal


def backward_specs(specs: Sequence[Spec]) -> Iterator[Spec]:
    """For each op whose equations have a gradient that neither a linked op nor plain copying gives."""
    for spec in specs:
        if spec.equations and not (copy_source(spec.equations) or _is_linked(spec, specs)):
            try:
                yield _backward(spec)
            except NotDerivable:
                continue


def _options(signature: Signature, tensor: Tensor) -> Sequence[str]:
    if tensor.type in ("T", "wide"):
        return [dtype for dtypes in signature.dtypes.values() for dtype in dtypes]
    attr = next((attr for attr in signature.attrs if attr.name == tensor.type), None)
    is_fixed = tensor.type in (*ALL, "index")
    return signature.types.get(tensor.type) or (attr and attr.choices) or ([tensor.type] if is_fixed else ALL)


def _floats(signature: Signature, tensors: Sequence[Tensor]) -> list[Tensor]:
    """Those that may hold floats."""
    return [tensor for tensor in tensors if {*_options(signature, tensor)} & {*FLOATS}]


def _is_linked(spec: Spec, specs: Sequence[Spec]) -> bool:
    """Whether one linked op serves every call."""
    own = spec.signature
    for other in (other.signature for other in specs):
        link = other.gradient
        if link is None or link.when is not None or link.of not in (own.name, *own.aliases):
            continue
        needs = [(_floats(own, own.inputs), link.outputs), (_floats(own, own.outputs), link.inputs)]
        has_roles = all(f"grad({tensor.name})" in roles for tensors, roles in needs for tensor in tensors)
        if has_roles and all({*own.dtypes[d]} & {*FLOATS} <= {*other.dtypes.get(d, ())} for d in own.dtypes):
            return True
    return False


def _backward(spec: Spec) -> Spec:
    forward, plan = spec.signature, spec.plan
    assert plan is not None
    # A table that another op gave may depend on the inputs.
    tables = [t for t in forward.tables if any(code.calls for code in plan.codes) or t.name in plan.tensors]
    sources = [tensor for tensor in _floats(forward, [*forward.inputs, *tables]) if tensor.dims != "any"]
    results = _floats(forward, forward.outputs)
    if not (sources and results) or any(tensor.is_list for tensor in (*forward.inputs, *forward.outputs)):
        raise NotDerivable
    context = Context(spec, plan, Snippet(ScalarNode("", spec.spans["compute"]), Problems()))
    for equation in spec.equations:
        context.source = equation.source
        if any(read.earlier for read in reads(equation)):
            raise NotDerivable
        context.define(equation.target, equation.indices, _as_reduction(equation.value))
    reversal = Reversal(context, [tensor.name for tensor in sources], {*plan.names, *context.readable})
    seeds = {tensor.name: reversal.fresh(f"{tensor.name}_grad") for tensor in results}
    found = reversal.sweep(seeds)

    seed_types = {tensor.name: reversal.fresh(f"Grad{number}") for number, tensor in enumerate(results)}
    seed_tensors = [_whole(tensor, seeds[tensor.name], seed_types[tensor.name]) for tensor in results]
    pairs = seeds | found
    signature = replace(
        forward,
        name=f"{forward.name}Backward",
        function=f"_{forward.function}_backward",
        doc=f"The gradients of {forward.name}'s inputs, derived from its equations.",
        inputs=(*forward.inputs, *seed_tensors),
        outputs=tuple(_whole(t, found[t.name], t.type) for t in sources if t.name in found),
        types={**forward.types, **dict.fromkeys(seed_types.values(), FLOATS)},
        layout={pairs[name]: order for name, order in forward.layout.items() if name in pairs}
        | {
            t.name: forward.layout[t.name]
            for t in (*forward.inputs, *forward.tables)
            if t.name in forward.layout
        },
        aliases=(),
        examples=(),
        formula="",
        out_quant=None,
        tolerance=None,
        gradient=None,
        keeps_shapes=False,
        subjects={gradient: name for name, gradient in pairs.items()},
    )
    outputs = {tensor.name for tensor in forward.outputs}
    steps = [step for step in plan.steps if not (isinstance(step, Reshape) and step.tensor in outputs)]
    steps += [Bind(tensor.name, ()) for tensor in seed_tensors if not isinstance(tensor.dims, str)]
    plan = replace(plan, steps=tuple(steps), names=plan.names | {*seeds.values()})
    return Spec(signature, spec.path, spec.spans, spec.window, plan, tuple(context.equations))


def _as_reduction(value: ExprNode) -> ExprNode:
    """A scatter with a condition says no more than the reduction that it was written as."""
    if not isinstance(value, Scatter) or value.condition is None or value.kind == "last":
        return value
    if not isinstance(value.initial, NumberLiteral) or value.initial.value != IDENTITIES.get(
        value.kind, math.inf
    ):
        return value
    equal = [build.apply("equal", place, IndexValue(INT64, (index,))) for index, place in value.places]
    term = build.select(build.conjunction([value.condition, *equal]), value.value, value.initial)
    return Reduce(value.type, value.kind, term, value.over, spans=value.spans)


def _whole(tensor: Tensor, name: str, type: str) -> Tensor:
    """A tensor with the same axes, of which none broadcasts."""
    dims = tensor.dims
    return Tensor(
        name, type, dims if isinstance(dims, str) else tuple(replace(d, broadcasts=False) for d in dims)
    )
