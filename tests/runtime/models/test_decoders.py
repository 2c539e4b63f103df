"""Attention with a cache, as ONNX Runtime's model builder writes it, against that runtime."""

import numpy as np
import pytest

import opwright as ow
from tests.support.onnx_builder import build, normal, run_onnx_runtime

HEADS, SHARED, DEPTH = 4, 2, 32
INPUTS = "q k v past_k past_v last total cos sin positions bias sinks k_scale v_scale q_gain k_gain".split()
# Tokens, the rows of the past, and each sequence's length after the step.
STEPS = {
    "prompt": (5, 0, [5, 5]),
    "padded prompt": (7, 0, [7, 2, 4]),
    "prompt in a fixed cache": (5, 12, [3, 5]),
    "token": (1, 6, [7, 3, 1]),
    "token in a fixed cache": (1, 12, [4, 9]),
    "further prompt": (3, 4, [7]),
}


def angles(pairs, rows=400):
    turns = np.arange(rows)[:, None] * 100.0 ** -np.linspace(0, 1, pairs)
    return {"cos": np.float32(np.cos(turns)), "sin": np.float32(np.sin(turns))}


def step(tokens, past, lengths):
    batch = len(lengths)
    return {
        "q": normal(batch, tokens, HEADS * DEPTH),
        "k": normal(batch, tokens, SHARED * DEPTH),
        "v": normal(batch, tokens, SHARED * DEPTH, seed=1),
        "past_k": normal(batch, SHARED, past, DEPTH),
        "past_v": normal(batch, SHARED, past, DEPTH, seed=1),
        "last": np.int32(lengths) - 1,
        "total": np.array(max(lengths), np.int32),
    }


def grouped(inputs, weights=None, **attrs):
    names = ",".join(name if name in inputs | (weights or {}) else "" for name in INPUTS).rstrip(",")
    settings = {"num_heads": HEADS, "kv_num_heads": SHARED} | attrs
    listed = ",".join(f"{name}={value}" for name, value in settings.items())
    text = f"y, keys, values = com.microsoft.GroupQueryAttention<{listed}>({names})"
    return build(text, inputs, "y keys values", **weights or {})


def run(proto, inputs):
    return ow.load(proto.SerializeToString()).run(inputs)


def assert_agrees(proto, inputs, model=None, bound=2e-5):
    found = model.run(inputs) if model else run(proto, inputs)
    expected = run_onnx_runtime(proto, inputs)
    # Under a window, ONNX Runtime's two kernels disagree on the rows of padding: one of them gives zeros.
    if any(attr.name == "local_window_size" for attr in proto.graph.node[-1].attribute):
        lasts = inputs["last"] if "last" in inputs else inputs["mask"].sum(1) - 1
        is_padding = np.arange(found["y"].shape[1]) > lasts[:, None]
        assert np.isfinite(found["y"][is_padding]).all()
        found["y"][is_padding] = expected["y"][is_padding]
    for name, wanted in expected.items():
        np.testing.assert_allclose(found[name], wanted, bound, bound, err_msg=name, strict=True)


@pytest.mark.parametrize("kind", STEPS)
@pytest.mark.parametrize(
    ("weights", "attrs"),
    [
        ({}, {}),
        (angles(16), {"do_rotary": 1, "local_window_size": 3, "scale": 0.3}),
        (angles(8), {"do_rotary": 1, "rotary_interleaved": 1, "softcap": 1.5}),
        ({"sinks": normal(HEADS)}, {"local_window_size": 2}),
        ({}, {"smooth_softmax": 1}),
    ],
    ids=["plain", "window", "partly turned", "sinks", "smooth"],
)
def test_grouped_queries(kind, weights, attrs):
    inputs = step(*STEPS[kind])
    assert_agrees(grouped(inputs, weights, **attrs), inputs)


@pytest.mark.parametrize("kind", STEPS)
def test_packed_queries_with_a_bias_and_positions(kind):
    tokens, _, lengths = STEPS[kind]
    inputs = step(*STEPS[kind])
    inputs["q"] = np.concatenate([inputs.pop(name) for name in "qkv"], 2)
    inputs["bias"] = normal(len(lengths), 1, tokens, max(lengths))
    inputs["positions"] = np.random.default_rng(0).integers(0, 50, (len(lengths), tokens))
    assert_agrees(grouped(inputs, angles(16), do_rotary=1, softcap=2.0), inputs)


