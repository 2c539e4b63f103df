"""All the gradients of one call of an op, as an op of its own: planned once, and run as one program."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from types import ModuleType
from typing import Any

from .._calls.op import Op
from .._dtypes import ALL, FLOATS
from .._ir.signature import Attr, Signature, Tensor, backward_name
from .._ir.views import View
from .._plan.scope import Scope
from .tape import Tape, TapedCall, no_gradient

# The attr that numbers the inputs whose gradients are wanted. A list's members count singly.
WANTED = "_wanted"


@cache
def with_outputs(op: Op, count: int) -> Op:
    """A pullback whose gradients are outputs of their own, since they may differ in dtype."""
    module: Any = ModuleType(op._module.__name__)
    outputs = tuple(Tensor(f"{wanted_attr(op)}{number}", "T", "any") for number in range(count))
    module.SIGNATURE, module.plan = replace(op.signature, outputs=outputs), op._module.plan
    return Op(op.registry, module, {})


@cache
def pullback(op: Op, saved: tuple[str, ...] = ()) -> Op:
    """It takes the inputs of `op`, its outputs, their gradients and any `saved` reductions.

    It gives the wanted gradients.
    """
    forward, wanted = op.signature, wanted_attr(op)
    results = [replace(t, type=f"_{t.name}", dims="any") for t in forward.outputs]
    kept = [Tensor(f"saved({name})", f"_saved_{name}", "any", optional=True) for name in saved]
    module: Any = ModuleType(f"{forward.function}_pullback")
    module.SIGNATURE = Signature(
        forward.name,
        forward.function,
        forward.family,
        forward.doc,
        inputs=(*forward.inputs, *results, *(replace(t, name=f"grad({t.name})") for t in results), *kept),
        outputs=(Tensor("gradients", "T", "any", is_list=True),),
        dtypes=forward.dtypes,
        attrs=(*forward.attrs, Attr(wanted, "int_list")),
        types={**forward.types, **{tensor.type: ALL for tensor in (*results, *kept)}},
        kind="same_as",
    )
    module.plan = partial(_plan, op, saved)
    return Op(op.registry, module, {})


def wanted_attr(op: Op) -> str:
    """Of the op's pullback. That of a pullback's pullback needs another name."""
    return WANTED * (1 + sum(attr.name.startswith(WANTED) for attr in op.signature.attrs))


def flatten(values: Sequence[Any]) -> list[Any]:
    """Tensors in order, with a list's members in its place."""
    return [member for value in values for member in (value if isinstance(value, list | tuple) else [value])]


def _plan(
    op: Op, saved: Sequence[str], scope: Scope, /, *arguments: Any, out_quant: Any, **attrs: Any
) -> list[View]:
    planner, signature = scope.planner, op.signature
    tape = Tape(op.registry, planner.device, planner if isinstance(planner, Tape) else None)
    numbers, kept = attrs.pop(wanted_attr(op)), arguments[len(arguments) - len(saved) :]
    tape.saved[backward_name(signature)] = {name: view for name, view in zip(saved, kept) if view}
    count, output_names = len(signature.inputs), [tensor.name for tensor in signature.outputs]
    outputs, gradients = arguments[count : count + len(output_names)], arguments[count + len(output_names) :]

    # Each element of such an input needs a place of its own, which an expanded tensor does not give it.
    chosen = [flatten(arguments[:count])[number] for number in numbers]
    packed = {v.buffer: v if v.transposed(v.order).is_dense else tape.dense(v) for v in chosen}
    tape.varying.update(view.buffer for view in packed.values())

    def with_dense_views(value: Any) -> Any:
        return (
            list(map(with_dense_views, value))
            if isinstance(value, list)
            else value and packed.get(value.buffer, value)
        )

    inputs = {tensor.name: with_dense_views(value) for tensor, value in zip(signature.inputs, arguments)}
    if rule := tape.rule(TapedCall(op, attrs, inputs, dict(zip(output_names, outputs)))):
        rule(dict(zip(output_names, gradients)))
    else:
        for result, gradient in zip(
            flatten([tape.look_into(op, [*inputs.values()], attrs)]), flatten(gradients)
        ):
            if isinstance(result, View):
                tape.share(result, gradient)
            elif result.view.dtype in FLOATS:
                raise no_gradient("the size of its result depends on the data, so it")
    tape.unwind()
    totals = [tape.shares.total(packed[view.buffer]) for view in chosen]
    needed = {id(launch) for view in totals for launch in tape.launches_behind(view)}
    planner.launches += [launch for launch in tape.launches if id(launch) in needed]  # a tape has seen them
    return totals
