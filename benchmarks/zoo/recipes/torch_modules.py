"""The PyTorch modules that no installed library provides."""

from typing import Any, NamedTuple

import torch
from torch import nn


class FirstResult(nn.Module):  # type: ignore[misc]
    """A network's first result alone."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, x: Any) -> Any:
        result = self.model(x)
        return result if torch.is_tensor(result) else result[0]


class _Stage(NamedTuple):
    kernel: int
    expanded: int
    channels: int
    activation: Any
    stride: int = 1
    gated: bool = False


_STAGES = (
    _Stage(3, 16, 16, nn.ReLU),
    _Stage(3, 64, 24, nn.ReLU, stride=2),
    _Stage(3, 72, 24, nn.ReLU),
    _Stage(5, 72, 40, nn.ReLU, stride=2, gated=True),
    _Stage(5, 120, 40, nn.ReLU, gated=True),
    _Stage(5, 120, 40, nn.ReLU, gated=True),
    _Stage(3, 240, 80, nn.Hardswish, stride=2),
    _Stage(3, 200, 80, nn.Hardswish),
    _Stage(3, 184, 80, nn.Hardswish),
    _Stage(3, 184, 80, nn.Hardswish),
    _Stage(3, 480, 112, nn.Hardswish, gated=True),
    _Stage(3, 672, 112, nn.Hardswish, gated=True),
    _Stage(5, 672, 160, nn.Hardswish, stride=2, gated=True),
    _Stage(5, 960, 160, nn.Hardswish, gated=True),
    _Stage(5, 960, 160, nn.Hardswish, gated=True),
)


def mobilenetv3_large() -> Any:
    """With the ops that torchvision uses for it."""
    widths = [16, *(stage.channels for stage in _STAGES)]
    blocks = [_InvertedResidual(width, stage) for width, stage in zip(widths, _STAGES)]
    return nn.Sequential(
        _convolution(3, widths[0], 3, nn.Hardswish, stride=2),
        *blocks,
        _convolution(widths[-1], 960, 1, nn.Hardswish),
        nn.AdaptiveAvgPool2d(1),
        nn.Flatten(),
        nn.Linear(960, 1280),
        nn.Hardswish(),
        nn.Linear(1280, 1000),
    )


class _InvertedResidual(nn.Module):  # type: ignore[misc]
    def __init__(self, inputs: int, stage: _Stage) -> None:
        super().__init__()
        wide = stage.expanded
        self.expand = nn.Identity() if inputs == wide else _convolution(inputs, wide, 1, stage.activation)
        self.depthwise = _convolution(wide, wide, stage.kernel, stage.activation, stage.stride, groups=wide)
        self.gate = _gate(wide) if stage.gated else None
        self.project = _convolution(wide, stage.channels, 1, nn.Identity)
        self.adds_input = inputs == stage.channels and stage.stride == 1

    def forward(self, x: Any) -> Any:
        y = self.depthwise(self.expand(x))
        if self.gate is not None:
            y = y * self.gate(y)
        y = self.project(y)
        return x + y if self.adds_input else y


def _gate(channels: int) -> Any:
    return nn.Sequential(
        nn.AdaptiveAvgPool2d(1),
        nn.Conv2d(channels, channels // 4, 1),
        nn.ReLU(),
        nn.Conv2d(channels // 4, channels, 1),
        nn.Hardsigmoid(),
    )


def _convolution(
    inputs: int, outputs: int, kernel: int, activation: Any, stride: int = 1, groups: int = 1
) -> Any:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, groups=groups, bias=False),
        nn.BatchNorm2d(outputs),
        activation(),
    )
