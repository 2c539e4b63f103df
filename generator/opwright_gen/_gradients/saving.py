"""A forward pass for training, which hands its reductions to the backward pass."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from opwright_runtime._ir.signature import saving_name

from .._model.equations import Equation, Reduce, reads
from .._model.graphs import reachable
from .._model.spec import Spec


def with_saving_forward(forward: Spec, backward: Spec) -> Iterator[Spec]:
    """The plan decides which of the reductions are small enough. The backward pass can do without any."""
    has_recurrence = any(read.earlier for each in forward.equations for read in reads(each))
    shared = _behind_outputs(forward) & _behind_outputs(backward)
    saved = tuple(each.target for each in forward.equations if each.target in shared and _is_reduction(each))
    if has_recurrence or not saved:
        yield backward
        return
    yield _marked(backward, saved, is_apart=True)
    signature = replace(
        forward.signature,
        function=saving_name(forward.signature),
        doc=f"{forward.name}, with what its backward pass needs.",
        aliases=(),
        examples=(),
        formula="",
    )
    saving = replace(forward, signature=signature, reference=None, gradient_when=None, adapters=())
    yield _marked(saving, saved, is_apart=False)


def _is_reduction(equation: Equation) -> bool:
    return isinstance(equation.value, Reduce) and not equation.is_output


def _behind_outputs(spec: Spec) -> set[str]:
    needs = {each.target: [read.tensor for read in reads(each)] for each in spec.equations}
    outputs = [each.target for each in spec.equations if each.is_output]
    return set(reachable(outputs, lambda name: needs.get(name, ())))


def _marked(spec: Spec, saved: Collection[str], is_apart: bool) -> Spec:
    """Both passes lay a saved tensor out alike. A stage that gives nothing else can be left out."""
    equations = tuple(
        replace(each, in_order=True, is_apart=is_apart) if each.target in saved else each
        for each in spec.equations
    )
    return replace(spec, signature=replace(spec.signature, saved=tuple(saved)), equations=equations)
