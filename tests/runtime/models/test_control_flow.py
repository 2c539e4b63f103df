"""ONNX's branches, loops and functions."""

import _thread
import pickle
import re
import threading

import numpy as np
import onnx
import pytest

import opwright as ow
from opwright import onnx_backend
from opwright_runtime._models.passes import PASSES
from opwright_runtime._models.planning import Planning
from opwright_runtime._models.store.plans import PlanStore
from tests.support.onnx_builder import normal, run_onnx_runtime
from tests.support.onnx_cases import check_case, node_cases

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


ENDLESS = """g (float[1] x) => (float[1] y) <float limit = {100}> {
    found = NonZero(x) count = Size(found) number = Cast<to = 1>(count) first = Less(number, limit)
    y = Loop<body = b (int64 i, bool c, float[1] v) => (bool d, float[1] w) {
        w = Add(v, v) d = Less(w, limit) MORE }>("", first, x) }"""


@pytest.mark.parametrize("more", ["", "places = NonZero(w)"], ids=["native", "stepped"])
def test_ctrl_c_ends_an_endless_loop(more):
    model = ow.load(parsed(ENDLESS.replace("MORE", more)).SerializeToString())
    model.warm()  # on zeros, for which it never ends
    assert model.run(np.float32([1]))["y"] == 128
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        model.run(np.float32([0]))
    assert model.run(np.float32([3]))["y"] == 192


@pytest.fixture
def plans(monkeypatch):
    """Those that are made."""
    made, plan = [], Planning.plan
    monkeypatch.setattr(Planning, "plan", lambda *args: made.append(plan(*args)) or made[-1])
    monkeypatch.setattr(PlanStore, "read", lambda *args: None)
    return made


def test_other_turns_and_sizes_need_no_new_plan(plans):
    proto = parsed(LOOP.replace("CONDITION", "Less(top, limit)"))
    model, counts = ow.load(proto.SerializeToString()), set()
    for n, most in [(3, 4), (5, 14), (9, 2), (16, 3)]:
        feed = {"x": abs(normal(n, seed=most)) / n, "most": np.array(most), "first": np.array(True)}
        np.testing.assert_allclose(model.run(feed)["all"], run_onnx_runtime(proto, feed)["all"], 1e-5)
        counts.add(len(plans))
    assert len(counts) == 1


def test_a_decoder_whose_state_grows_until_it_picks_an_end(plans):
    text = """g (int64[n] start, int64[50] table) => (int64[m] y, float[m] z)
        <int64[1] last = {-1}, int64[1] end = {0}, bool yes = {1}> {
        y = Loop<body = b (int64 i, bool c, int64[k] ids) => (bool d, int64[l] more) {
            id = Gather(ids, last) next = Gather(table, id) more = Concat<axis = 0>(ids, next)
            is_end = Equal(next, end) d = Not(is_end) }>("", yes, start)
        f = Cast<to = 1>(y) z = Sqrt(f) }"""
    feeds = [{"start": np.int64(start), "table": np.arange(-1, 49)} for start in ([49], [3, 4], [7, 7, 30])]
    assert_agrees(text, *feeds)
    assert len(plans) < 30  # for 166 turns, of which each has another length


def test_more_turns_than_are_unrolled(plans):
    text = """g (float[2] x) => (float[2] y, int64[30000] turns) <int64 most = {30000}> {
        y, turns = Loop<body = b (int64 i, bool c, float[2] v) => (bool d, float[2] w, int64 j) {
            d = Identity(c) w = Add(v, x) j = Identity(i) }>(most, "", x) }"""
    assert_agrees(text, {"x": np.float32([1, -2])})
    assert all(plan.rest is None for plan in plans)


