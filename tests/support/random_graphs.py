"""Random ONNX graphs of the ops that the passes rewrite."""

import numpy as np

from .onnx_builder import normal

UNARY = [
    "Relu",
    "Tanh",
    "Sigmoid",
    "HardSwish",
    "Neg",
    "Abs",
    "LeakyRelu<alpha=0.2>",
    "HardSigmoid",
    "Identity",
]


class RandomGraph:
    def __init__(self, chance):
        self.chance, self.lines, self.constants = chance, [], {}
        shape = (
            chance.choice([1, 1, 2, 4]),
            chance.choice([3, 16]),
            chance.randint(12, 40),
            chance.randint(8, 20),
        )
        self.inputs, self.shapes = {"x": normal(*shape)}, {"x": shape}
        steps = [self.convolve] * 3 + [self.unary, self.with_constant, self.combine] * 2
        steps += [self.pool, self.deconvolve, self.join, self.pad, self.crop, self.shuffle, self.normalize]
        steps += [self.split, self.select, self.reshape_by_input]
        self.computed = self.computed_constants()
        for _ in range(chance.randint(4, 12)):
            names = list(self.shapes)
            x = names[-1] if chance.random() < 0.8 else chance.choice(names)
            chance.choice(steps)(x, *self.shapes[x])
        self.unary(last := list(self.shapes)[-1], *self.shapes[last])
        names = list(self.shapes)[1:]
        self.outputs = " ".join(name for name in names if name == names[-1] or chance.random() < 0.1)
        self.text = "\n".join(self.lines)

    def node(self, op, shape, *inputs):
        name = f"t{len(self.lines)}"
        self.lines.append(f"{name} = {op}({', '.join(map(self.named, inputs))})")
        self.shapes[name] = tuple(map(int, shape))
        return name

    def named(self, value):
        if isinstance(value, str):
            return value
        self.constants[name := f"k{len(self.constants)}"] = value
        return name

    def computed_constants(self):
        """Scalars that come from weights or shapes. They stand first, so before any cut of the plan."""
        product = self.node("Mul", (), normal(1, seed=1), normal(1, seed=2))
        length = self.node("Gather", (), self.node("Shape", (), "x"), [1])
        share = self.node("Reciprocal", (), self.node("Cast<to=1>", (), length))
        self.shapes = {"x": self.shapes["x"]}
        return [product, share]

    def given(self, value):
        self.inputs[name := f"i{len(self.inputs)}"] = value
        return name

    def select(self, x, *shape):
        axis = self.chance.randrange(4)
        kept = np.array([True, *(self.chance.random() < 0.7 for _ in range(shape[axis] - 1))])
        found = self.node("NonZero", (), self.given(kept))
        places = self.node("Reshape", (), found, [-1])
        del self.shapes[found], self.shapes[places]
        self.node(f"Gather<axis={axis}>", (*shape[:axis], kept.sum(), *shape[axis + 1 :]), x, places)
        self.with_computed_constant()

    def reshape_by_input(self, x, n, c, h, w):
        self.node("Reshape", (n, c, w, h), x, self.given(np.array([n, c, w, h])))
        self.with_computed_constant()

    def with_computed_constant(self):
        x = list(self.shapes)[-1]
        self.node(self.chance.choice(["Add", "Mul"]), self.shapes[x], x, self.chance.choice(self.computed))

    def window(self, h, w):
        size, stride = self.chance.choice([1, 1, 2, 3, 3]), self.chance.choice([1, 1, 2])
        size = size if min(h, w) >= 3 else 1
        pads = [self.chance.randrange(size) for _ in range(4)]
        sizes = [(n + pads[axis] + pads[axis + 2] - size) // stride + 1 for axis, n in enumerate((h, w))]
        return size, f"kernel_shape={[size] * 2}, strides={[stride] * 2}, pads={pads}", sizes

    def convolve(self, x, n, c, h, w):
        size, attrs, sizes = self.window(h, w)
        group, out = (c, c) if self.chance.random() < 0.3 else (1, 16)
        weights = normal(out, c // group, size, size, seed=len(self.lines)) / np.float32(
            size * (c // group) ** 0.5
        )
        self.node(f"Conv<{attrs}, group={group}>", (n, out, *sizes), x, weights, normal(out))

    def deconvolve(self, x, n, c, h, w):
        if h * w < 1000:
            attrs = f"strides=[2,2], pads=[1,0,0,1], group={c}"
            self.node(f"ConvTranspose<{attrs}>", (n, c, 2 * h, 2 * w), x, normal(c, 1, 3, 3))

    def pool(self, x, n, c, h, w):
        _, attrs, sizes = self.window(h, w)
        self.node(f"{self.chance.choice(['MaxPool', 'AveragePool'])}<{attrs}>", (n, c, *sizes), x)

    def unary(self, x, *shape):
        self.node(self.chance.choice(UNARY), shape, x)

    def with_constant(self, x, n, c, h, w):
        values = normal(*self.chance.choice([(1,), (c, 1, 1), (c, 1, 1), (h, 1), (w,)]), seed=len(self.lines))
        op = self.chance.choice(["Add", "Sub", "Mul", "Max", "Min", "PRelu"])
        self.node(op, (n, c, h, w), *([x, values] if op == "PRelu" else self.chance.sample([x, values], 2)))

    def normalize(self, x, n, c, h, w):
        self.node(
            "BatchNormalization", (n, c, h, w), x, normal(c), normal(c, seed=1), normal(c), 1 + normal(c) ** 2
        )

    def combine(self, x, *shape):
        other = self.chance.choice([name for name, each in self.shapes.items() if each == shape])
        if self.chance.random() < 0.2:
            other = self.node("GlobalAveragePool", (*shape[:2], 1, 1), other)
        self.node(self.chance.choice(["Add", "Add", "Sub", "Mul"]), shape, *self.chance.sample([x, other], 2))

    def join(self, x, *shape):
        axis = self.chance.choice([0, 1, 1, 1, 2, 3])
        fits = [n for n, each in self.shapes.items() if np.array_equal(*np.delete([each, shape], axis, 1))]
        members = self.chance.sample([x, self.chance.choice(fits)], 2)
        length = sum(self.shapes[name][axis] for name in members)
        self.node(f"Concat<axis={axis}>", (*shape[:axis], length, *shape[axis + 1 :]), *members)

    def pad(self, x, *shape):
        pads = [self.chance.randrange(3) * (axis % 4 > 1 or self.chance.random() < 0.1) for axis in range(8)]
        mode = self.chance.choice(["constant", "constant", "edge"])
        self.node(f'Pad<mode="{mode}">', np.add(shape, pads[:4]) + pads[4:], x, pads)

    def crop(self, x, *shape):
        axis, step = self.chance.randrange(1, 4), self.chance.choice([1, 2, -1])
        start, stop = (
            (shape[axis] - 1, -99) if step < 0 else (self.chance.randrange(shape[axis] // 2 + 1), 999)
        )
        start = min(start, shape[axis] - 1)
        length = len(range(shape[axis])[start:stop:step])
        self.node("Slice", (*shape[:axis], length, *shape[axis + 1 :]), x, [start], [stop], [axis], [step])

    def split(self, x, *shape):
        axis = self.chance.choice([0, 1, 1, 2])
        if shape[axis] % 2 == 0:
            half = (*shape[:axis], shape[axis] // 2, *shape[axis + 1 :])
            first = self.node(f"Split<axis={axis}>", half, x) + "a"
            self.lines[-1], self.shapes[first] = f"{first}, {self.lines[-1]}", half

    def shuffle(self, x, n, c, h, w):
        if c % 2:
            self.node("Transpose<perm=[0,1,3,2]>", (n, c, w, h), x)
            return
        grouped = self.node("Reshape", (), x, [n, 2, c // 2, h, w])
        swapped = self.node("Transpose<perm=[0,2,1,3,4]>", (), grouped)
        del self.shapes[grouped], self.shapes[swapped]
        self.node("Reshape", (n, c, h, w), swapped, [n, c, h, w])


class ExactGraph:
    """A product of small whole numbers, which is exact, and then maps with constants of very different sizes.

    The factors are powers of two, so no runtime has a rounding to choose, and all must give the same bits.
    """

    SHIFTS = [1, 3, 1e-9, 1e-4, 1e4, 1e8, 1.5 * 2**23, 3e38]
    FACTORS = [2, -1, 0.5, 2.0**100, 2.0**-100]
    DIVISORS = [41, 3, 8, 1e-30]

    def __init__(self, chance):
        numbers = np.random.default_rng(chance.randrange(1 << 30))
        product, x, w = chance.choice(
            [
                ("MatMul", (9, 4), (4, 16)),
                ("Conv", (1, 4, 5, 5), (16, 4, 1, 1)),
                ("Conv<group=16>", (1, 16, 9, 9), (16, 1, 3, 3)),
            ]
        )
        self.inputs = {"x": numbers.choice(np.float32([0, 1, -1, 41, 10000]), x)}
        self.constants = {"w": numbers.choice(np.float32([0, 0, 1, -1]), w), "zero": 0.0, "six": 6.0}
        channels = (16,) if product == "MatMul" else (16, 1, 1)
        lines = [f"t0 = {product}(x, w)"]
        for number in range(1, chance.randint(3, 8)):
            last, k = f"t{number - 1}", f"k{number}"
            op, values = chance.choice(
                [
                    *[(f"{op}({last}, {k})", self.SHIFTS) for op in ("Add", "Add", "Sub", "Sub")],
                    (f"Sub({k}, {last})", self.SHIFTS),
                    (f"Mul({last}, {k})", self.FACTORS),
                    (f"Div({last}, {k})", self.DIVISORS),
                    *[(op, None) for op in (f"Relu({last})", f"Floor({last})", f"Clip({last}, zero, six)")],
                ]
            )
            if values:
                self.constants[k] = numbers.choice(np.float32(values), chance.choice([(), channels]))
            lines.append(f"t{number} = {op}")
        self.text, self.outputs = "\n".join(lines), f"t{len(lines) - 1}"
