"""ONNX's branches, loops and functions."""

import pickle

import numpy as np
import onnx
import pytest

import opwright as ow
from tests.support.onnx_builder import normal, run_onnx_runtime

HEAD = '<ir_version: 10, opset_import: ["": 21, "my": 1]>'
FUNCTION = '<domain: "my", opset_import: ["": 21, "my": 1]>'


def parsed(text):
    return onnx.parser.parse_model(HEAD + text.replace("def ", FUNCTION))


def assert_agrees(text, *feeds):
    proto = parsed(text)
    model = ow.load(proto.SerializeToString())
    for each in (model, pickle.loads(pickle.dumps(model))):
        for feed in feeds:
            results = each.run(feed)
            for name, wanted in run_onnx_runtime(proto, feed).items():
                np.testing.assert_allclose(results[name], wanted, 1e-5, 1e-6, strict=True)
    return model


def test_a_condition_on_a_shape_costs_nothing():
    text = """g (float[2, n, 3] x) => (float y) <int64[1] one = {1}> {
        shape = Shape(x) size = Gather(shape, one) is_one = Equal(size, one)
        s = If<then_branch = a () => (p) { p = Squeeze(x, one) },
               else_branch = b () => (p) { p = Identity(x) }>(is_one)
        y = Relu(s) }""".replace("float y", "float[] y")
    feeds = [{"x": normal(2, n, 3)} for n in (1, 5, 1, 9)]
    model = assert_agrees(text, *feeds)
    assert all(len(model.profile(feed)) == 1 for feed in feeds)


def test_branches_within_branches_that_the_data_chooses():
    text = """g (float[n] x, bool flag) => (float[m] y, float[n] z) <float zero = {0}> {
        total = ReduceSum<keepdims = 0>(x) is_positive = Greater(total, zero) twice = Add(x, x)
        y = If<
          then_branch = a () => (float[m] p) {
            p = If<then_branch = c () => (float[m] q) { q = Concat<axis = 0>(x, twice) },
                   else_branch = d () => (float[m] q) <float k = {3}> { q = Mul(twice, k) }>(is_positive) },
          else_branch = b () => (float[m] p) { p = Neg(x) }>(flag)
        z = Sub(twice, total) }"""
    sizes = [(4, 1), (7, -1), (9, 1), (4, -1)]
    feeds = [
        {"x": sign * abs(normal(n)), "flag": np.array(f)} for n, sign in sizes for f in (True, False, True)
    ]
    assert_agrees(text, *feeds)


LOOP = """g (float[n] x, int64 most, bool first) => (float[n] y, float[t, n] all) <float limit = {100}> {
    y, all = Loop<body = b (int64 i, bool c, float[n] v) => (bool more, float[n] next, float[n] seen) {
        f = Cast<to = 1>(i) twice = Add(v, v) sum = Add(twice, x) next = Add(sum, f) seen = Identity(v)
        top = ReduceMax<keepdims = 0>(next) more = CONDITION }>(most, first, x) }"""


@pytest.mark.parametrize("condition", ["Identity(c)", "Less(top, limit)"])
def test_a_loop(condition):
    turns = [(3, 4), (5, 20), (3, 1), (3, 4)]
    feeds = [{"x": abs(normal(n, seed=t)), "most": np.array(t), "first": np.array(True)} for n, t in turns]
    assert_agrees(LOOP.replace("CONDITION", condition), *feeds)


def test_a_loop_of_no_turns():
    text = LOOP.replace("CONDITION", "Identity(c)").replace("[n]", "[3]")
    feeds = [{"x": normal(3), "most": np.array(n), "first": np.array(f)} for n, f in ((0, True), (4, False))]
    assert_agrees(text, *feeds)


def test_loops_within_loops_with_a_branch_and_a_size_from_data():
    text = """g (float[4] x) => (int64 y) <int64 two = {2}, int64 zero = {0}, bool yes = {1}> {
        y = Loop<body = outer (int64 i, bool c, int64 a) => (bool d, int64 b) {
          d = Identity(c)
          b = Loop<body = inner (int64 j, bool e, int64 u) => (bool f, int64 v) {
            f = Identity(e) same = Equal(i, j)
            v = If<then_branch = t () => (int64 p) { places = NonZero(x) n = Size(places) p = Add(u, n) },
                   else_branch = s () => (int64 p) { p = Add(u, u) }>(same)
          }>(two, yes, a) }>(two, yes, zero) }"""
    assert_agrees(text, {"x": np.float32([1, 0, 2, 0])}, {"x": np.float32([1, 3, 2, 0])})


