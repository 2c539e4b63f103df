"""Chat with SmolLM2, written in ops. Needs huggingface_hub, safetensors and tokenizers 1.0 or later."""

import sys
from collections.abc import Iterator
from typing import Any

import ml_dtypes  # noqa: F401  (it gives NumPy the weights' bfloat16)
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

import opwright as ow

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
LAYERS, KEY_HEADS, WIDTH, THETA, END, MOST_TOKENS = 30, 3, 64, 100_000, 2, 200


def layer(x: Any, w: dict[str, Any], name: str, cache: dict[str, Any]) -> Any:
    def linear(rows: Any, part: str) -> Any:
        return ow.matmul(rows, w[f"{name}.{part}_proj.weight"], transpose_b=True)

    def rotated(heads: Any) -> Any:
        return ow.add(ow.mul(heads, cache["cos"]), ow.mul(np.roll(heads, WIDTH // 2, -1), cache["sin"]))

    h = ow.rms_norm(x, w[f"{name}.input_layernorm.weight"])
    q, k, v = (linear(h, f"self_attn.{part}").reshape(len(x), KEY_HEADS, -1, WIDTH) for part in "qkv")
    q, k, v = (heads.transpose(1, 2, 0, 3) for heads in (q, k, v))
    new = np.stack([rotated(k), v])
    keys, values = cache[name] = ow.concat([cache[name], new], axis=3) if name in cache else new
    scores = ow.add(ow.matmul(rotated(q), keys, transpose_b=True), cache["mask"])
    seen = ow.matmul(ow.softmax(scores, beta=WIDTH**-0.5), values)
    x = ow.add(x, linear(seen.transpose(2, 0, 1, 3).reshape(x.shape), "self_attn.o"))
    h = ow.rms_norm(x, w[f"{name}.post_attention_layernorm.weight"])
    return ow.add(x, linear(ow.mul(ow.swish(linear(h, "mlp.gate")), linear(h, "mlp.up")), "mlp.down"))


def answer(w: dict[str, Any], ids: list[int]) -> Iterator[int]:
    cache, done, table = dict[str, Any](), 0, w["model.embed_tokens.weight"]
    for _ in range(MOST_TOKENS):
        places = np.arange(done, done + len(ids))[:, None]
        angles = places * THETA ** -np.arange(0, 1, 2 / WIDTH)
        cache["cos"] = np.hstack([np.cos(angles), np.cos(angles)], dtype=np.float32)
        cache["sin"] = np.hstack([-np.sin(angles), np.sin(angles)], dtype=np.float32)
        cache["mask"] = np.where(np.arange(done := done + len(ids)) > places, -np.inf, np.float32(0))
        x = ow.gather_v2(table, ids)
        for number in range(LAYERS):
            x = layer(x, w, f"model.layers.{number}", cache)
        ids = [int(ow.matmul(ow.rms_norm(x[-1:], w["model.norm.weight"]), table, transpose_b=True).argmax())]
        if ids == [END]:
            return
        yield ids[0]


if __name__ == "__main__":
    tokenizer = Tokenizer.from_file(hf_hub_download(REPOSITORY, "tokenizer.json")).compile()
    stored = load_file(hf_hub_download(REPOSITORY, "model.safetensors"))
    weights, talk = {name: ow.constant(ow.cast(each, to="float32")) for name, each in stored.items()}, ""
    for line in sys.argv[1:] or sys.stdin:
        talk += f"<|im_start|>user\n{line.strip()}<|im_end|>\n<|im_start|>assistant\n"
        print(reply := tokenizer.decode(list(answer(weights, list(tokenizer.encode(talk).ids)))), flush=True)
        talk += f"{reply}<|im_end|>\n"
