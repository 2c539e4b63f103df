"""A loaded model under requests whose sizes keep changing. All planning for them is in our time."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

import numpy as np

from ..case import Case, Measured, Tensors
from ..engines import onnx_sides
from ..workload import Times, Workload, in_order, time_workload
from ..zoo.lab import fetch
from ..zoo.tolerances import comparison
from ._requests import SENTENCES, images, speech, texts

MAY_BE_REFUSED = True
_TEXTS, _IMAGES = 300, 50


def cases() -> Iterator[Case]:
    yield Case(f"MiniLM, {_TEXTS} requests, total", lambda threads: _minilm(threads).measure(np.sum))
    yield Case(
        f"MiniLM, {_TEXTS} requests, 99th percentile",
        lambda threads: _minilm(threads).measure(partial(np.percentile, q=99)),
    )
    yield Case(
        f"ResNet-18, {_IMAGES} image sizes", lambda threads: _total("resnet18", images(_IMAGES), threads)
    )
    yield Case(
        f"Piper, {len(SENTENCES)} sentences",
        lambda threads: _total("piper", [speech(sentence) for sentence in SENTENCES], threads),
    )


@cache
def _minilm(threads: int) -> Times:
    sides = onnx_sides(fetch("minilm").file, threads, warm=True)
    lead_in, script = in_order(texts(5, seed=1)), in_order(texts(_TEXTS, seed=0))
    return time_workload(Workload(sides, lead_in, script, comparison("minilm")))


def _total(name: str, requests: Sequence[Tensors], threads: int) -> Measured:
    """After one run on the model's own feed, whose cost belongs to start-up."""
    model = fetch(name)
    sides, lead_in = onnx_sides(model.file, threads), in_order([model.read_feed()])
    return time_workload(Workload(sides, lead_in, in_order(requests), comparison(name))).measure(np.sum)
