"""The best ways that we know to write the ops of custom_specs/ in PyTorch."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

WINDOW, SOFT_CAP, PAGED_LENGTH = 128, 30.0, 1000


def attention(q: Tensor, k: Tensor, v: Tensor, is_causal: bool = False) -> Tensor:
    return functional.scaled_dot_product_attention(q, k, v, is_causal=is_causal, enable_gqa=True)


def windowed_attention(q: Tensor, k: Tensor, v: Tensor, slopes: Tensor) -> Tensor:
    k, v = (each.repeat_interleave(q.shape[1] // k.shape[1], 1) for each in (k, v))
    apart = torch.arange(q.shape[2])[:, None] - torch.arange(k.shape[2])
    scores = SOFT_CAP * torch.tanh(q @ k.mT / q.shape[-1] ** 0.5 / SOFT_CAP) - slopes[:, None, None] * apart
    return scores.masked_fill((apart < 0) | (apart >= WINDOW), -torch.inf).softmax(-1) @ v


def flex_attention(q: Tensor, k: Tensor, v: Tensor, slopes: Tensor) -> Any:
    from torch.nn.attention import flex_attention as flex

    def is_seen(batch: Tensor, head: Tensor, i: Tensor, j: Tensor) -> Tensor:
        return (i >= j) & (i - j < WINDOW)

    def changed(score: Tensor, batch: Tensor, head: Tensor, i: Tensor, j: Tensor) -> Tensor:
        return SOFT_CAP * torch.tanh(score / SOFT_CAP) - slopes[head] * (i - j)

    mask = flex.create_block_mask(is_seen, None, None, q.shape[2], k.shape[2], "cpu")
    return torch.compile(lambda: flex.flex_attention(q, k, v, changed, mask, enable_gqa=True))


def paged_attention(q: Tensor, keys: Tensor, values: Tensor, table: Tensor, lengths: Tensor) -> Tensor:
    k, v = (pages[table].flatten(1, 2)[:, :PAGED_LENGTH].transpose(1, 2) for pages in (keys, values))
    return functional.scaled_dot_product_attention(q[:, :, None], k, v)[:, :, 0]


def cache_append(cache: Tensor, new: Tensor, at: Tensor) -> Tensor:
    return cache.index_copy_(0, at, new)


def rope(x: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    a, b = x.chunk(2, -1)
    return torch.cat([a * cos - b * sin, b * cos + a * sin], -1)


def add_rms_norm(x: Tensor, residual: Tensor, gain: Tensor) -> tuple[Tensor, Tensor]:
    total = x + residual
    return functional.rms_norm(total, list(gain.shape), gain, 1e-6), total


def swiglu(gate: Tensor, value: Tensor) -> Tensor:
    return functional.silu(gate) * value


def swiglu_mlp(x: Tensor, gate: Tensor, up: Tensor, down: Tensor) -> Tensor:
    return swiglu(x @ gate.T, x @ up.T) @ down.T


def linear_cross_entropy(x: Tensor, w: Tensor, target: Tensor) -> Tensor:
    return functional.cross_entropy(x @ w.T, target, reduction="none")


def int4_matmul(x: Tensor, w: Tensor, scale: Tensor) -> Tensor:
    steps = torch.stack([w & 15, w >> 4], -1).reshape(*scale.shape, 32) - 8.0
    return x @ (steps * scale[..., None]).flatten(1).T


def native_int4_matmul(x: Tensor, w: Tensor, scale: Tensor) -> Callable[[], Any]:
    """It has its own packing, and works in bfloat16."""
    narrow, scales = x.bfloat16(), torch.ones(scale.shape[1], len(w), 2, dtype=torch.bfloat16)
    return lambda: torch._weight_int4pack_mm_for_cpu(narrow, w, 32, scales)


def experts(x: Tensor, w: Tensor, expert: Tensor) -> Tensor:
    y = x.new_zeros(len(x), w.shape[1])
    for number, weights in enumerate(w):
        rows = (expert == number).nonzero()[:, 0]
        y[rows] = x[rows] @ weights.T
    return y


def linear_scan(a: Tensor, x: Tensor) -> Tensor:
    state: Any = 0
    return torch.stack([state := decay * state + new for decay, new in zip(a.unbind(1), x.unbind(1))], 1)


def selective_scan(u: Tensor, dt: Tensor, a: Tensor, b: Tensor, c: Tensor) -> Tensor:
    state: Any = 0
    results = []
    for value, step, into, out_of in zip(*(each.unbind(1) for each in (u, dt, b, c))):
        state = (step[..., None] * a).exp() * state + (step * value)[..., None] * into[:, None]
        results.append((state * out_of[:, None]).sum(-1))
    return torch.stack(results, 1)


def gru(x: Tensor, wi: Tensor, wh: Tensor) -> Tensor:
    start = x.new_zeros(1, x.shape[1], wh.shape[1])
    return torch.gru(x, start, [wi, wh], False, 1, 0.0, False, False, False)[0]


def causal_conv1d(x: Tensor, w: Tensor, bias: Tensor) -> Tensor:
    sums = functional.conv1d(x, w[:, None], bias, padding=w.shape[1] - 1, groups=len(w))
    return functional.silu(sums[..., : x.shape[-1]])


def embedding_bag(table: Tensor, ids: Tensor, offsets: Tensor) -> Tensor:
    return functional.embedding_bag(ids, table, offsets, mode="sum", include_last_offset=True)


def nearest(a: Tensor, b: Tensor) -> Tensor:
    return ((a[:, None] - b) ** 2).sum(-1).min(1)[0]


def bilateral(x: Tensor) -> Any:
    padded = functional.pad(x, (2,) * 4, mode="replicate")
    top: Any = 0
    bottom: Any = 0
    for i in range(5):
        for j in range(5):
            near = padded[:, i : i + x.shape[1], j : j + x.shape[2]]
            weight = (-((i - 2) ** 2 + (j - 2) ** 2) / 4.5 - (near - x) ** 2 * 2).exp()
            top, bottom = top + weight * near, bottom + weight
    return top / bottom


def adamw(p: Tensor, g: Tensor, m: Tensor, v: Tensor) -> tuple[Tensor, ...]:
    rates: dict[str, Any] = {"lr": 1e-3, "beta1": 0.9, "beta2": 0.999, "weight_decay": 0.01, "eps": 1e-8}
    step = torch.ones((), device=p.device)
    torch._fused_adamw_([p], [g], [m], [v], [], [step], **rates, amsgrad=False, maximize=False)
    return p, m, v


def plain_adamw(p: Tensor, g: Tensor, m: Tensor, v: Tensor) -> tuple[Tensor, ...]:
    m.lerp_(g, 0.1)
    v.lerp_(g * g, 0.001)
    return p.mul_(1 - 1e-5).addcdiv_(m, (v / 0.001).sqrt() + 1e-8, value=-0.01), m, v


def fake_quant(x: Tensor) -> Tensor:
    return x + (torch.round(x * 4) / 4 - x).detach()
