"""What a net means to Caffe beyond its layers' arithmetic: rules, fields, weights and memory."""

import numpy as np
import pytest

import opwright as ow
from tests.support.caffe_builder import blob, field, run_opencv, write_net
from tests.support.caffe_builder import write as write_layer
from tests.support.libraries import generated, write

ONE = np.float32([[1]])
IMAGE = np.ones((1, 1, 4, 4), np.float32)
DENSE = "inner_product_param { num_output: 1 bias_term: false }"
STRETCH = """
op: Stretch
doc: Scale values.
inputs: {x: T}
attrs: {factor: {type: float}}
outputs: {y: T}
dtypes: {cpu: [float32]}
compute: y = factor * x
reference: np.multiply(x, factor)
adapters:
  caffe: {name: [Stretch, ReLU], attrs: {by: factor}}
"""


def layer(kind, fields="", bottom="x", top="y", name=None):
    return f'layer {{ name: "{name or top}" type: "{kind}" bottom: "{bottom}" top: "{top}" {fields} }}\n'


@pytest.fixture
def run(tmp_path):
    def run(text, x=ONE, weights=(), **options):
        return ow.load(*write_net(tmp_path, text, x.shape, weights), **options).run({"x": x})

    return run


@pytest.mark.parametrize(
    ("state", "rule", "is_met"),
    [
        ("", "", True),
        ("", "phase: TRAIN", False),
        ("phase: TRAIN", "phase: 1", True),
        ("", "min_level: 1", False),
        ("", "max_level: -1", False),
        ("", "min_level: 0 max_level: 0", True),
        ("level: 2", "min_level: 1", True),
        ("level: 2", "max_level: 1", False),
        ("", 'stage: "a"', False),
        ("", 'not_stage: "a"', True),
        ('stage: "a"', 'stage: "a"', True),
        ('stage: "a"', 'stage: "a" stage: "b"', False),
        ('stage: "a" stage: "b"', 'stage: "a" not_stage: "b"', False),
    ],
)
def test_a_rule_is_met_by_the_nets_state(state, rule, is_met, run):
    for kind, runs in (("include", is_met), ("exclude", not is_met)):
        ruled = layer("Power", f"power_param {{ scale: 10 }} {kind} {{ {rule} }}", bottom="y", name="ruled")
        assert run(f"state {{ {state} }}" + layer("Power") + ruled)["y"].item() == (10 if runs else 1)


def pooling(fields):
    return layer("Pooling", f"pooling_param {{ {fields} }}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (layer("ReLU") + "default_forward_type: FLOAT16", "default_forward_type"),
        (layer("ReLU") + "state { mode: 1 }", "`mode`"),
        (layer("ReLU", "forward_type: FLOAT16"), "forward_type"),
        (layer("ReLU", "include { device: 1 }"), "`device`"),
        (layer("ReLU", "include { phase: DEPLOY }"), "DEPLOY"),
        (layer("ReLU", "include {} exclude {}"), "both include and exclude"),
        (layer("ReLU", "param { mask: true }"), "`mask`"),
        (layer("ReLU", "relu_param { upper: 6 }"), "upper"),
        (layer("ReLU", "quantization_param { bits: 8 }"), "bits"),
        (layer("ReLU", "quantization_param {}"), "quantization_param"),
        (layer("ReLU", "fork_param { negative_slope: 2 }"), "fork_param.negative_slope"),
        (layer("ReLU", "relu_param { inner { negative_slope: 2 } }"), "inner.negative_slope"),
        (layer("Reshape", "reshape_param { shape { dim: -1 order: 1 } }"), "`order`"),
        (layer("ReLU") + 'layer { type: "Input" top: "z" input_param { mean: 3 } }', "`mean`"),
        (layer("ReLU") + 'layers { type: RELU bottom: "y" top: "z" }', "both `layer` and"),
        (layer("Dropout", "phase: TRAIN"), "phase"),
        (pooling("kernel_size: 2 kernel_size: 3"), "`kernel_size` takes one value"),
        (pooling("kernel_size: 2 round_mode: NEAREST"), "round_mode"),
        (pooling("kernel_size: 2 pad: -1"), "`pad` is -1"),
        (pooling('global_pooling: "false"'), "global_pooling"),
        (pooling("kernel_size: 1 stride: 2"), "stride.*last window"),
        (pooling("kernel_size: 2 stride: 5 pool: AVE"), "stride.*last window"),
        (layer("Scale", "scale_param { bias_term: true } blobs { shape { dim: 1 } data: 2 }"), "bias_term"),
        (layer("Scale", "blobs { shape { dim: 1 } data: 2 step: 3 }"), "`step`"),
        (layer("Convolution", 'bottom: "x"'), "2 bottoms"),
    ],
)
def test_what_may_change_a_result_is_refused_by_name(text, message, run):
    with pytest.raises(ow.Error, match=message):
        run(text, IMAGE)