def test_a_prompt_with_no_past():
    inputs = {name: each for name, each in step(*STEPS["padded prompt"]).items() if "past" not in name}
    assert_agrees(grouped(inputs), inputs)


def test_halves():
    inputs = {
        name: np.float16(x) if x.dtype == np.float32 else x for name, x in step(*STEPS["token"]).items()
    }
    tables = {name: np.float16(each) for name, each in angles(16).items()}
    assert_agrees(grouped(inputs, tables, do_rotary=1), inputs, bound=4e-3)


def test_queries_and_keys_are_normalised_before_they_are_turned():
    inputs, gains = step(*STEPS["token"]), {"q_gain": normal(DEPTH), "k_gain": normal(DEPTH, seed=1)}
    found = run(grouped(inputs, angles(16) | gains, do_rotary=1, qk_norm_epsilon=0.5), inputs)
    for name in "qk":
        heads = inputs[name].reshape(3, 1, -1, DEPTH)
        scaled = heads / np.sqrt((heads**2).mean(-1, keepdims=True) + 0.5) * gains[f"{name}_gain"]
        inputs[name] = scaled.reshape(3, 1, -1)
    for name, wanted in run_onnx_runtime(grouped(inputs, angles(16), do_rotary=1), inputs).items():
        np.testing.assert_allclose(found[name], wanted, 2e-5, 2e-5)


def test_unused_rows_of_the_past_may_hold_anything():
    inputs = step(1, 12, [4, 9])
    for name in ("past_k", "past_v"):
        inputs[name][0, :, 3:] = inputs[name][1, :, 8:] = np.nan
    assert all(np.isfinite(each).all() for each in run(grouped(inputs), inputs).values())


def open_decoder(total_is_input):
    """The model builder takes both lengths from the mask."""
    total = "" if total_is_input else "s = Shape(mask); n = Gather(s, axis); total = Cast<to=6>(n)"
    attrs = f"num_heads={HEADS}, kv_num_heads={SHARED}, do_rotary=1, local_window_size=150"
    text = f"""
        counts = ReduceSum(mask, one); less = Sub(counts, one); last = Cast<to=6>(less); {total}
        y, keys, values = com.microsoft.GroupQueryAttention<{attrs}>({",".join(INPUTS[:9])})
    """
    rows, past = ("batch", "tokens", SHARED * DEPTH), ("batch", SHARED, "past", DEPTH)
    declared = {"q": ("batch", "tokens", HEADS * DEPTH), "k": rows, "v": rows, "past_k": past, "past_v": past}
    declared |= {"mask": np.int64([[1]])} | ({"total": np.array(1, np.int32)} if total_is_input else {})
    proto = build(text, declared, "y keys values", one=np.int64([1]), axis=np.int64(1), **angles(16))
    for dim, name in zip(proto.graph.input[5].type.tensor_type.shape.dim, ("batch", "total")):
        dim.dim_param = name
    return proto


