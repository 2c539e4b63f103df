"""Random nodes for the ONNX ops whose attrs combine in more ways than ONNX's own cases try.

Each function takes a `Draw`, and gives the op, its inputs and attrs, and maybe an opset and an output count.
"""

import numpy as np


class Draw:
    def __init__(self, seed):
        self.rng = np.random.default_rng(seed)

    def one(self, *choices):
        return choices[self.rng.integers(len(choices))]

    def ints(self, low, high, count):
        return self.rng.integers(low, high + 1, count).tolist()

    def reals(self, *shape):
        return np.asarray(self.rng.uniform(-2, 2, shape), np.float32)

    def stored(self, dtype, *shape):
        # ONNX Runtime's products of uint8 and int8 saturate at larger values on some CPUs.
        return np.asarray(self.rng.integers(0, 100, shape) - 50 * (dtype == "int8"), dtype)

    def scale(self, *shape):
        return np.asarray(self.rng.uniform(0.02, 0.05, shape), np.float32)

    def axes(self, rank):
        chosen = self.rng.permutation(rank)[: self.rng.integers(1, rank + 1)]
        return [int(axis) - rank * self.one(0, 1) for axis in chosen]

    def some(self, **attrs):
        return {name: value for name, value in attrs.items() if self.rng.random() < 0.6}


def longs(values):
    return np.array(values, np.int64)


def window(draw, ksize, dilated=True):
    rank = len(ksize)
    attrs = draw.some(strides=draw.ints(1, 3, rank))
    if draw.one(True, False, False):
        return attrs | {"auto_pad": draw.one("VALID", "SAME_UPPER", "SAME_LOWER")}
    pads = [draw.ints(0, k - 1, 1)[0] for k in ksize * 2]
    return attrs | draw.some(pads=pads, **({"dilations": draw.ints(1, 2, rank)} if dilated else {}))


def conv(draw):
    rank, group, (c, m) = draw.one(1, 2, 2, 3), draw.one(1, 2, 3), draw.ints(1, 3, 2)
    ksize = draw.ints(1, 3, rank)
    inputs = [draw.reals(2, group * c, *draw.ints(5, 8, rank)), draw.reals(group * m, c, *ksize)]
    attrs = window(draw, ksize) | draw.some(kernel_shape=ksize)
    return "Conv", inputs + draw.one([], [draw.reals(group * m)]), attrs | {"group": group}


def conv_transpose(draw):
    rank, group, (c, m) = draw.one(1, 2, 2, 3), draw.one(1, 2, 3), draw.ints(1, 3, 2)
    ksize, sizes = draw.ints(3, 4, rank), draw.ints(3, 5, rank)
    attrs = window(draw, ksize) | {"group": group}
    strides = attrs.get("strides", [1] * rank)
    attrs |= draw.some(output_padding=[draw.ints(0, s - 1, 1)[0] for s in strides])
    if "pads" not in attrs and draw.one(True, False):
        attrs["output_shape"] = [
            s * (n - 1) + k - draw.one(0, 1, 2) for s, n, k in zip(strides, sizes, ksize)
        ]
    inputs = [draw.reals(2, group * c, *sizes), draw.reals(group * c, m, *ksize)]
    return "ConvTranspose", inputs + draw.one([], [draw.reals(group * m)]), attrs


def pool(draw):
    op, rank = draw.one("MaxPool", "AveragePool"), draw.one(1, 2, 2, 3)
    ksize = draw.ints(2, 3, rank)
    attrs = window(draw, ksize, dilated=op == "MaxPool") | {"kernel_shape": ksize}
    attrs |= {} if "auto_pad" in attrs else draw.some(ceil_mode=1)
    attrs |= draw.some(storage_order=1) if op == "MaxPool" else draw.some(count_include_pad=1)
    return op, [draw.reals(2, 3, *draw.ints(5, 8, rank))], attrs, 19, draw.one(1, 2) if op == "MaxPool" else 1


def resize(draw):
    mode = draw.one("nearest", "linear", "cubic")
    transforms = ("half_pixel", "asymmetric", "align_corners", "pytorch_half_pixel", "half_pixel_symmetric")
    attrs = {"mode": mode} | draw.some(coordinate_transformation_mode=draw.one(*transforms))
    if mode == "nearest":
        attrs |= draw.some(nearest_mode=draw.one("floor", "ceil", "round_prefer_floor", "round_prefer_ceil"))
    if mode == "cubic":
        attrs |= draw.some(cubic_coeff_a=-0.5, exclude_outside=1)
    scales = np.float32([1, 1, draw.one(0.5, 0.6, 1.5, 2, 3), draw.one(1 / 3, 1.4, 2)])
    amounts = draw.one([scales], [None, longs([2, 3, *draw.ints(1, 12, 2)])])
    return "Resize", [draw.reals(2, 3, *draw.ints(4, 8, 2)), None, *amounts], attrs, 19


