"""Greedy decoding with SmolLM2, where the caller hands each step's cache to the next through plain `run`."""

import timeit
from collections.abc import Iterator
from functools import partial

import numpy as np
import onnx
import torch

from ..case import Array, Case, Contest, Measured, Tensors, normal
from ..engines import Run, onnx_sides
from ..workload import Workload, time_workload
from ..zoo.lab import fetch
from ..zoo.tolerances import comparison
from .zoo import one_run

MAY_BE_REFUSED = True
_MODELS = {"float32": "smollm2_kv", "4 bits": "smollm2_q4"}
_PROMPT, _TOKENS, _CACHED = 24, 100, 1000
_READS = 30
_PAST, _PRESENT = "past_key_values.", "present."


def cases() -> Iterator[Case]:
    for weights, name in _MODELS.items():
        yield Case(f"SmolLM2 {weights}, {_TOKENS} tokens", partial(_generation, name))
        yield Case(f"SmolLM2 {weights}, one step with {_CACHED:,} cached", partial(_late_step, name))
        yield Case(f"SmolLM2 {weights}, a plain read of one step's weights", partial(_plain_read, name))


def generate(empty_cache: Tensors, prompt: Array, count: int, run: Run) -> None:
    """The first of the `count` runs reads the prompt. No token ends the text, so all sides do equal work."""
    ids, cache = prompt, empty_cache
    for _ in range(count):
        results = run(_step(ids, cache))
        ids = results["logits"][:, -1:].argmax(-1)
        cache = {name: results[name.replace(_PAST, _PRESENT)] for name in cache}


def _generation(name: str, threads: int) -> Measured:
    model = fetch(name)
    empty = _cache(model.read_feed(), 0)
    lead_in = partial(generate, empty, _prompt(8), 4)
    script = partial(generate, empty, _prompt(_PROMPT), _TOKENS)
    workload = Workload(onnx_sides(model.file, threads), lead_in, script, comparison(name))
    return time_workload(workload).measure(np.sum)


def _late_step(name: str, threads: int) -> Contest:
    return one_run(name, threads, _step(_prompt(1), _cache(fetch(name).read_feed(), _CACHED)))


def _plain_read(name: str, threads: int) -> float:
    """The limit for a token. Of the table of embeddings, a step reads only a row."""
    graph = onnx.load(fetch(name).file).graph
    read = {tensor for node in graph.node if node.op_type != "Gather" for tensor in node.input}
    nbytes = sum(len(tensor.raw_data) for tensor in graph.initializer if tensor.name in read)
    torch.set_num_threads(threads)
    return min(timeit.repeat(torch.ones(nbytes // 4).sum, number=1, repeat=_READS))


def _step(ids: Array, cache: Tensors) -> Tensors:
    past = next(iter(cache.values())).shape[2]
    length = past + ids.shape[1]
    return {
        "input_ids": ids,
        "attention_mask": np.ones((1, length), np.int64),
        "position_ids": np.arange(past, length, dtype=np.int64)[None],
        **cache,
    }


def _cache(feed: Tensors, length: int) -> Tensors:
    """Like the feed's, at another length."""
    shapes = {name: array.shape for name, array in feed.items() if name.startswith(_PAST)}
    return {name: normal(batch, heads, length, width) for name, (batch, heads, _, width) in shapes.items()}


def _prompt(length: int) -> Array:
    return np.random.default_rng(length).integers(1000, 20000, (1, length))
