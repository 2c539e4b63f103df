"""What a test of one op in one dtype found, in words."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .._ir.signature import Signature
from .._tensors import QTensor
from .calls import SampleCall
from .values import real_values, stored

_SHOWN = 24  # elements of an input


@dataclass(frozen=True)
class Finding:
    case: str
    text: str
    arguments: tuple[str, ...] = ()
    excuse: str | None = None  # makes it a warning

    def __str__(self) -> str:
        title = f"{self.case}: {self.text}" + (f" [{self.excuse}]" if self.excuse else "")
        return "\n".join([title, *("    " + line for line in self.arguments)])


@dataclass
class Report:
    op: str
    dtype: str
    compared: list[str] = field(default_factory=list)  # the label of each case that ran
    findings: list[Finding] = field(default_factory=list)
    kernels: int = 0

    def extend(self, other: "Report") -> None:
        self.compared += other.compared
        self.findings += other.findings
        self.kernels += other.kernels

    @property
    def failures(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.excuse is None]

    @property
    def warnings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.excuse is not None]


def arguments(
    signature: Signature, call: SampleCall, at: tuple[int, ...] | None, shape: tuple[int, ...]
) -> Iterator[str]:
    """A line for each argument. Where a result of `shape` is wrong `at` one place, the inputs there."""
    for tensor, value in zip(signature.inputs, call.inputs):
        members = enumerate(value) if tensor.is_list else [(None, value)]
        for number, member in members:
            name = tensor.name if number is None else f"{tensor.name}[{number}]"
            if member is None:
                continue
            line = f"{name}: {_type(member)}"
            lines_up = signature.is_elementwise or member.shape == shape
            if at and member.size > 1 and lines_up:
                line += f", {name}{list(at)} = {np.broadcast_to(real_values(member), shape)[at]!s}"
            if member.size <= _SHOWN or not (at and signature.is_elementwise):
                line += f", {name} = {_elements(member)}"
            yield line
    if call.keywords:
        yield ", ".join(f"{name}={value!r}" for name, value in call.keywords.items())


def _type(tensor: Any) -> str:
    text, array = f"{tensor.dtype}{list(tensor.shape)}", stored(tensor)
    if isinstance(tensor, QTensor):
        along = "" if tensor.axis is None else f" along axis {tensor.axis}"
        scale, point = np.ravel(tensor.scale)[0], np.ravel(tensor.zero_point)[0]
        text += f" with scale {scale:g}{along} and zero point {point}"
    return text if array.flags.c_contiguous else f"{text} with strides {array.strides}"


def _elements(tensor: Any) -> str:
    real = real_values(tensor)
    if real.size > _SHOWN:
        return f"[{', '.join(map(str, real.ravel()[:6]))}, ...]"
    return " ".join(np.array2string(real, separator=", ", formatter={"all": str}).split())
