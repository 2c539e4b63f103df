"""What a spec's equations mean, worked out by Python one element at a time. It shares no code with `check`.

An intermediate's indices must be named after their axes, as `l` and `l2` are for `L`.
"""

import ast
import functools
import itertools
import math
import re

import numpy as np

from opwright_runtime._ir.random import uniform


class Axis(int):
    def __iter__(self):
        return iter(range(self))


class Outside(IndexError):
    pass


class FromEnd(int):
    pass


class Tensor:
    def __init__(self, shape, element):
        self.shape, self.element = shape, functools.cache(element)

    def __getitem__(self, at):
        at = at if isinstance(at, tuple) else (at,)
        at = tuple(i + n if isinstance(i, FromEnd) else i for i, n in zip(at, self.shape, strict=True))
        if not all(0 <= i < n for i, n in zip(at, self.shape)):
            raise Outside(self)
        return self.element(at)


class _Lazy(ast.NodeTransformer):
    def visit_Call(self, node):
        self.generic_visit(node)
        if ast.unparse(node.func) != "padded":
            return node
        read, otherwise = map(ast.unparse, node.args)
        return (
            ast.parse(f"padded({read.partition('[')[0]}, lambda: {read}, lambda: {otherwise})").body[0].value
        )

    def visit_Subscript(self, node):
        self.generic_visit(node)
        parts = map(ast.unparse, node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice])
        parts = [f"FromEnd({part})" if re.fullmatch(r"-\d+", part) else part for part in parts]
        return ast.parse(f"{ast.unparse(node.value)}[{', '.join(parts)}]").body[0].value


def _padded(tensor, read, otherwise):
    try:
        return read()
    except Outside as error:
        if error.args[0] is not tensor:
            raise
    return otherwise()


def _border(position, length, mode):
    reach = abs(position) + 1
    return int(np.pad(np.arange(length), reach, mode)[position + reach])


def _extreme(pick, nothing):
    return lambda first, *rest: pick([nothing, *first, *rest] if hasattr(first, "send") else [first, *rest])


def _mean(terms):
    terms = list(terms)
    return sum(terms) / len(terms) if terms else math.nan


FUNCTIONS = {
    **{name: getattr(math, name) for name in "exp log sqrt tanh sin cos atan atan2 asin acos inf".split()},
    "sigmoid": lambda a: (1 + math.tanh(a / 2)) / 2,
    "max": _extreme(max, -math.inf),
    "min": _extreme(min, math.inf),
    "prod": lambda terms, start=1: math.prod(terms) * start,
    "mean": _mean,
    "argmax": lambda terms: int(np.argmax([*terms] or [0])),
    "last": lambda terms, start=0: [start, *terms][-1],
    "uniform": lambda seed, position: float(uniform(seed, position)),
    "stop_gradient": lambda a: a,
    "padded": _padded,
    "border": _border,
    "FromEnd": FromEnd,
}


def evaluate(compute, inputs, outputs, values):
    """`inputs` are arrays with an axis for each subscript, `outputs` shapes, and `values` axes and attrs."""
    names = FUNCTIONS | {name: Axis(value) if name[0].isupper() else value for name, value in values.items()}
    names |= {name: Tensor(array.shape, array.item) for name, array in inputs.items()}
    pieces = {}
    for equation in ast.parse(compute).body:
        name, _, rest = ast.unparse(equation.targets[0]).rstrip("]").partition("[")
        code = compile(ast.unparse(_Lazy().visit(equation.value)), name, "eval")
        pieces.setdefault(name, []).append((rest.split(", "), code))

    def element(name, at):
        for parts, code in pieces[name]:
            if all(not part.isdigit() or int(part) == i for part, i in zip(parts, at)):
                return eval(code, names | dict(zip(parts, at)))

    for name, own in pieces.items():
        shape = outputs.get(name) or [
            len(own) if part.isdigit() else values[part[0].upper()] for part in own[0][0]
        ]
        names[name] = Tensor(shape, functools.partial(element, name))
    return [
        np.reshape([names[name][at] for at in itertools.product(*map(range, shape))], shape)
        for name, shape in outputs.items()
    ]
