"""A node of an ONNX model, with names that hold in the whole model."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class FlatNode(NamedTuple):
    name: str
    domain: str
    op: str
    inputs: tuple[str | None, ...]
    outputs: tuple[str | None, ...]
    attrs: Mapping[str, Any]  # AttributeProtos, or plain values in the nodes that we add
    opset: int | None
    conditions: tuple[tuple[str, bool], ...] = ()
    chooses: bool = False
    refusal: str | None = None
    loop: Any = None  # a `Loop` of flat nodes

    @property
    def full_op(self) -> str:
        return f"{self.domain}:{self.op}" if self.domain else self.op

    @property
    def prefix(self) -> str:
        """For the names within it. Nodes may share a name, but no tensors do."""
        return f"{next(filter(None, self.outputs), self.name)}#{self.op}/"

    def __str__(self) -> str:
        return f"node `{self.name}` ({self.op})"


def text(value: str | bytes) -> str:
    # protobuf hands over a string that is not valid UTF-8 as bytes.
    return value if isinstance(value, str) else value.decode(errors="replace")
