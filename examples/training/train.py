"""Fit a wave with a small network whose activation is a custom op. Its spec says nothing of gradients.

Run these in this folder:

    opwright generate --specs specs --out . --package waves
    python train.py
"""

import torch
import waves.torch

WIDTH, STEPS = 32, 400


class Network(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first, self.last = torch.nn.Linear(1, WIDTH), torch.nn.Linear(WIDTH, 1)
        self.frequency = torch.nn.Parameter(torch.full((WIDTH,), 2.0))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.last(waves.torch.snake(self.first(x), self.frequency))


def main() -> None:
    torch.manual_seed(0)
    x = torch.linspace(-4, 4, 256)[:, None]
    target = torch.sin(3 * x) + 0.2 * x
    network = Network()
    optimizer = torch.optim.Adam(network.parameters(), lr=0.02)
    for step in range(STEPS + 1):
        loss = torch.nn.functional.mse_loss(network(x), target)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        if step % 100 == 0:
            print(f"step {step}: loss {loss.item():.5f}")


if __name__ == "__main__":
    main()
