# Generated from contraction/lstm.yaml by templates/op.py.j2. Do not edit.
"""LSTM: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor, Tolerance
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LSTM",
    function="lstm",
    family="contraction",
    doc=(
        "A long short-term memory layer over `L` steps. The gates are in the order input, output, forget, "
        "cell, and the two halves of `bias` are added. It gives every step's hidden state `[L, D, N, H]`, "
        "then the last hidden and cell states. Past its entry in `lengths`, a sequence gives zeros and keeps "
        "its state."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w", "T", dims=(Dim(("D",)), Dim((4, "H")), Dim(("I",)))),
        Tensor("r", "T", dims=(Dim(("D",)), Dim((4, "H")), Dim(("H",)))),
        Tensor("bias", "T", dims=(Dim(("D",)), Dim((8, "H"))), optional=True),
        Tensor("h0", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",))), optional=True),
        Tensor("c0", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",))), optional=True),
        Tensor("lengths", "index", dims=(Dim(("N",)),), optional=True),
        Tensor("peepholes", "T", dims=(Dim(("D",)), Dim((3, "H"))), optional=True),
    ),
    outputs=(
        Tensor("y", "T", dims=(Dim(("L",)), Dim(("D",)), Dim(("N",)), Dim(("H",)))),
        Tensor("h", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",)))),
        Tensor("c", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",)))),
    ),
    dtypes={"cpu": ("float16", "float32", "float64")},
    attrs=(
        Attr(
            name="direction",
            type="string",
            default="forward",
            choices=("forward", "reverse", "bidirectional"),
            doc="Only the last has D = 2.",
        ),
        Attr(
            name="gate_clip",
            type="float",
            default=None,
            above=0,
            doc="The bound on what goes into each gate.",
        ),
        Attr(name="cell_clip", type="float", default=None, above=0, doc="The bound on the cell state."),
        Attr(name="coupled", type="bool", default=False, doc="The forget gate is 1 less the input gate."),
    ),
    kind="algorithm",
    formula="lstm",
    has_plan=True,
    examples=(
        {
            "x": [[[0]], [[1]]],
            "w": [[[0], [0], [0], [100]]],
            "r": [[[0], [0], [0], [0]]],
            "c0": [[[2]]],
            "y": [[[[0.3807970779778824]]], [[[0.3807970779778824]]]],
            "h": [[[0.3807970779778824]]],
            "c": [[[1]]],
        },
    ),
    tolerance=Tolerance("Each step sums the products of the step before.", absolute=2e-05),
)


def plan(
    scope: Scope, x: Any, w: Any, r: Any, bias: Any, h0: Any, c0: Any, lengths: Any, peepholes: Any,
    direction: Any, gate_clip: Any, cell_clip: Any, coupled: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    [L, N, I] = scope.bind("x", x)
    D = scope.define_axis("D", 2 if direction == "bidirectional" else 1)
    [D, H, I] = scope.bind("w", w)
    [D, H] = scope.bind("r", r)
    steps, filters = [planner.call("Cast", t, to="float32") if t.dtype == "float16" else t for t in [x, w]]
    gates = planner.call("FullConnection", steps, helpers.reshaped(planner, filters, [D * 4 * H, I]))
    [D, H] = scope.bind("bias", bias)
    [D, N, H] = scope.bind("h0", h0)
    [D, N, H] = scope.bind("c0", c0)
    [N] = scope.bind("lengths", lengths)
    [D, H] = scope.bind("peepholes", peepholes)
    # The work is done by shared kernels: see opwright/_cpu/_lstm.py.
    return scope.algorithm(
        "lstm", D=D, H=H, I=I, L=L, N=N, bias=bias, c0=c0, cell_clip=cell_clip, coupled=coupled,
        direction=direction, filters=filters, gate_clip=gate_clip, gates=gates, h0=h0, lengths=lengths,
        out_quant=out_quant, peepholes=peepholes, r=r, steps=steps, w=w, x=x,
    )


def reference(
    x: Any, w: Any, r: Any, bias: Any, h0: Any, c0: Any, lengths: Any, peepholes: Any, direction: Any,
    gate_clip: Any, cell_clip: Any, coupled: Any,
) -> Any:
    from .._references.products import lstm_states

    return lstm_states(x, w, r, bias, h0, c0, lengths, peepholes, direction, gate_clip, cell_clip, coupled)
