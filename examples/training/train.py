"""Train a two-layer language model twice: on the ops in specs/, and in plain PyTorch.

No spec says anything of gradients. The text is this folder's, byte by byte. Run these in this folder:

    opwright generate --specs specs --out . --package llama
    python train.py
"""

import itertools
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType

import llama
import llama.torch
import plain
import torch
from torch import Tensor
from torch.nn import Module, Parameter, ParameterList

LAYERS, WIDTH, HEADS, HIDDEN, VOCABULARY = 2, 256, 4, 688, 256
BATCH, LENGTH, STEPS, RATE = 2, 256, 40, 1e-3
HEAD = WIDTH // HEADS


def matrices(*shapes: tuple[int, int]) -> ParameterList:
    return ParameterList(0.02 * torch.randn(shape) for shape in shapes)


class Layer(Module):
    def __init__(self, ops: ModuleType) -> None:
        super().__init__()
        self.ops, self.gains = ops, ParameterList(torch.ones(WIDTH) for _ in range(2))
        self.attention = matrices(*[(WIDTH, WIDTH)] * 4)
        self.mlp = matrices((HIDDEN, WIDTH), (HIDDEN, WIDTH), (WIDTH, HIDDEN))

    def forward(self, x: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
        ops, (*projections, back) = self.ops, self.attention
        normal = ops.rms_norm(x, self.gains[0])
        q, k, v = ((normal @ each.T).unflatten(2, (HEADS, HEAD)) for each in projections)
        x = x + ops.attend(ops.rotate(q, cos, sin), ops.rotate(k, cos, sin), v).flatten(2) @ back.T
        return x + ops.gated_mlp(ops.rms_norm(x, self.gains[1]), *self.mlp)


class LanguageModel(Module):
    def __init__(self, ops: ModuleType) -> None:
        super().__init__()
        torch.manual_seed(0)
        self.ops, self.layers = ops, torch.nn.ModuleList(Layer(ops) for _ in range(LAYERS))
        self.vocabulary = Parameter(0.02 * torch.randn(VOCABULARY, WIDTH))
        self.gain = Parameter(torch.ones(WIDTH))
        angles = torch.arange(LENGTH)[:, None] * 1e4 ** (-torch.arange(0, HEAD, 2) / HEAD)
        self.angles = angles.cos(), angles.sin()

    def forward(self, tokens: Tensor) -> Tensor:
        x = torch.nn.functional.embedding(tokens[:, :-1], self.vocabulary)
        for layer in self.layers:
            x = layer(x, *self.angles)
        features = self.ops.rms_norm(x, self.gain).flatten(0, 1)
        return self.ops.token_loss(features, self.vocabulary, tokens[:, 1:].flatten()).mean()


def our_adam(model: Module) -> Callable[[], None]:
    states = {p: (p.detach(), torch.zeros_like(p), torch.zeros_like(p)) for p in model.parameters()}
    steps = itertools.count(1)

    def update() -> None:
        step = next(steps)
        for p, state in states.items():
            llama.adam(state[0], p.grad, *state[1:], rate=RATE, step=step, out=state)

    return update


def training(model: Module, update: Callable[[], object], text: Tensor) -> Iterator[tuple[float, float]]:
    """The loss and the seconds of each step."""
    for starts in torch.randint(len(text) - LENGTH, (STEPS, BATCH, 1), generator=torch.Generator()):
        start = time.perf_counter()
        model.zero_grad()
        loss = model(text[starts + torch.arange(LENGTH + 1)])
        loss.backward()
        update()
        yield loss.item(), time.perf_counter() - start


def main() -> None:
    text = torch.tensor([*b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py"))))])
    model, twin = LanguageModel(llama.torch), LanguageModel(plain)
    ours = [*training(model, our_adam(model), text)]
    theirs = [*training(twin, torch.optim.Adam(twin.parameters(), RATE).step, text)]
    for step in (0, *range(9, STEPS, 10)):
        print(f"step {step + 1}: loss {ours[step][0]:.4f}, and in plain PyTorch {theirs[step][0]:.4f}")
    times = [1e3 * statistics.median(seconds for _, seconds in each) for each in (ours, theirs)]
    print(f"a step takes {times[0]:.1f} ms, and in plain PyTorch {times[1]:.1f} ms")


if __name__ == "__main__":
    main()
