"""A planner that notes what it plans, and then plans the gradients in reverse."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from .._calls.attrs import checked_attrs
from .._calls.op import Op
from .._calls.registry import Registry
from .._dtypes import FLOATS
from .._errors import UnsupportedError
from .._ir.boxes import nests
from .._ir.computation import Computation
from .._ir.launch import Launch
from .._ir.views import Buffer, View
from .._plan.device import Device
from .._plan.planner import Planner
from .derived import derived_backward
from .links import GradientLink, links_for, subject
from .shares import Share, Shares, overlaps_itself


class TapedCall(NamedTuple):
    """Tensors are by name. An output that no gradient op reads may be a stand-in of its shape and dtype."""

    op: Op
    attrs: Mapping[str, Any]
    inputs: Mapping[str, Any]
    outputs: Mapping[str, Any]


Rule = Callable[[Mapping[str, View]], None]  # takes the gradients of a call's outputs


def no_gradient(who: str) -> UnsupportedError:
    return UnsupportedError(
        f"{who} has no gradient for these arguments: no op is linked to it with `gradient`, and none can be "
        "derived from its spec (`opwright check` says why); detach the inputs, or write a gradient op"
    )


class Tape(Planner):
    """An op with a rule is one step back. Others are looked into: their calls and copies are the steps.

    For a second derivative, an `outer` tape notes all that this one plans, its steps back included.
    """

    def __init__(self, registry: Registry, device: Device, outer: "Tape | None" = None) -> None:
        super().__init__(registry, device)
        self._outer: list[Tape] = [outer, *outer._outer] if outer else []
        self.shares = Shares(self, self._note_total)
        self.saved: dict[str, Mapping[str, View]] = {}  # by the backward op that they are for
        self.varying: set[Buffer] = set()  # what depends on an input whose gradient is wanted
        self._steps: list[Callable[[], None]] = []
        self._planning: list[str] = []  # the ops being planned, outermost first

    def call(
        self,
        op: str,
        /,
        *inputs: Any,
        out_quant: Any = None,
        _inherited: Mapping[str, Any] = {},
        **attrs: Any,
    ) -> Any:
        found = self.registry[op]
        attrs = {a.name: _inherited[a.name] for a in found.signature.attrs if a.name in _inherited} | attrs
        result = self.look_into(found, inputs, attrs, out_quant)
        for tape in (self, *self._outer):
            tape._note_call(found, inputs, attrs, result)
        return result

    def look_into(
        self, op: Op, inputs: Sequence[Any], attrs: Mapping[str, Any], out_quant: Any = None
    ) -> Any:
        self._planning.append(op.name)
        result = op.plan(self, inputs, attrs, out_quant, is_inner=True)
        self._planning.pop()
        return result

    def compute(self, computation: Computation) -> None:
        copies = list(_copies(computation))
        marks = [(tape, len(tape._steps)) for tape in (self, *self._outer)]
        super().compute(computation)
        if copies and not any(overlaps_itself(source) for source, _ in copies):
            for tape, before in marks:
                tape._steps[before:] = [partial(tape._through_copy, *copy) for copy in copies]

    def add(self, launch: Launch) -> None:
        super().add(launch)
        for tape in (self, *self._outer):
            if any(view.buffer in tape.varying for view in launch.reads):
                tape.varying.update(view.buffer for view in launch.writes)
                tape._steps.append(partial(tape._refuse, launch, tuple(self._planning), tape is not self))

    def share(self, place: View, values: View) -> bool:
        """Whether it is wanted."""
        is_wanted = place.buffer in self.varying and place.dtype in FLOATS
        if is_wanted:
            self.shares.add(place, values)
        return is_wanted

    def _note_call(self, op: Op, inputs: Sequence[Any], attrs: Mapping[str, Any], result: Any) -> None:
        signature = op.signature
        given = dict(zip((t.name for t in signature.inputs), [*inputs, *[None] * len(signature.inputs)]))
        several = result if len(signature.outputs) > 1 else [result]
        call = TapedCall(op, attrs, given, dict(zip((t.name for t in signature.outputs), several)))
        if rule := self.rule(call):
            self._steps.append(partial(self._through_call, call, rule))

    def _note_total(self, shares: Sequence[Share], total: Buffer) -> None:
        for tape in self._outer:
            tape._steps.append(partial(tape._through_total, shares, total))

    def _plan_gradient_op(self, op: Op, inputs: Sequence[Any], attrs: Mapping[str, Any]) -> Any:
        result = op.plan(self, inputs, attrs)
        for tape in self._outer:
            tape._note_call(op, inputs, attrs, result)
        return result

    def rule(self, call: TapedCall) -> Rule | None:
        views = {name: v for name, v in {**call.inputs, **call.outputs}.items() if isinstance(v, View)}
        dtypes = {name: view.dtype for name, view in views.items()}
        wanted = [n for n in call.inputs if dtypes.get(n) in FLOATS and views[n].buffer in self.varying]
        if links := links_for(call.op, call.attrs, dtypes, wanted, self.device.name):
            return partial(self._apply_links, call, links)
        return partial(self._apply_derived, call) if derived_backward(call.op) else None

    def unwind(self) -> None:
        """A step may add others, for the calls in the plan that a derived op repeats."""
        while self._steps:
            self._steps.pop()()

    def _through_call(self, call: TapedCall, rule: Rule) -> None:
        views = {name: view for name, view in call.outputs.items() if isinstance(view, View)}
        if any(map(self.shares.has_gradient, views.values())):
            gradients = {name: self.shares.total(view) for name, view in views.items()}
            for view in views.values():
                self.shares.forget(view)
            rule(gradients)

    def _through_copy(self, source: View, target: View) -> None:
        if self.shares.has_gradient(target):
            self.share(source, self.shares.total(target))

    def _through_total(self, shares: Sequence[Share], total: Buffer) -> None:
        targets = [replace(share.place, buffer=total) for share in shares]
        for share, target in zip(shares, targets):
            self._through_copy(share.values, target)
        self.shares.forget(targets[0])

    def _refuse(self, launch: Launch, ops: Sequence[str], is_gradient: bool) -> None:
        if any(map(self.shares.has_gradient, launch.writes)):
            if is_gradient:
                raise UnsupportedError("it has a gradient, but that gradient has none of its own")
            raise no_gradient(f"it calls {ops[-1]}, which" if len(ops) > 1 else "it")

    def _apply_links(
        self, call: TapedCall, links: Sequence[GradientLink], gradients: Mapping[str, View]
    ) -> None:
        tensors = {**call.inputs, **call.outputs}
        roles = tensors | {f"grad({name})": view for name, view in gradients.items()}
        roles |= {f"shape({name})": list(v.shape) for name, v in tensors.items() if isinstance(v, View)}
        attrs = {k: v for k, v in checked_attrs(call.op.signature, call.attrs).items() if v is not None}
        for link in links:
            own = {attr.name: attrs[attr.name] for attr in link.op.signature.attrs if attr.name in attrs}
            results = self._plan_gradient_op(link.op, [roles[role] for role in link.inputs], own)
            for role, values in zip(link.outputs, results if isinstance(results, tuple) else [results]):
                if role:
                    self.share(self._broadcast(tensors[subject(role)], values.shape), values)

    def _apply_derived(self, call: TapedCall, gradients: Mapping[str, View]) -> None:
        backward = derived_backward(call.op)
        assert backward is not None
        seeds = (gradients[name] for name in backward.seeds(call.op.signature))
        self._plan_gradient_op(backward, [*call.inputs.values(), *seeds], call.attrs)

    def _broadcast(self, view: View, shape: tuple[int, ...]) -> View:
        """An input over the shape of its gradient, which is larger if the input was broadcast."""
        sizes = ((1,) * len(shape) + view.shape)[view.ndim :]
        if view.ndim > len(shape) or any(size not in (1, full) for size, full in zip(sizes, shape)):
            return self.reshaped(view, shape)
        strides = ((0,) * len(shape) + view.strides)[view.ndim :]
        return replace(view, shape=shape, strides=tuple(0 if n == 1 else s for n, s in zip(sizes, strides)))


def _copies(computation: Computation) -> Iterator[tuple[View, View]]:
    """The source and the target of each box, if the computation only moves values."""
    if (load := computation.copied) is not None:
        for nest in nests(replace(computation, loads=(load,))):
            yield nest.loads[0].as_view(nest.outer), nest.stores[0].as_view(nest.outer)
