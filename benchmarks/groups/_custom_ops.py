"""For each spec in custom_specs/: arguments of a real size, and its forms in PyTorch."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import torch
from torch import rand, randn
from torch.nn import functional

from . import _torch_forms as forms


class CustomOp(NamedTuple):
    op: str
    inputs: Callable[[], Sequence[torch.Tensor]]
    eager: Callable[..., Any]
    attrs: Mapping[str, Any] = {}
    compiles: bool = False  # torch.compile of `eager` is a peer too
    compiled: Callable[..., Any] | None = None  # what it compiles, if not `eager`
    is_random: bool = False  # so the peers' results differ from ours
    trains: bool = True  # it is in the training group too
    out: tuple[int, ...] = ()  # the inputs that are also given as `out`
    rival: tuple[str, Callable[..., Callable[[], Any]]] | None = None  # made from the inputs; not compared


def _below(high: int, *shape: int) -> torch.Tensor:
    return torch.randint(high, shape)


def _heads(queries: int, keys: int) -> list[torch.Tensor]:
    return [randn(1, 8, queries, 64), randn(1, 2, keys, 64), randn(1, 2, keys, 64)]


def _pages() -> list[torch.Tensor]:
    table, lengths = torch.randperm(512).view(8, 64), torch.full((8,), forms.PAGED_LENGTH)
    return [randn(8, 8, 64), randn(512, 16, 8, 64), randn(512, 16, 8, 64), table, lengths]


def _int4(rows: int, width: int) -> CustomOp:
    return CustomOp(
        "Int4Matmul",
        lambda: [randn(rows, width), _below(256, width, width // 2).byte(), rand(width, width // 32)],
        forms.int4_matmul,
        rival=("PyTorch's 4-bit kernel", forms.native_int4_matmul),
        trains=False,
    )


def _causal(length: int) -> CustomOp:
    eager = partial(forms.attention, is_causal=True)
    return CustomOp("Attention", partial(_heads, length, length), eager, {"causal": True})


def _state_space() -> list[torch.Tensor]:
    return [randn(1, 512, 512), rand(1, 512, 512) / 10, -rand(512, 16), randn(1, 512, 16), randn(1, 512, 16)]


CUSTOM_OPS = {
    "attention, causal, 1k": _causal(1024),
    "attention, causal, 4k": _causal(4096)._replace(trains=False),
    "attention, one query": CustomOp("Attention", partial(_heads, 1, 4096), forms.attention, trains=False),
    "attention, window": CustomOp(
        "Attention",
        lambda: [*_heads(1024, 1024), rand(8) / 8],
        forms.windowed_attention,
        {"causal": True, "window": forms.WINDOW, "softcap": forms.SOFT_CAP},
        rival=("FlexAttention", forms.flex_attention),
    ),
    "paged attention": CustomOp("PagedAttention", _pages, forms.paged_attention, trains=False),
    "cache append": CustomOp(
        "KvAppend",
        lambda: [randn(32768, 1024), randn(1, 1024), torch.tensor([5])],
        forms.cache_append,
        trains=False,
        out=(0,),
    ),
    "rope": CustomOp(
        "Rope", lambda: [randn(2, 16, 512, 128), randn(512, 64), randn(512, 64)], forms.rope, compiles=True
    ),
    "add, rms norm": CustomOp(
        "AddRmsNorm",
        lambda: [randn(1024, 2048), randn(1024, 2048), randn(2048)],
        forms.add_rms_norm,
        compiles=True,
    ),
    "swiglu, bfloat16": CustomOp(
        "SwiGLU", lambda: [randn(1024, 2048).bfloat16() for _ in range(2)], forms.swiglu, compiles=True
    ),
    "swiglu mlp": CustomOp(
        "SwigluMlp",
        lambda: [randn(256, 512), randn(1408, 512) / 22, randn(1408, 512) / 22, randn(512, 1408)],
        forms.swiglu_mlp,
    ),
    "cross entropy": CustomOp(
        "CrossEntropy",
        lambda: [randn(256, 32000), _below(32000, 256).masked_fill(rand(256) < 0.1, -100)],
        functional.cross_entropy,
        compiles=True,
    ),
    "linear, cross entropy": CustomOp(
        "LinearCrossEntropy",
        lambda: [randn(512, 128), randn(32000, 128) / 11, _below(32000, 512)],
        forms.linear_cross_entropy,
    ),
    "int4, one row": _int4(1, 4096),
    "int4, 128 rows": _int4(128, 2048),
    "experts": CustomOp(
        "MoeMatmul", lambda: [randn(512, 256), randn(8, 512, 256), _below(8, 512)], forms.experts
    ),
    "linear scan": CustomOp("LinearScan", lambda: [rand(64, 1024), randn(64, 1024)], forms.linear_scan),
    "selective scan": CustomOp("SelectiveScan", _state_space, forms.selective_scan),
    "gru": CustomOp(
        "GruLayer", lambda: [randn(100, 8, 128), randn(768, 128) / 11, randn(768, 256) / 16], forms.gru
    ),
    "causal conv1d": CustomOp(
        "CausalConv1d",
        lambda: [randn(2, 1024, 1024), randn(1024, 4), randn(1024)],
        forms.causal_conv1d,
        compiles=True,
    ),
    "embedding bag": CustomOp(
        "EmbeddingBag",
        lambda: [randn(50000, 64), _below(50000, 20480), torch.arange(1025) * 20],
        forms.embedding_bag,
    ),
    "segment sum": CustomOp(
        "SegmentSum",
        lambda: [randn(65536, 64), _below(4096, 65536)],
        lambda x, ids: x.new_zeros(4096, 64).index_add(0, ids, x),
        {"segments": 4096},
    ),
    "histogram": CustomOp(
        "Histogram", lambda: [randn(1 << 18)], lambda x: torch.histc(x, 256, -4, 4), trains=False
    ),
    "nearest point": CustomOp(
        "Nearest", lambda: [randn(4096, 3), randn(4096, 3)], forms.nearest, compiles=True
    ),
    "bilateral": CustomOp("Bilateral", lambda: [randn(3, 512, 512)], forms.bilateral, compiles=True),
    "adamw": CustomOp(
        "AdamW",
        lambda: [*(randn(1 << 22) for _ in range(3)), rand(1 << 22)],
        forms.adamw,
        trains=False,
        out=(0, 2, 3),
    ),
    "dropout": CustomOp(
        "SeededDropout",
        lambda: [randn(1 << 21)],
        lambda x: functional.dropout(x, 0.1),
        compiles=True,
        is_random=True,
    ),
    "fake quant": CustomOp("FakeQuant", lambda: [randn(1 << 21)], forms.fake_quant, compiles=True),
}
