"""The ops in specs/, as they are written in plain PyTorch."""

import torch
from torch import Tensor
from torch.nn import functional


def rms_norm(x: Tensor, gain: Tensor) -> Tensor:
    return functional.rms_norm(x, gain.shape, gain, 1e-6)


def rotate(x: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    (first, second), c, s = x.chunk(2, -1), cos[:, None], sin[:, None]
    return torch.cat([first * c - second * s, second * c + first * s], -1)


def attend(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    heads = (each.transpose(1, 2) for each in (q, k, v))
    return functional.scaled_dot_product_attention(*heads, is_causal=True).transpose(1, 2)


def gated_mlp(x: Tensor, gate: Tensor, up: Tensor, down: Tensor) -> Tensor:
    return (functional.silu(x @ gate.T) * (x @ up.T)) @ down.T


def token_loss(x: Tensor, vocabulary: Tensor, target: Tensor) -> Tensor:
    return functional.cross_entropy(x @ vocabulary.T, target, reduction="none")