def old_resize(draw):
    x, attrs = draw.reals(1, 2, *draw.ints(4, 8, 2)), draw.some(mode=draw.one("nearest", "linear"))
    opset = draw.one(7, 9, 10, 11)
    scales = np.float32([1, 1, draw.one(1, 1.5, 2, 3), draw.one(1.25, 2, *[0.5, 0.75] * (opset > 9))])
    if opset == 7:
        return "Upsample", [x], attrs | {"scales": scales.tolist()}, opset
    if opset == 11:
        empty = np.float32([])
        return "Resize", [x, empty, *draw.one([scales], [empty, longs([1, 2, 9, 4])])], attrs, opset
    return "Upsample" if opset == 9 else "Resize", [x, scales], attrs, opset


def sliced(draw):
    axes = draw.axes(3)
    starts, ends = ([draw.one(*range(-6, 7), 2**31, -(2**63)) for _ in axes] for _ in range(2))
    steps = [draw.one(1, 2, 3, -1, -2) for _ in axes]
    return "Slice", [draw.reals(4, 5, 3), *map(longs, (starts, ends, axes, steps))], {}


def pad(draw):
    mode = draw.one("constant", "reflect", "edge", "wrap")
    pads = longs(draw.ints(-1 if mode == "constant" else 0, 2, 6))
    return "Pad", [draw.reals(3, 4, 5), pads, *draw.one([], [draw.reals()])], {"mode": mode}, 19


def reduction(draw):
    op = "Reduce" + draw.one("Sum", "Mean", "Max", "Min", "Prod", "L1", "L2", "SumSquare")
    x = draw.reals(3, 2, 4)
    x = draw.one(x, x, x if op == "ReduceL2" else np.int32(4 * x))
    attrs = draw.some(keepdims=0)
    if draw.one(True, False):
        return op, [x], attrs | draw.some(axes=draw.axes(3)), 11
    return op, [x, *draw.one([], [longs([])], [longs(draw.axes(3))])], attrs, 18


def gemm(draw):
    (m, n, k), attrs = draw.ints(1, 5, 3), draw.some(alpha=0.5, beta=-2.0, transA=1, transB=1)
    a, b = draw.reals(m, k), draw.reals(k, n)
    c = draw.one(None, draw.reals(), draw.reals(n), draw.reals(m, 1), draw.reals(m, n))
    return "Gemm", [a.T if "transA" in attrs else a, b.T if "transB" in attrs else b, c], attrs


def lstm(draw):
    direction = draw.one("forward", "reverse", "bidirectional")
    d, (steps, n, i, h) = 1 + (direction == "bidirectional"), draw.ints(1, 4, 4)
    lengths = np.int32(draw.ints(1, steps, n))
    optional = [draw.reals(d, 8 * h), lengths, draw.reals(d, n, h), draw.reals(d, n, h), draw.reals(d, 3 * h)]
    inputs = [draw.reals(steps, n, i), draw.reals(d, 4 * h, i), draw.reals(d, 4 * h, h)]
    attrs = {"direction": direction, "hidden_size": h} | draw.some(clip=1.5, input_forget=1)
    return "LSTM", inputs + [draw.one(None, each) for each in optional], attrs, 14, 3


def normalization(draw):
    x, axis = draw.reals(2, 3, 4, 5), draw.ints(-4, 3, 1)[0]
    gain, bias, mean = (draw.reals(3) for _ in range(3))
    return draw.one(
        (draw.one("Softmax", "LogSoftmax"), [x], draw.some(axis=axis), draw.one(7, 11, 13)),
        ("LayerNormalization", [x, draw.reals(*x.shape[axis:])], {"axis": axis}, 17, draw.one(1, 3)),
        ("InstanceNormalization", [draw.one(x, x[0, None, :, :, 0]), gain, bias], draw.some(epsilon=0.1)),
        (
            "BatchNormalization",
            [draw.one(x, x[..., 0, 0]), gain, bias, mean, abs(gain)],
            {},
            draw.one(7, 9, 15),
        ),
        ("LpNormalization", [x], draw.some(axis=axis, p=1)),
    )