def test_what_cannot_change_a_result_is_accepted(run):
    idle = """
        phase: TRAIN loss_weight: 1 propagate_down: false
        param { lr_mult: 0 decay_mult: 0 share_mode: STRICT }
        transform_param { scale: 9 } loss_param { normalize: true } softmax_param { axis: 0 }
        inner_product_param { num_output: 1 bias_term: f weight_filler { type: "gaussian" std: 9 } }
    """
    text = layer("InnerProduct", idle, top="a") + layer("TanH", "tanh_param { engine: CUDNN }", "a")
    results = run(f"force_backward: true debug_info: true {text}", weights=[("a", [[[2]]])])
    assert results["y"].item() == pytest.approx(np.tanh(2))


@pytest.mark.parametrize(
    ("fields", "size"),
    [
        ("kernel_size: 2 global_pooling: f", 3),
        ("kernel_size: 1 stride: 3", 2),
        ("kernel_size: 1 stride: 2 round_mode: FLOOR", 2),
        ("kernel_size: 2 stride: 3 pad: 1", 2),
        ("kernel_size: 010 pad: 2", 1),
    ],
)
def test_a_pools_geometry(fields, size, run):
    assert run(pooling(fields), IMAGE)["y"].shape == (1, 1, size, size)


def test_a_library_takes_a_forks_fields(run, tmp_path):
    library = generated(write(tmp_path / "specs", {"stretch.yaml": STRETCH}), tmp_path, "caffe_fork")
    for text in (layer("Stretch", "stretch_param { by: 3 }"), layer("ReLU", "relu_param { by: 3 }")):
        assert run(text, libraries=[library])["y"].item() == 3
    with pytest.raises(ow.Error, match="shift"):
        run(layer("Stretch", "stretch_param { by: 3 shift: 1 }"), libraries=[library])


@pytest.mark.parametrize(
    ("stored", "wanted"), [({"a": 2}, 2), ({"b": 3}, 3), ({"a": 2, "b": 3}, 3), ({"b": 3, "a": 2}, 2)]
)
def test_a_shared_param_holds_what_was_copied_last(stored, wanted, run):
    text = "".join(layer("InnerProduct", f'param {{ name: "w" }} {DENSE}', top=top) for top in "ab")
    results = run(text, weights=[(name, [[[value]]]) for name, value in stored.items()])
    assert results["a"].item() == results["b"].item() == wanted


def test_old_layers_share_by_name_too(run):
    text = "".join(
        f'layers {{ name: "{top}" type: INNER_PRODUCT bottom: "x" top: "{top}" '
        f'param: "w" blobs_lr: 1 {DENSE} }}'
        for top in "ab"
    )
    assert run(text, weights=[("a", [[[2]]])])["b"].item() == 2


def test_the_last_weights_of_a_name_go_to_its_first_layer(run):
    text = layer("InnerProduct", DENSE) + layer("ReLU", bottom="y")
    assert run(text, weights=[("y", [[[2]]]), ("y", [[[3]]]), ("y", [])])["y"].item() == 3
    with pytest.raises(ow.Error, match="weights of layer `y`"):
        run(text + layer("InnerProduct", DENSE, bottom="y"), weights=[("y", [[[2]]])])


def test_a_blobs_fields(run):
    def weight(more):
        return run(layer("InnerProduct", DENSE), weights=[("y", [blob([[2]]) + more])])["y"].item()

    assert weight(field(6, np.float32(9).tobytes())) == 2  # a gradient
    assert weight(field(8, np.float64(5).tobytes())) == 5  # doubles come first
    with pytest.raises(ow.Error, match="`y/0` have the unknown field 12"):
        weight(field(12, b"raw"))


def test_a_change_to_shared_memory_is_refused_if_it_would_show(run):
    flat = layer("Flatten", top="a") + layer("Power", "power_param { scale: 2 }", "a", "a", "twice")
    assert run(flat)["a"].item() == 2
    with pytest.raises(ow.Error, match="`twice` works in place.*`x`"):
        run(flat + layer("ReLU"))
    with pytest.raises(ow.Error, match="`b` works in place.*`y`"):
        run(layer("Split", 'top: "b"') + layer("ReLU", bottom="b", top="b"))


def test_a_silenced_blob_is_no_output(run):
    silence = 'layer { name: "hush" type: "Silence" bottom: "a" }'
    assert list(run(layer("ReLU", top="a") + layer("TanH") + silence)) == ["y"]


FROZEN = "param { lr_mult: 0 }"
HALF = "scale_param { filler { value: 0.5 } }"
STRANGER = [("other", [[[2]]])]
PLANES = np.random.default_rng(0).normal(size=(2, 4, 3, 3)).astype(np.float32)


def product(kind, fields, filler="value: 0.5"):
    message = "inner_product_param" if kind == "InnerProduct" else "convolution_param"
    return f"{message} {{ {fields} weight_filler {{ {filler} }} }}"


