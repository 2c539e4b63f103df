"""Random chains of convolutions and pools, which take an image of any size from 9 by 9."""

from tests.support.onnx_builder import normal


class ImageGraph:
    def __init__(self, random):
        self._random, self._lines, self.constants = random, [], {}
        self.channels = self._channels = random.choice([1, 3, 16, 24])
        self._last, self._halvings = "x", 0
        for _ in range(4):
            random.choice(
                [self._conv, self._conv, self._depthwise, self._pool, self._residual, self._spread]
            )()
        self.text = "\n".join([*self._lines, f"y = Relu({self._last})"])

    def _add(self, op, *others, **attrs):
        settings = ", ".join(f"{name}={value}" for name, value in attrs.items())
        name, inputs = f"t{len(self._lines)}", ", ".join([self._last, *others])
        self._lines.append(f"{name} = {op}{f'<{settings}>' if attrs else ''}({inputs})")
        self._last = name

    def _weights(self, *shape):
        name = f"w{len(self.constants)}"
        self.constants[name] = normal(*shape, seed=len(self.constants)) / (shape[1] * shape[2] ** 2) ** 0.5
        return name

    def _window(self, size):
        """At most two strides of 2, and only the first layer goes without padding."""
        stride = self._random.choice([1, 2]) if self._halvings < 2 else 1
        self._halvings += stride - 1
        pad = 0 if not self._lines and size <= 3 and self._random.random() < 0.5 else size // 2
        if self._random.random() < 0.3:
            return {"strides": [stride] * 2, "auto_pad": '"SAME_UPPER"'}
        return {"strides": [stride] * 2, "pads": [pad] * 4}

    def _conv(self):
        size, outputs = self._random.choice([1, 3, 3, 5]), self._random.choice([5, 32, 48, 64])
        self._add("Conv", self._weights(outputs, self._channels, size, size), **self._window(size))
        self._channels = outputs

    def _depthwise(self):
        size = self._random.choice([3, 5])
        weights = self._weights(self._channels, 1, size, size)
        self._add("Conv", weights, group=self._channels, **self._window(size))

    def _pool(self):
        size = self._random.choice([2, 3])
        self._add(
            self._random.choice(["MaxPool", "AveragePool"]), kernel_shape=[size] * 2, **self._window(size)
        )

    def _residual(self):
        skipped = self._last
        self._add("Conv", self._weights(self._channels, self._channels, 3, 3), pads=[1] * 4)
        self._add("Add", skipped)

    def _spread(self):
        stride = 2 if self._halvings else 1
        self._halvings -= stride - 1
        self._add(
            "ConvTranspose", self._weights(self._channels, 16, 4, 4), strides=[stride] * 2, pads=[1] * 4
        )
        self._channels = 16