@pytest.mark.parametrize("total_is_input", [False, True])
@pytest.mark.parametrize(
    "steps",
    [
        [(1, past, [past + 1, past // 2]) for past in (20, 21, 22, 77, 130, 255)],
        [(1, 300, [total, total - 3]) for total in (20, 21, 22, 200)],
        [(tokens, 0, [tokens, tokens - 9]) for tokens in (140, 141, 200, 256)],
    ],
    ids=["growing", "fixed", "prompts"],
)
def test_new_lengths_need_no_new_plan(steps, total_is_input, plans):
    proto = open_decoder(total_is_input)
    model, counts = ow.load(proto.SerializeToString()), []
    for tokens, past, lengths in steps:
        inputs = step(tokens, past, lengths)
        inputs["mask"] = np.int64(np.arange(max(lengths)) <= inputs.pop("last")[:, None])
        assert_agrees(proto, {name: inputs[name] for name in model.inputs}, model)
        counts.append(len(plans))
    assert set(counts) == {1 + total_is_input}


@pytest.mark.parametrize(
    ("kind", "changes", "message"),
    [
        ("token", {"last": [7, 2, 0]}, "starts"),
        ("token", {"last": [-1, 2, 0]}, "starts"),
        ("token", {"last": [2**31 - 1, 2, 0]}, "starts"),
        ("further prompt", {"last": [1]}, "starts"),
        ("prompt", {"last": [5, 1]}, "last_keys"),
        ("prompt", {"last": [-1, 1]}, "last_keys"),
        ("token", {"last": [6, 2]}, "seqlens_k"),
        ("token", {"total": 2**31 - 1}, "total_sequence_length"),
        ("prompt", {"total": 4}, "total_sequence_length"),
        ("token", {"total": [7, 7]}, "one element"),
    ],
)
def test_bad_lengths(kind, changes, message):
    inputs = step(*STEPS[kind]) | {name: np.array(value, np.int32) for name, value in changes.items()}
    with pytest.raises(ow.Error, match=message):
        run(grouped(inputs), inputs)


@pytest.mark.parametrize(
    ("weights", "attrs", "message"),
    [
        (angles(16, rows=6), {"do_rotary": 1}, "positions"),
        (angles(32), {"do_rotary": 1}, r"GroupQueryAttention\): x has shape .* C is 32"),
        ({}, {"do_rotary": 1}, "do_rotary"),
        ({}, {"kv_num_heads": 3}, "kv_num_heads"),
        ({}, {"local_window_size": 0}, "local_window_size"),
        ({}, {"sliding_window_cache": 1}, "sliding_window_cache"),
        ({"k_scale": np.float32([1])}, {}, "k_scale"),
    ],
)
def test_bad_settings(weights, attrs, message):
    inputs = step(*STEPS["token"])
    with pytest.raises(ow.Error, match=message):
        run(grouped(inputs, weights, **attrs), inputs)


@pytest.mark.parametrize("positions", [np.int64([4]), np.int64([[3, 0, 9], [1, 1, 2]])])
@pytest.mark.parametrize(
    ("shape", "attrs"),
    [
        ((2, 3, 32), "interleaved=0"),
        ((2, 4, 3, 8), "interleaved=1"),
        ((2, 3, 32), "num_heads=2, rotary_embedding_dim=8"),
    ],
)
def test_rotations(shape, attrs, positions):
    inputs = {"x": normal(*shape), "at": positions}
    text = f"y = com.microsoft.RotaryEmbedding<{attrs}>(x, at, cos, sin)"
    assert_agrees(build(text, inputs, **angles(4)), inputs)


@pytest.mark.parametrize("is_causal", [0, 1])
@pytest.mark.parametrize("mask", [None, np.int32([5, 2]), np.int32([[1, 0, 1, 1, 1], [0, 1, 1, 0, 1]])])
@pytest.mark.parametrize("tokens", [1, 3])
def test_the_older_attentions_with_a_past(tokens, mask, is_causal):
    x, past = normal(2, tokens, 8), normal(2, 2, 2, 5 - tokens, 4)
    masks, settings = {} if mask is None else {"mask": mask}, f"num_heads=2, unidirectional={is_causal}"
    masked = "".join(masks)
    text = f"""
        y, present = com.microsoft.Attention<{settings}>(x, w, b, {masked}, past)
        z, keys, values = com.microsoft.MultiHeadAttention<{settings}>(x, y, x, b, {masked}, added, pk, pv)
    """
    weights = {"w": normal(8, 24) / 3, "b": normal(24), "added": normal(1, 2, tokens, 5)}
    inputs = {"x": x, "past": past, "pk": past[1], "pv": past[0]} | masks
    assert_agrees(build(text, inputs, "y present z keys values", **weights), inputs)


def test_a_causal_mask_between_two_lengths_is_refused():
    with pytest.raises(ow.Error, match="unidirectional"):
        attention = ow.adapter("onnx", "com.microsoft:MultiHeadAttention")
        attention(normal(1, 2, 4), normal(1, 3, 4), normal(1, 3, 4), num_heads=1, unidirectional=1)