@pytest.mark.parametrize("without", [[], ["constants"], PASSES], ids=["all", "no constants", "none"])
def test_a_native_loop_that_swaps_states_holds_another_and_stops_by_its_data(plans, without):
    text = """g (float[n, 8] x, float[8, 8] m, float limit) => (float[n, 8] p, float[n, 8] q, int64 count)
        <int64 zero = {0}, int64 one = {1}, int64 many = {100}, bool yes = {1}, float half = {0.5}> {
        minus = Neg(x) weights = Mul(w, half) total = ReduceSum<keepdims = 0>(m) first = Greater(limit, total)
        p, q, count, same = Loop<body = outer (int64 i, bool c, float[n, 8] a, float[n, 8] b, int64 k,
            float[8, 8] u) => (bool d, float[n, 8] e, float[n, 8] f, int64 l, float[8, 8] v) {
          e = Identity(b) v = Identity(u) l = Add(i, one) t = MatMul(a, u)
          squared = MatMul(m, m) s = MatMul(t, squared)
          f = Loop<body = inner (int64 j, bool g, float[n, 8] h) => (bool o, float[n, 8] z) {
            o = Identity(g) sum = Add(h, b) z = Tanh(sum) }>(many, yes, s)
          number = Cast<to = 1>(l) d = Less(number, limit) }>("", first, x, minus, zero, weights) }"""
    proto = parsed(text)
    proto.graph.initializer.append(onnx.numpy_helper.from_array(normal(8, 8), "w"))
    model, m = ow.load(proto.SerializeToString(), without=without), np.eye(8, dtype="f") / 8
    for n, limit in [(3, 7), (5, 0), (9, 2), (1, 20)]:
        feed = {"x": normal(n, 8), "m": m, "limit": np.array(limit, "f")}
        results = model.run(feed)
        assert results["count"] == limit
        for name, wanted in run_onnx_runtime(proto, feed).items():
            np.testing.assert_allclose(results[name], wanted, 1e-5, 1e-5, strict=True)
    assert all(plan.rest is None for plan in plans)


def test_a_limit_that_stands_for_none_may_be_an_input():
    text = LOOP.replace("CONDITION", "Less(top, limit)")
    for each in (
        text,
        text.replace(", float[t, n] all", "").replace(", all", "").replace(", float[n] seen", ""),
    ):
        limits = (2**63 - 1, 2**31, -5, 2)
        feeds = [{"x": abs(normal(3)), "most": np.array(most), "first": np.array(True)} for most in limits]
        assert_agrees(each, *feeds[: 2 if each is text else 4])


def test_a_turn_that_is_not_made_cannot_fail():
    text = """g (float[2] x, int64[2] at, bool first) => (float[2] y) {
        y = Loop<body = b (int64 i, bool c, float[2] v) => (bool d, float[2] w) {
            picked = Gather(x, at) w = Add(v, picked) d = Not(c) }>("", first, x) }"""
    feeds = [
        {"x": normal(2), "at": np.int64(at), "first": np.array(f)}
        for at, f in [([1, 1], True), ([9, 9], False)]
    ]
    assert_agrees(text, *feeds)


def test_a_loop_with_fixed_turns_is_part_of_one_plan(plans):
    text = """g (float[n] x) => (float[n] y) <int64 most = {5}, bool yes = {1}> {
        y = Loop<body = b (int64 i, bool c, float[n] v) => (bool d, float[n] w) {
            d = Identity(c) w = Sin(v) }>(most, yes, x) }"""
    assert_agrees(text, {"x": normal(4)})
    assert all(plan.rest is None for plan in plans)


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


SEQUENCES = """g (float[n, 6] x, int64 at)
    => (float[a, b] picked, float[c, d] joined, float[e, f, g] stacked, int64 count)
    <int64 four = {4}, int64 back = {-1}> {
    rows = SplitToSequence<keepdims = 0>(x) stacked0 = ConcatFromSequence<axis = 1, new_axis = 1>(rows)
    both = SequenceConstruct(stacked0, stacked0) stacked = ConcatFromSequence<axis = -1, new_axis = 1>(both)
    pieces = SplitToSequence<axis = -1>(x, four) same = Identity(pieces) minus = Neg(x)
    longer = SequenceInsert(same, minus, back) picked = SequenceAt(longer, at)
    shorter = SequenceErase(longer, at) joined = ConcatFromSequence<axis = 1>(shorter)
    count = SequenceLength(rows) }"""


def test_sequences_also_across_a_cut():
    assert_agrees(
        SEQUENCES, *({"x": normal(n, 6), "at": np.array(at)} for n, at in [(2, 0), (3, -1), (3, 1)])
    )


def test_a_position_outside_a_sequence():
    with pytest.raises(ow.Error, match=r"`picked` \(SequenceAt\).* 3 is out of range for a sequence of 3"):
        ow.load(parsed(SEQUENCES).SerializeToString()).run({"x": normal(2, 6), "at": np.array(3)})


