"""ResNet-18 and MiniLM-L6 as plain PyTorch modules, so that a GPU needs no download to time them."""

import io
from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

_WIDTH, _HEADS, _LAYERS, VOCABULARY = 384, 12, 6, 30522


def _convolution(before: int, after: int, size: int, stride: int) -> Any:
    return nn.Sequential(nn.Conv2d(before, after, size, stride, size // 2, bias=False), nn.BatchNorm2d(after))


class _Residual(nn.Module):  # type: ignore[misc]
    def __init__(self, before: int, after: int) -> None:
        super().__init__()
        stride = after // before
        self.main = nn.Sequential(
            _convolution(before, after, 3, stride), nn.ReLU(True), _convolution(after, after, 3, 1)
        )
        self.shortcut = _convolution(before, after, 1, stride) if stride > 1 else None

    def forward(self, x: Tensor) -> Any:
        return self.main(x).add_(x if self.shortcut is None else self.shortcut(x)).relu_()


def resnet18() -> Any:
    widths = [64, 64, 64, 128, 128, 256, 256, 512, 512]
    stem = _convolution(3, 64, 7, 2), nn.ReLU(True), nn.MaxPool2d(3, 2, 1)
    head = nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(512, 1000)
    return nn.Sequential(*stem, *map(_Residual, widths, widths[1:]), *head).eval()


class _Layer(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.query, self.key, self.value, self.out = (nn.Linear(_WIDTH, _WIDTH) for _ in range(4))
        self.feed = nn.Sequential(nn.Linear(_WIDTH, 4 * _WIDTH), nn.GELU(), nn.Linear(4 * _WIDTH, _WIDTH))
        self.first_norm, self.second_norm = nn.LayerNorm(_WIDTH), nn.LayerNorm(_WIDTH)

    def forward(self, x: Tensor, mask: Tensor) -> Any:
        shape = x.shape[0], -1, _HEADS, _WIDTH // _HEADS
        heads = (each(x).view(shape).transpose(1, 2) for each in (self.query, self.key, self.value))
        attended = functional.scaled_dot_product_attention(*heads, mask).transpose(1, 2).flatten(2)
        x = self.first_norm(x + self.out(attended))
        return self.second_norm(x + self.feed(x))


class MiniLm(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.words, self.types, self.places = (nn.Embedding(count, _WIDTH) for count in (VOCABULARY, 2, 512))
        self.norm, self.layers = nn.LayerNorm(_WIDTH), nn.ModuleList(_Layer() for _ in range(_LAYERS))
        self.eval()

    def forward(self, ids: Tensor, seen: Tensor, types: Tensor) -> Any:
        x = self.norm(self.words(ids) + self.types(types) + self.places.weight[: ids.shape[1]])
        mask = (1 - seen[:, None, None].to(x.dtype)) * torch.finfo(x.dtype).min
        for layer in self.layers:
            x = layer(x, mask)
        return x


def as_onnx(network: Any, inputs: Mapping[str, Tensor]) -> bytes:
    file = io.BytesIO()
    names = {"input_names": list(inputs), "output_names": ["y"]}
    torch.onnx.export(network, tuple(inputs.values()), file, opset_version=17, dynamo=False, **names)
    return file.getvalue()
