"""Activations and their gradients, at their corners."""

from ..case import f32, reals, run

_X = f32([[-30, -6, -3, -1, -0.01, 0], [0.01, 0.5, 1, 3, 6, 30]])
_UNIT = f32([[-1, -0.6, -0.01, 0, 0.01, 0.5], [0.7, 0.9, 0.99, 1, 0.2, -0.3]])

CASES = [
    *(run(name, _X) for name in "ReLU ReLU6 Elu SeLU Sigmoid HSigmoid HSwish".split()),
    *(run(name, _X) for name in "Softsign Softplus Tanh Mish GeLU FastGeLU".split()),
    *(run(name, reals(2, 6), _X) for name in "ReluGrad HSwishGrad SoftplusGrad FastGeLUGrad".split()),
    # At exactly 6 the CPU passes the gradient. We give 0, as the backend does.
    run("ReLU6Grad", reals(5), f32([-1, 0, 0.01, 5.99, 6.01])),
    run("EluGrad", reals(2, 6), _UNIT),
    run("GeLUGrad", reals(2, 6), _X, _X),
    *(run(name, _UNIT, reals(2, 6)) for name in ("SigmoidGrad", "TanhGrad")),
    run("PReLU", _X, reals(6)),
    run("PReLUGrad", reals(2, 6), _X, reals(6)),
]