@pytest.mark.parametrize("condition", ["Identity(c)", "Less(top, limit)"])
def test_a_loop_that_appends_to_a_sequence(condition):
    text = """g (float[n, 2] x) => (float[m, 2] y) <int64 zero = {0}, bool yes = {1}, float limit = {1}> {
        shape = Shape(x) most = Gather(shape, zero) none = SequenceEmpty()
        rows = Loop<body = b (int64 i, bool c, seq(float[2]) old) => (bool d, seq(float[2]) new) {
            row = Gather(x, i) twice = Add(row, row) new = SequenceInsert(old, twice)
            top = ReduceMax<keepdims = 0>(row) d = CONDITION }>(most, yes, none)
        y = ConcatFromSequence<axis = 0, new_axis = 1>(rows) }""".replace("CONDITION", condition)
    assert_agrees(text, *({"x": np.linspace(0, 2, 2 * n, dtype="f").reshape(n, 2)} for n in (3, 8)))


def test_pytorch_unbinds_with_a_split_of_one():
    text = """g (float[n, 2] x) => (float[2] y) <int64 one = {1}> {
        rows = SplitToSequence<keepdims = 0>(x, one) y = SequenceAt(rows, one) }"""
    assert_agrees(text, {"x": normal(3, 2)})


def test_an_optional_that_the_data_fills():
    text = """g (float[2] x, bool flag) => (float[2] y) {
        maybe = If<then_branch = a () => (optional(float[2]) p) { m = Neg(x) p = Optional(m) },
                   else_branch = b () => (optional(float[2]) p) { p = Optional<type = float[2]>() }>(flag)
        has = OptionalHasElement(maybe)
        y = If<then_branch = c () => (float[2] q) { q = OptionalGetElement(maybe) },
               else_branch = d () => (float[2] q) { q = Exp(x) }>(has) }"""
    assert_agrees(text, *({"x": normal(2), "flag": np.array(flag)} for flag in (True, False)))


@pytest.mark.parametrize(
    ("nodes", "message"),
    [
        ("s = SequenceConstruct(x) y = Relu(s)", "in place of a tensor"),
        ("s = SequenceConstruct(x) y = Concat<axis = 0>(s, s)", "in place of a tensor"),
        ("y = SequenceAt(x, zero)", "in place of a sequence"),
        ("s = SequenceConstruct(x, zero) y = SequenceAt(s, zero)", "of one dtype"),
        ("y = SequenceConstruct(x)", "declares `y` as a tensor"),
    ],
)
def test_a_sequence_is_no_tensor(nodes, message):
    text = f"g (float[1] x) => (float[1] y) <int64 zero = {{0}}> {{ {nodes} }}"
    with pytest.raises(ow.Error, match=message):
        ow.load(parsed(text).SerializeToString()).run(normal(1))


@pytest.mark.parametrize("in_loop", [False, True])
def test_an_error_in_a_run_names_the_node_and_the_input(in_loop):
    nodes = "rows = Gather(table, next)"
    if in_loop:
        body = f"b (int64 i, bool c, float[n] v) => (bool d, float[n] rows) {{ d = Identity(c) {nodes} }}"
        nodes = f'rows = Loop<body = {body}>(most, "", x)'
    text = f"""g (int64[n] ids, float[n] x, int64 most) => (float[n] y)
        <float[3] table = {{1, 2, 3}}, int64 one = {{1}}> {{
        next = Add(ids, one) {nodes} y = Add(rows, x) }}"""
    for _ in range(2):  # the second takes its plans from the cache
        with pytest.raises(IndexError) as caught:
            ow.load(parsed(text).SerializeToString()).run({"ids": [0, 6], "x": normal(2), "most": 1})
        assert re.fullmatch(r"node `.*rows` \(Gather\): the index 7 .* the input `ids`", str(caught.value))


def test_the_node_cases_with_control_flow():
    names = {
        f"test_{name}" for name in ("if", "loop11", "scan9_sum", "range_float_type_positive_delta_expanded")
    }
    cases = [case for case in node_cases() if case.name in names]
    assert len(cases) == len(names)
    for case in cases:
        check_case(onnx_backend, case)
