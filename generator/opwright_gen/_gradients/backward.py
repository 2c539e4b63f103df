"""The spec of an op's backward pass. The runtime's `DerivedBackward` says how it is called."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import replace

from opwright_runtime._dtypes import ALL, FLOATS
from opwright_runtime._ir.signature import Signature, Tensor, backward_name

from .._check.language.context import Context
from .._check.language.snippets import Snippet
from .._check.library import Library
from .._check.links import own_calls
from .._model.equations import AffineSubscript, copy_source
from .._model.plan import Bind, Reshape
from .._model.spec import Spec
from .._yaml.nodes import ScalarNode
from .._yaml.problems import Problems
from .refusal import NotDerivable
from .reverse import Reversal
from .saving import with_saving_forward


def backward_specs(spec: Spec, specs: Sequence[Spec]) -> Iterator[Spec]:
    """If its equations have a gradient that neither a linked op nor plain copying gives."""
    if needs_deriving(spec, specs) and isinstance(backward := _derived(spec), Spec):
        yield from with_saving_forward(spec, backward)
        # That of a linked gradient op is a second derivative already.
        if spec.signature.gradient is None and isinstance(second := _derived(backward), Spec):
            yield second


def why_no_gradient(spec: Spec, library: Library) -> str | None:
    """For an op that gives floats from floats, what completes "It has no gradient, since ..."."""
    signature = spec.signature
    if not (_floats(signature, signature.inputs) and _floats(signature, signature.outputs)):
        return None
    if _is_linked(spec, library.specs):
        return None
    if spec.algorithm is not None:
        return "it is an algorithm, and no gradient op is linked to it"
    if needs_deriving(spec, library.specs) and isinstance(reason := _derived(spec), str):
        return reason or None
    callees = (library.callee(call.op) for call in own_calls(spec))
    lacking = next((each for each in callees if each and why_no_gradient(each, library)), None)
    return f"it calls {lacking.name}, which has none" if lacking else None


def needs_deriving(spec: Spec, specs: Sequence[Spec]) -> bool:
    """Copies are reversed as they are planned, unless they read an element more than once."""
    source = copy_source(spec.equations)
    codes = (
        [
            part.code.tree
            for part in source.subscripts
            if len(part.indices) > 1 and isinstance(part, AffineSubscript)
        ]
        if source
        else []
    )
    overlaps = any(not any(isinstance(node, ast.Mult) for node in ast.walk(code)) for code in codes)
    return bool(spec.equations) and (source is None or overlaps) and not _is_linked(spec, specs)


def _derived(spec: Spec) -> Spec | str:
    """Or else why there is none; that is empty if nothing would need one."""
    try:
        return _backward(spec)
    except NotDerivable as refusal:
        return str(refusal)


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
    if not (sources and results):
        raise NotDerivable
    if any(tensor.is_list for tensor in (*forward.inputs, *forward.outputs)):
        raise NotDerivable("it computes on a list of tensors")
    context = Context(spec, plan, Snippet(ScalarNode("", spec.spans["compute"]), Problems()))
    for equation in spec.equations:
        context.source = equation.source
        context.define(equation.target, equation.indices, equation.value)
    taken = {*plan.names, *context.readable, *forward.types}
    reversal = Reversal(context, [tensor.name for tensor in sources], taken)
    seeds = {tensor.name: reversal.fresh(f"{tensor.name}_grad") for tensor in results}
    found = reversal.sweep(seeds)

    seed_types = {tensor.name: reversal.fresh(f"Grad{number}") for number, tensor in enumerate(results)}
    seed_tensors = [_whole(tensor, seeds[tensor.name], seed_types[tensor.name]) for tensor in results]
    pairs = seeds | found
    signature = replace(
        forward,
        name=f"{forward.name}Backward",
        function=backward_name(forward),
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
        subjects={**forward.subjects, **{gradient: name for name, gradient in pairs.items()}},
    )
    outputs = {tensor.name for tensor in forward.outputs}
    steps = [step for step in plan.steps if not (isinstance(step, Reshape) and step.tensor in outputs)]
    steps += [Bind(tensor.name, ()) for tensor in seed_tensors if not isinstance(tensor.dims, str)]
    plan = replace(plan, steps=tuple(steps), names=plan.names | {*seeds.values()})
    return Spec(signature, spec.path, spec.spans, spec.window, plan, tuple(context.equations))


def _whole(tensor: Tensor, name: str, type: str) -> Tensor:
    """A tensor with the same axes, of which none broadcasts."""
    dims = tensor.dims
    return Tensor(
        name, type, dims if isinstance(dims, str) else tuple(replace(d, broadcasts=False) for d in dims)
    )