def tent(*line):
    return np.broadcast_to(np.outer(line, line), (4, 1, len(line), len(line)))


UPSAMPLING = "num_output: 4 group: 4 stride: 2 bias_term: false kernel_size:"


@pytest.mark.parametrize(
    ("kind", "fields", "blobs"),
    [
        ("Scale", "", [np.ones(4)]),
        ("Scale", "scale_param { bias_term: true bias_filler { value: 3 } }", [np.ones(4), np.full(4, 3)]),
        ("PReLU", "", [np.full(4, 0.25)]),
        ("PReLU", 'prelu_param { filler { type: "constant" value: -2 } }', [np.full(4, -2)]),
        ("Normalize", "norm_param { across_spatial: false scale_filler { value: 20 } }", [np.full(4, 20)]),
        ("InnerProduct", product("InnerProduct", "num_output: 3"), [np.full((3, 36), 0.5), np.zeros(3)]),
        (
            "Convolution",
            product("Convolution", "num_output: 6 group: 2 kernel_h: 2 kernel_w: 3 bias_filler { value: 1 }"),
            [np.full((6, 2, 2, 3), 0.5), np.ones(6)],
        ),
        ("Deconvolution", product("", f"{UPSAMPLING} 4", 'type: "bilinear"'), [tent(0.25, 0.75, 0.75, 0.25)]),
        ("Deconvolution", product("", f"{UPSAMPLING} 3", 'type: "bilinear"'), [tent(0.5, 1, 0.5)]),
    ],
)
def test_a_layer_without_stored_blobs_has_those_of_its_fillers(kind, fields, blobs, tmp_path):
    """OpenCV has no fillers, so it gets the blobs."""
    (wanted,) = run_opencv(*write_layer(tmp_path, kind, fields, [PLANES], blobs, 1), [PLANES], 1)
    found = ow.load(*write_layer(tmp_path, kind, fields, [PLANES], [], 1)).run(PLANES)["out0"]
    np.testing.assert_allclose(found, wanted.reshape(found.shape), 1e-5, 1e-5)


def test_fillers_that_opencv_cannot_check(run):
    assert run(layer("Bias", "bias_param { filler { value: 2 } }"))["y"].item() == 3
    assert (
        run(layer("Scale", 'bottom: "x" scale_param { axis: 0 bias_term: true bias_filler { value: 2 } }'))[
            "y"
        ].item()
        == 3
    )
    dense = product("InnerProduct", "num_output: 3 transpose: true")
    assert run(layer("InnerProduct", dense), IMAGE)["y"].tolist() == [[8, 8, 8]]


def test_a_frozen_filler_needs_no_caffemodel_and_yields_to_one(run, tmp_path):
    text = layer("Scale", f"{FROZEN} {HALF}")
    assert run(text, weights=STRANGER)["y"].item() == 0.5
    assert run(text, weights=[("y", [[7]])])["y"].item() == 7
    assert ow.load(tmp_path / "net.prototxt").run(ONE)["y"].item() == 0.5


@pytest.mark.parametrize(
    ("kind", "fields", "weights"),
    [
        ("Scale", HALF, STRANGER),
        ("Scale", FROZEN, STRANGER),
        ("PReLU", "", STRANGER),
        ("Scale", 'param { name: "shared" }', ()),
        ("Scale", "scale_param { filler {} }", ()),
        ("BatchNorm", FROZEN, ()),
        ("InnerProduct", f"{FROZEN} {DENSE}", ()),
        ("InnerProduct", product("InnerProduct", "num_output: 1", 'type: "xavier"'), ()),
        ("InnerProduct", product("InnerProduct", 'num_output: 1 bias_filler { type: "gaussian" }'), ()),
    ],
)
def test_weights_that_were_to_be_learned_are_not_filled(kind, fields, weights, run, tmp_path):
    with pytest.raises(ow.Error, match="weights of layer `y`.*missing"):
        run(layer(kind, fields), weights=weights)
    with pytest.raises(ow.Error, match="no .caffemodel was given"):
        ow.load(tmp_path / "net.prototxt")


@pytest.mark.parametrize(
    ("fields", "filler", "message"),
    [
        ("num_output: 4000000000 kernel_size: 1", "value: 1", "none to fill"),
        ("num_output: 9999 kernel_size: 9999", "value: 1", "none to fill"),
        ("num_output: 3 group: 0 kernel_size: 1", "value: 1", "none to fill"),
        ("num_output: 1", "value: 1", "none to fill"),
        ("num_output: 1 kernel_h: 1 kernel_w: 2", 'type: "bilinear"', "square"),
        ("num_output: 1 kernel_size: 1", "value: 1e99", "float32"),
        ("num_output: 1 kernel_size: 1", "value: 1 gain: 2", "`gain`"),
    ],
)
def test_a_faulty_filler(fields, filler, message, run):
    with pytest.raises(ow.Error, match=message):
        run(layer("Convolution", product("", fields, filler)), IMAGE)
