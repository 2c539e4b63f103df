"""The quantised ops that ONNX Runtime's quantiser writes, whose tensors each come with two more inputs."""

from typing import Any

from ..._plan.helpers.tensors import quantized
from ..node import NodePlanner
from .common import scalar


def steps(planner: NodePlanner, scale: Any, zero_point: Any) -> tuple[float, int]:
    """One scale and one zero point, which is 0 if absent."""
    return scalar(planner, scale), scalar(planner, zero_point, 0)


def stepped(planner: NodePlanner, x: Any, scale: Any, zero_point: Any) -> Any:
    """Plain integers as a tensor with one scale."""
    return quantized(x, *steps(planner, scale, zero_point))
