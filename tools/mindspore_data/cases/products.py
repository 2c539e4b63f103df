"""Matrix products and convolutions.

A node has the `pad_list` that its primitive has worked out from `pad_mode`, so these pass it as `pad`.
"""

from typing import Any

from ..case import documented, primitive, reals, run


def _with_bias(y: Any, bias: Any) -> Any:
    return y if bias is None else primitive("BiasAdd")(y, bias)


def _matmul(a: Any, b: Any, bias: Any) -> Any:
    return _with_bias(primitive("MatMul")(a, b), bias)


def _batch_matmul(a: Any, b: Any, transpose_x1: bool = False, transpose_x2: bool = False) -> Any:
    return primitive("BatchMatMul", transpose_a=transpose_x1, transpose_b=transpose_x2)(a, b)


def _full_connection(
    x: Any, w: Any, b: Any = 0, *, num_output: int, transpose: bool = False, axis: int = 1
) -> Any:
    return x.reshape(*x.shape[:axis], -1) @ (w if transpose else w.T) + b


def _window(w: Any, attrs: dict[str, Any]) -> dict[str, Any]:
    """A primitive's arguments, from a node's attrs under either of their spellings."""
    rank = w.ndim - 2
    return {
        "kernel_size": w.shape[2:],
        "pad_mode": "pad",
        "pad": attrs.get("pad_list", (0,) * 2 * rank),
        "stride": attrs.get("stride", attrs.get("strides", (1,) * rank))[-rank:],
        "dilation": attrs.get("dilation", attrs.get("dilations", (1,) * rank))[-rank:],
        "group": attrs.get("group", attrs.get("groups", 1)),
    }


def _conv(x: Any, w: Any, bias: Any = None, **attrs: Any) -> Any:
    if attrs.pop("format", None) == "NHWC":  # the CPU has only NCHW
        return _conv(x.permute(0, 3, 1, 2), w.permute(0, 3, 1, 2), bias, **attrs).permute(0, 2, 3, 1)
    name = "Conv2D" if x.ndim == 4 else "Conv3D"
    return _with_bias(primitive(name, out_channel=w.shape[0], **_window(w, attrs))(x, w), bias)


def _same(x: Any, w: Any, stride: Any, pad_list: Any) -> Any:
    """`pad_list` must be what the primitive pads by."""
    return primitive(
        "Conv2D", out_channel=w.shape[0], kernel_size=w.shape[2:], pad_mode="same", stride=stride
    )(x, w)


def _depthwise(x: Any, w: Any, bias: Any = None, **attrs: Any) -> Any:
    return _conv(x, w.swapaxes(0, 1), bias, group=x.shape[1], **attrs)


def _backprop(g: Any, w: Any, size: Any, name: str = "Conv2DBackpropInput", **attrs: Any) -> Any:
    if attrs.pop("format", None) == "NHWC":
        moved: dict[str, Any] = {
            key: (1, 1, *attrs[key][1:3]) for key in ("stride", "dilation") if key in attrs
        }
        size = (size[0], size[3], *size[1:3])
        return _backprop(g.permute(0, 3, 1, 2), w.permute(0, 3, 1, 2), size, **attrs | moved).permute(
            0, 2, 3, 1
        )
    window = _window(w, attrs)
    return primitive(name, out_channel=w.shape[0], pad_list=window["pad"], **window)(g, w, size)


def _transpose(g: Any, w: Any, size: Any, **attrs: Any) -> Any:
    return _backprop(g, w, size, "Conv2DTranspose", **attrs)


def _size_first(size: Any, w: Any, g: Any, **attrs: Any) -> Any:
    return _backprop(g, w, size, **attrs)


def _depthwise_backprop(size: Any, w: Any, g: Any, **attrs: Any) -> Any:
    return _backprop(g, w.swapaxes(0, 1), size, group=size[1], **attrs)


def _deconvolution(x: Any, w: Any, bias: Any = None, **attrs: Any) -> Any:
    window, extra = _window(w, attrs), attrs.get("output_paddings", (0, 0))[-2:]
    sizes = [
        (x.shape[2 + i] - 1) * window["stride"][i]
        + (w.shape[2 + i] - 1) * window["dilation"][i]
        + 1
        + extra[i]
        - sum(window["pad"][2 * i : 2 * i + 2])
        for i in range(2)
    ]
    size = attrs["input_size"] if any(attrs.get("input_size", ())) else None
    return _with_bias(
        _transpose(x, w, size or (x.shape[0], w.shape[1] * window["group"], *sizes), **attrs), bias
    )


def _backprop_3d(g: Any, w: Any, size: Any, **attrs: Any) -> Any:
    """The primitive takes the filter first."""
    return primitive("Conv3DBackpropInput", out_channel=w.shape[0], **_window(w, attrs))(w, g, size)


def _transpose_3d(x: Any, w: Any, bias: Any = None, output_padding: Any = (0, 0, 0), **attrs: Any) -> Any:
    channels = {"in_channel": w.shape[0], "out_channel": w.shape[1]}
    transpose = primitive(
        "Conv3DTranspose", **channels, output_padding=output_padding[-3:], **_window(w, attrs)
    )
    return _with_bias(transpose(x, w), bias)


def _small(*shape: int) -> Any:
    return reals(*shape, low=-1, high=1)


