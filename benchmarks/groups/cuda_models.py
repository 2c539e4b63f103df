"""Whole models at batch 1 on a GPU, against eager PyTorch. Inputs and results stay on the card."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

import torch

import opwright as ow

from ..case import Case, Contest, Peer
from ..checking import compare_to_scale
from . import _networks as networks
from .cuda import has_gpu

ONCE = True


def cases() -> Iterator[Case]:
    for dtype in ("float32", "float16") if has_gpu() else ():
        yield Case(f"ResNet-18 {dtype}", partial(_contest, networks.resnet18, _image, getattr(torch, dtype)))
        yield Case(
            f"MiniLM, 64 tokens {dtype}", partial(_contest, networks.MiniLm, _tokens, getattr(torch, dtype))
        )


def _image(dtype: Any) -> Mapping[str, Any]:
    return {"x": torch.randn(1, 3, 224, 224, dtype=dtype, device="cuda")}


def _tokens(_: Any) -> Mapping[str, Any]:
    ids = torch.randint(networks.VOCABULARY, (1, 64), device="cuda")
    return {"ids": ids, "seen": torch.ones_like(ids), "types": torch.zeros_like(ids)}


def _contest(
    build: Callable[[], Any], feed: Callable[[Any], Mapping[str, Any]], dtype: Any, _: int
) -> Contest:
    torch.manual_seed(0)
    torch.backends.cudnn.benchmark = torch.backends.cudnn.allow_tf32 = True
    network, inputs = build().to("cuda", dtype), feed(dtype)
    model = ow.load(networks.as_onnx(network, inputs), device="cuda")
    eager = torch.inference_mode()(partial(network.__call__, *inputs.values()))

    def check(ours: Any, theirs: Any) -> None:
        """PyTorch's float32 convolutions round their factors to ten bits."""
        tolerance = 1e-2 if dtype == torch.float16 else 2e-3 if "x" in inputs else 1e-5
        compare_to_scale(tolerance, *({"y": each.double().cpu().numpy()} for each in (ours["y"], theirs)))

    return Contest(
        partial(model.run, inputs), [Peer("PyTorch", eager)], check=check, synchronize=torch.cuda.synchronize
    )
