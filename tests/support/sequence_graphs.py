"""Random ONNX graphs on a batch of sequences, which take any batch and any length."""

from .onnx_builder import normal


class SequenceGraph:
    """Every tensor is [batch, length, channels]. Tensors with one `length` key have the same length."""

    def __init__(self, chance):
        self.chance, self.lines, self.constants = chance, [], {}
        self.channels = chance.choice([3, 16, 40, 192])
        self.tensors = {"x": ("x", self.channels), "past": ("past", self.channels)}
        steps = [self.project, self.attend, self.combine] * 2
        steps += [self.unary, self.normalize, self.average, self.join, self.crop, self.pad, self.convolve]
        steps += [self.pool, self.add_positions, self.scale_by_length, self.accumulate, self.swap_halves]
        for _ in range(chance.randint(3, 7)):
            x = list(self.tensors)[-1] if self.lines and chance.random() < 0.8 else "x"
            name, length, channels = chance.choice(steps)(x, *self.tensors[x])
            self.tensors[name] = length, channels
        self.outputs = " ".join(dict.fromkeys([name, chance.choice(list(self.tensors)[2:])]))
        self.text = "\n".join(self.lines)

    def inputs(self, batch, length, past):
        return {"x": normal(batch, length, self.channels), "past": normal(batch, past, self.channels, seed=1)}

    def node(self, op, *inputs):
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        self.lines.append(f"t{len(self.lines)} = {op}({', '.join(names)})")
        return f"t{len(self.lines) - 1}"

    def constant(self, value):
        self.constants[name := f"k{len(self.constants)}"] = value
        return name

    def weights(self, *shape, terms):
        return normal(*shape, seed=len(self.lines)) / terms**0.5

    def size(self, x, axis):
        return self.node("Gather", self.node("Shape", x), axis)

    def other(self, channels):
        return self.chance.choice([name for name, each in self.tensors.items() if each[1] == channels])

    def project(self, x, length, channels):
        width = self.chance.choice([1, 5, 16, 100, 128, self.channels])
        y = self.node(
            "Add", self.node("MatMul", x, self.weights(channels, width, terms=channels)), normal(width)
        )
        return self.node(self.chance.choice(["Relu", "Identity", "Tanh"]), y), length, width

    def attend(self, x, length, channels):
        heads = 4 if channels % 4 == 0 and self.chance.random() < 0.7 else 1
        keys = self.other(channels)

        def split(tensor, order):
            sizes = self.node("Concat<axis=0>", self.size(tensor, [0]), self.size(tensor, [1]), [heads, -1])
            return self.node(f"Transpose<perm={order}>", self.node("Reshape", tensor, sizes))

        scores = self.node("MatMul", split(x, [0, 2, 1, 3]), split(keys, [0, 2, 3, 1]))
        scores = self.node("Div", scores, float(channels))
        if self.chance.random() < 0.3:
            scores = self.node("Trilu<upper=0>", scores)
        mixed = self.node("MatMul", self.node("Softmax", scores), split(keys, [0, 2, 1, 3]))
        merged = self.node("Reshape", self.node("Transpose<perm=[0,2,1,3]>", mixed), [0, 0, channels])
        return merged, length, channels

    def combine(self, x, *kind):
        other = self.chance.choice([name for name, each in self.tensors.items() if each == kind])
        return self.node(self.chance.choice(["Add", "Sub", "Max"]), x, other), *kind

    def unary(self, x, *kind):
        return self.node(self.chance.choice(["Sigmoid", "Erf", "Neg", "Softmax<axis=1>"]), x), *kind

    def normalize(self, x, length, channels):
        return self.node("LayerNormalization<epsilon=0.1>", x, normal(channels)), length, channels

    def average(self, x, *kind):
        reduction, axes = self.chance.choice(["Mean", "Max"]), self.chance.choice([[0], [1], [0, 1], [1, 2]])
        return self.node("Sub", x, self.node(f"Reduce{reduction}<axes={axes}>", x)), *kind

    def join(self, x, _, channels):
        y = self.node("Concat<axis=1>", self.other(channels), x)
        return y, y, channels

    def crop(self, x, _, channels):
        start, stop, step = self.chance.choice([(0, 9999, 2), (-1, 9999, 1), (-1, -9999, -1), (0, 20, 1)])
        y = self.node("Slice", x, [start], [stop], [1], [step])
        return y, y, channels

    def pad(self, x, _, channels):
        y = self.node(f'Pad<mode="{self.chance.choice(["constant", "edge"])}">', x, [0, 2, 0, 0, 1, 0])
        return y, y, channels

    def slide(self, op, x, *weights):
        attrs = f"kernel_shape=[3], pads=[1,1], strides=[{self.chance.choice([1, 2])}]"
        y = self.node(f"{op}<{attrs}>", self.node("Transpose<perm=[0,2,1]>", x), *weights)
        return self.node("Transpose<perm=[0,2,1]>", y)

    def convolve(self, x, _, channels):
        y = self.slide("Conv", x, self.weights(16, channels, 3, terms=3 * channels))
        return y, y, 16

    def pool(self, x, _, channels):
        y = self.slide(self.chance.choice(["MaxPool", "AveragePool"]), x)
        return y, y, channels

    def add_positions(self, x, length, channels):
        places = self.node("Mod", self.node("Range", 0, self.size(x, 1), 1), 50)
        return self.node("Add", x, self.node("Gather", normal(50, channels), places)), length, channels

    def scale_by_length(self, x, *kind):
        return self.node("Div", x, self.node("Sqrt", self.node("Cast<to=1>", self.size(x, 1)))), *kind

    def accumulate(self, x, *kind):
        return self.node("Mul", self.node("CumSum", x, 1), 0.01), *kind

    def swap_halves(self, x, length, channels):
        ends = [(channels // 2, channels), (0, channels // 2)]
        halves = [self.node("Slice", x, [start], [stop], [2]) for start, stop in ends]
        return self.node("Concat<axis=2>", *halves), length, channels