_WINDOW: dict[str, Any] = {"stride": (1, 1, 2, 1), "pad_list": (1, 0, 2, 1), "dilation": (1, 1, 1, 2)}
_VOLUME: dict[str, Any] = {
    "strides": (1, 1, 2, 1, 1),
    "pad_list": (1, 0, 0, 1, 1, 1),
    "dilations": (1, 1, 1, 1, 2),
}

CASES = [
    run("MatMul", reals(2, 3), reals(3, 4)),
    run("MatMul", reals(3, 2), reals(4, 3), transpose_a=True, transpose_b=True),
    run("MatMul", reals(2, 3), reals(3, 2), reals(2), via=_matmul),
    run("BatchMatMul", reals(2, 2, 3), reals(2, 3, 4)),
    run("BatchMatMul", reals(2, 3, 2), reals(2, 3, 4), via=_batch_matmul, transpose_x1=True),
    run("BatchMatMulV2", reals(2, 1, 2, 3), reals(2, 1, 4, 3), via=_batch_matmul, transpose_x2=True),
    documented(
        "FullConnection", reals(2, 3, 2), reals(4, 6), reals(4), formula=_full_connection, num_output=4
    ),
    documented(
        "FullConnection",
        reals(2, 2, 3),
        reals(3, 4),
        formula=_full_connection,
        num_output=4,
        transpose=True,
        axis=2,
    ),
    run("Conv2D", _small(1, 2, 3, 4), _small(3, 2, 2, 3), via=_conv),
    run("Conv2D", _small(1, 4, 4, 3), _small(2, 2, 2, 2), _small(2), via=_conv, group=2, **_WINDOW),
    run("Conv2D", _small(1, 4, 3, 2), _small(3, 2, 2, 2), via=_conv, format="NHWC", **_WINDOW),
    run(
        "Conv2D",
        _small(1, 2, 4, 5),
        _small(1, 2, 3, 3),
        via=_same,
        stride=(1, 1, 2, 2),
        pad_list=(0, 1, 1, 1),
    ),
    run("Conv3D", _small(1, 2, 2, 3, 2), _small(2, 2, 1, 2, 2), via=_conv),
    run("Conv3D", _small(1, 2, 4, 2, 2), _small(1, 2, 2, 2, 2), _small(1), via=_conv, **_VOLUME),
    run(
        "DepthwiseConv2dNative", _small(1, 3, 4, 3), _small(1, 3, 2, 2), _small(3), via=_depthwise, **_WINDOW
    ),
    run("Conv2DBackpropInput", _small(1, 3, 2, 2), _small(3, 2, 2, 3), (1, 2, 3, 4), via=_backprop),
    # The last row of the input lies in no window.
    run(
        "Conv2DBackpropInput",
        _small(1, 2, 2, 4),
        _small(2, 2, 2, 2),
        (1, 4, 4, 3),
        via=_backprop,
        group=2,
        **_WINDOW,
    ),
    run(
        "Conv2DBackpropInput",
        _small(1, 2, 2, 3),
        _small(3, 2, 2, 2),
        (1, 3, 4, 2),
        via=_backprop,
        format="NHWC",
        stride=(1, 1, 2, 1),
    ),
    run("Conv2DTranspose", _small(1, 3, 2, 4), _small(3, 2, 2, 2), (1, 2, 4, 3), via=_transpose, **_WINDOW),
    run(
        "Conv2DBackpropInputV2",
        (1, 2, 4, 3),
        _small(3, 2, 2, 2),
        _small(1, 3, 2, 4),
        via=_size_first,
        data_format="NCHW",
        **_WINDOW,
    ),
    run(
        "DepthwiseConv2dNativeBackpropInput",
        (1, 3, 4, 3),
        _small(1, 3, 2, 2),
        _small(1, 3, 2, 4),
        via=_depthwise_backprop,
        **_WINDOW,
    ),
    run("Deconvolution", _small(1, 2, 2, 2), _small(2, 3, 2, 2), via=_deconvolution),
    run(
        "Deconvolution",
        _small(1, 2, 2, 4),
        _small(2, 2, 2, 2),
        _small(4),
        via=_deconvolution,
        stride=(2, 1),
        pad_list=(1, 0, 2, 1),
        dilation=(1, 1, 1, 2),
        group=2,
    ),
    run(
        "Conv2DTransposeD",
        _small(1, 3, 2, 4),
        _small(3, 2, 2, 2),
        _small(2),
        via=_deconvolution,
        input_size=(1, 2, 4, 3),
        data_format="NCHW",
        **_WINDOW,
    ),
    run(
        "Conv2DTransposeD",
        _small(1, 3, 2, 4),
        _small(3, 2, 2, 2),
        via=_deconvolution,
        data_format="NCHW",
        output_paddings=(0, 0, 1, 0),
        **_WINDOW,
    ),
    run(
        "Conv3DBackpropInput",
        _small(1, 1, 2, 2, 2),
        _small(1, 2, 2, 2, 2),
        (1, 2, 4, 2, 2),
        via=_backprop_3d,
        **_VOLUME,
    ),
    run("Conv3DTranspose", _small(1, 2, 1, 2, 2), _small(2, 1, 2, 2, 1), via=_transpose_3d),
    run(
        "Conv3DTranspose",
        _small(1, 2, 2, 2, 2),
        _small(2, 2, 2, 2, 2),
        _small(2),
        via=_transpose_3d,
        output_padding=(1, 1, 1, 0, 0),
        **_VOLUME,
    ),
]