def test_a_scan_along_other_axes_and_backwards():
    text = """g (float[2] first, float[2, n] x, float[n, 2] z) => (float[2] last, float[2, n] y) {
        last, y = Scan<num_scan_inputs = 2, scan_input_axes = [-1, 0], scan_input_directions = [1, 0],
                       scan_output_axes = [1], scan_output_directions = [1],
          body = b (float[2] s, float[2] a, float[2] c) => (float[2] t, float[2] u) {
            m = Mul(s, a) t = Add(m, c) u = Tanh(t) }>(first, x, z) }"""
    model = assert_agrees(text, *({"first": normal(2), "x": normal(2, n), "z": normal(n, 2)} for n in (3, 6)))
    with pytest.raises(ow.Error, match="out of range"):
        model.run({"first": normal(2), "x": normal(2, 3), "z": normal(4, 2)})


def test_an_endless_loop_is_an_error(monkeypatch):
    monkeypatch.setattr("opwright_runtime._models.control.MOST_UNROLLED", 300)
    text = """g (float[1] x) => (float[1] y) {
        y = Loop<body = b (int64 i, bool c, float[1] v) => (bool d, float[1] w) {
            d = Identity(c) w = Neg(v) }>("", "", x) }"""
    with pytest.raises(ow.Error, match="more than 300 nodes"):
        ow.load(parsed(text).SerializeToString()).run(normal(1))


def test_functions_with_attrs_defaults_and_absent_inputs():
    text = """g (float[5] x) => (float[5] y, float[5] z) <float low = {-0.1}> {
        a, z = my.Outer<slope = 0.5>(x, low) y, w = my.Outer(a) }
      def Outer <slope: float = 0.25> (x, low) => (y, t) {
        t = my.Leaky<alpha: float = @slope>(x) y = Clip(t, low) }
      def Leaky <alpha> (x) => (y) { t = LeakyRelu<alpha: float = @alpha>(x) y = Add(t, x) }"""
    assert_agrees(text, {"x": normal(5)})


def test_a_standard_function_whose_body_depends_on_inferred_types():
    text = """g (float[n, 4] x, int64[n] t) => (float y) { r = Relu(x) y = SoftmaxCrossEntropyLoss(r, t) }"""
    assert_agrees(text, {"x": normal(3, 4), "t": np.int64([0, 3, 1])})


def _calls(count, times):
    def body(number):
        return f"t = my.F{number + 1}(x) y = {f'my.F{number + 1}' if times == 2 else 'Neg'}(t)"

    functions = "".join(f"def F{n} (x) => (y) {{ {body(n)} }}" for n in range(count))
    return f"{functions} def F{count} (x) => (y) {{ y = Neg(x) }}"


@pytest.mark.parametrize(
    ("functions", "message"),
    [
        ("def F0 (x) => (y) { y = my.F1(x) } def F1 (x) => (y) { y = my.F0(x) }", "F0 calls itself"),
        (_calls(40, 1), "more than 32 deep"),
        (_calls(30, 2), "spell out to more than"),
    ],
    ids=["recursive", "deep", "wide"],
)
def test_functions_that_would_never_end(functions, message):
    with pytest.raises(ow.Error, match=message):
        ow.load(parsed(f"g (float[1] x) => (float[1] y) {{ y = my.F0(x) }} {functions}").SerializeToString())


def test_a_refusal_names_only_what_is_not_supported():
    text = """g (float[1] x, bool c) => (float[1] y) {
        s = If<then_branch = a () => (p) { p = my.Strange(x) }, else_branch = b () => (p) { p = Neg(x) }>(c)
        t = my.Odd<body = b () => (q) { q = Neg(x) }>(s) y = Relu(t) }"""
    with pytest.raises(ow.Error) as caught:
        ow.load(parsed(text).SerializeToString())
    assert [line.split()[0] for line in str(caught.value).splitlines()[1:]] == ["my:Strange", "my:Odd"]