def indexing(draw):
    x, axis = draw.reals(3, 4, 5), draw.ints(-3, 2, 1)[0]
    indices = np.asarray(draw.rng.integers(-3, 3, draw.one((), (2,), (2, 3))), draw.one("int32", "int64"))
    return draw.one(
        ("Gather", [x, indices], {"axis": axis}),
        ("GatherND", [x, draw.rng.integers(-4, 4, (3, 2, draw.one(1, 2)))], {"batch_dims": 1}),
        ("TopK", [np.round(x), longs(draw.ints(1, 3, 1))], draw.some(axis=axis, largest=0), 11, 2),
        (draw.one("ArgMax", "ArgMin"), [np.round(x)], draw.some(axis=axis, keepdims=0, select_last_index=1)),
        ("OneHot", [longs(draw.ints(-5, 5, (2, 3))), longs(4), np.float32([-1, 2])], {"axis": axis}),
        ("Unique", [np.round(x[..., :1, :1] / 2)], draw.some(axis=axis, sorted=0), 11, 4),
        ("Split", [x], {"axis": axis, "num_outputs": 2}, 18, 2),
        ("Flatten", [x], {"axis": axis}),
        ("DepthToSpace", [draw.reals(1, 8, 2, 3)], {"blocksize": 2}, 7),
    )


def quantized_product(draw):
    own, weight, group = *draw.one(("uint8", "uint8"), ("uint8", "int8"), ("int8", "int8")), draw.one(1, 2, 4)
    x, w = draw.stored(own, 1, 4, 6, 5), draw.stored(weight, 4, 4 // group, 3, 2)
    a, b = draw.stored(own, 2, 3, 5), draw.stored(weight, 5, 4)
    channels = draw.one((), (4,))
    given, result = [draw.scale(), draw.stored(own)], [np.float32(0.25), draw.stored(own)]
    weights = [draw.scale(*channels), np.full(channels, draw.stored(weight) * (weight == "uint8"), weight)]
    attrs, bias = window(draw, [3, 2]) | {"group": group}, np.int32(draw.ints(-999, 999, 4))
    return draw.one(
        ("QLinearConv", [x, *given, w, *weights, *result, bias], attrs),
        ("QLinearMatMul", [a, *given, b, *weights, *result], {}),
        ("ConvInteger", [x, w, given[1], draw.stored(weight)], attrs),
        ("MatMulInteger", [a, b, given[1], draw.stored(weight, *channels)], {}),
        ("com.microsoft:QGemm", [a[0], *given, b, *weights, bias, *result], {}),
        ("com.microsoft:QGemm", [a[0], *given, b.T, *weights, None, *result], {"transB": 1}),
    )


def quantized_other(draw):
    dtype = draw.one("uint8", "int8")
    x, other = (
        [draw.stored(dtype, *shape), draw.scale(), draw.stored(dtype)] for shape in ((2, 3, 4, 5), (5,))
    )
    result = [draw.scale(), draw.stored(dtype)]
    shares = [np.float32(1 / 256), np.array(np.iinfo(dtype).min, dtype)]
    name, inputs, attrs = draw.one(
        (draw.one("Add", "Mul"), [*x, *other, *result], {}),
        ("Sigmoid", x + result, {}),
        ("LeakyRelu", x + result, draw.some(alpha=0.3)),
        ("Softmax", x + shares, {"opset": draw.one(11, 13), "axis": draw.one(1, -1)}),
        ("GlobalAveragePool", x + result, draw.some(channels_last=1)),
        (
            "AveragePool",
            x + result,
            {"kernel_shape": [2, 2]} | draw.some(pads=[1, 0, 0, 1], count_include_pad=1),
        ),
        ("Concat", [*result, *x, x[0], draw.scale(), draw.stored(dtype)], {"axis": draw.one(1, -1)}),
    )
    return f"com.microsoft:QLinear{name}", inputs, attrs


def einsum(draw):
    sizes = dict(zip("bijk", draw.ints(1, 4, 4))) | {".": 2}
    equation = draw.one(
        "bij,bjk->bik", "bij,bkj->kbi", "ij,jk", "ii", "bii->ib", "i,j", "ij,jk,kb->bi", "...ij,jk->...k",
        "bij->", "...i,...i", "ij,ij->ij", "kji",
    )  # fmt: skip
    terms = equation.partition("->")[0].replace("...", ".").split(",")
    return "Einsum", [draw.reals(*map(sizes.get, term)) for term in terms], {"equation": equation}


def fused_gelu(draw):
    x, bias = draw.reals(3, 4), draw.reals(4)
    name, inputs = draw.one(
        ("Gelu", [x]), ("BiasGelu", [x, bias]), ("FastGelu", [x]), ("FastGelu", [x, bias]), ("QuickGelu", [x])
    )
    return f"com.microsoft:{name}", inputs, {}


VARIANTS = [
    conv, conv_transpose, pool, resize, old_resize, sliced, pad, reduction, gemm, lstm, normalization,
    indexing, quantized_product, quantized_other, einsum, fused_gelu,
]  # fmt: skip
