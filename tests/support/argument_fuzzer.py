"""Calls ops with spoilt arguments, and prints each outcome that is neither a result nor a clear error."""

import faulthandler
import random
import resource
import time
import traceback
import warnings

import numpy as np

import opwright as ow
from opwright_runtime._errors import ExecutionError
from opwright_runtime._testing.calls import ANY_QUANT
from opwright_runtime._testing.cases import Cases
from opwright_runtime._testing.findings import arguments
from opwright_runtime._testing.forms import usual_dtype
from opwright_runtime._testing.values import leaves, stored, with_stored

# Either small, or so large that a result of that size is refused.
INTEGERS = [0, 1, -1, 2, -2, 3, 5, -7, 65, 2**31 - 1, -(2**31), 2**32 + 1, 2**62, 2**63 - 1, -(2**63)]
FLOATS = [0.0, -0.0, 0.5, -1.0, 1e-45, 1e38, 1e300, float("inf"), float("-inf"), float("nan")]
JUNK = [None, "", "x", b"x", [], [[]], [None], [[1], [1, 2]], {}, 1j, True, 10**30, object(), np.array(["a"])]
JUNK += [np.ma.masked, [np.ones(2, np.int8)], range(3), np.float16(2), np.array(None), [0] * 40, [[1, 2]]]
SPARE_BYTES = 1 << 30
SECONDS_TO_REFUSE, SECONDS_TO_HANG = 1, 120


def fuzz(family, rounds):
    warnings.simplefilter("error")
    ow.relu(np.zeros(1, np.float32))
    import opwright_runtime._compiler.build  # noqa: F401  (the compiler's memory is not the ops')

    with open("/proc/self/statm") as stream:
        used = int(stream.read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + SPARE_BYTES, resource.getrlimit(resource.RLIMIT_AS)[1]))
    outcomes = {"results": 0, "refusals": 0}
    for op in ow.registry.values():
        if family in (op.signature.family, op.name):
            fuzz_op(op, rounds, outcomes)
    faulthandler.cancel_dump_traceback_later()
    assert all(outcomes.values()), outcomes


def fuzz_op(op, rounds, outcomes):
    rng, cases, dtypes = random.Random(op.name), Cases(op, 1), op.dtypes["cpu"]
    chosen = [usual_dtype(dtypes)] * 3 + rng.sample(dtypes, min(len(dtypes), 1 + rounds // 100))
    samples = {dtype: [case.call for case in cases.of(dtype) if is_small(case.call)] for dtype in chosen}
    for _ in range(rounds):
        call = rng.choice(samples[rng.choice(chosen)])
        if any(isinstance(tensor, ow.QTensor) for tensor in leaves(call.inputs)):
            call = call._replace(out_quant=ANY_QUANT)
        inputs, keywords = list(call.inputs), {**call.attrs, "out_quant": call.out_quant}
        for _ in range(rng.choice([1, 1, 2])):
            spoil(op, inputs, keywords, rng)
        faulthandler.dump_traceback_later(SECONDS_TO_HANG, exit=True)
        started = time.process_time()
        try:
            op(*inputs, **keywords)
            outcomes["results"] += 1
        except Exception as error:
            outcomes["refusals"] += 1
            is_slow = isinstance(error, MemoryError) and time.process_time() - started > SECONDS_TO_REFUSE
            if is_slow or not is_clear(op, error):
                fault = "is slow to refuse" if is_slow else "gives no clear error for"
                print(op.name, fault, described(op, call, inputs, keywords))
                print(*traceback.format_exception(error.__cause__ or error)[-3:], flush=True)


def is_clear(op, error):
    """A check raised it. One that only passes on Python's complaint about plan code names no argument."""
    is_checked = error.__cause__ is None or isinstance(error.__cause__, MemoryError)
    is_refusal = isinstance(error, ow.Error) and not isinstance(error, ExecutionError)
    return is_checked and is_refusal and str(error).startswith(op.name)


def is_small(call):
    return sum(tensor.size for tensor in leaves(call.inputs)) < 3000


def described(op, call, inputs, keywords):
    try:
        return [*arguments(op.signature, call._replace(inputs=inputs, attrs=keywords), None, ())]
    except (AttributeError, TypeError):
        return repr((inputs, keywords))[:600]


def spoil(op, inputs, keywords, rng):
    roll = rng.random()
    if roll < 0.45 and op.signature.attrs:
        attr = rng.choice(op.signature.attrs)
        keywords[attr.name] = odd_value(keywords.get(attr.name, attr.default), attr, rng)
    elif roll < 0.9 and inputs:
        at = rng.randrange(len(inputs))
        if isinstance(inputs[at], list) and inputs[at]:
            inputs[at] = [odd_tensor(member, rng) if rng.random() < 0.5 else member for member in inputs[at]]
        else:
            inputs[at] = odd_tensor(inputs[at], rng)
    elif roll < 0.95:
        keywords["out"] = odd_tensor(next(leaves(inputs), None), rng)
    else:
        keywords["out_quant"] = rng.choice([(rng.choice(FLOATS), rng.choice(INTEGERS)), rng.choice(JUNK)])


def odd_value(value, attr, rng):
    if rng.random() < 0.15:
        return rng.choice(JUNK + FLOATS)
    if attr.choices or attr.type in ("bool", "dtype"):
        return rng.choice(attr.choices or [True, False, "int8", "float64", "qint8", "complex64"])
    numbers = FLOATS if attr.type.startswith("float") else INTEGERS
    if "list" not in attr.type:
        return rng.choice(numbers)
    if not isinstance(value, list | tuple) or not np.array(value, object).size or rng.random() < 0.3:
        return [rng.choice(numbers[: rng.choice([4, 99])]) for _ in range(rng.choice([0, 1, 2, 3, 4, 6, 70]))]
    values = np.array(value, object)
    values.flat[rng.randrange(values.size)] = rng.choice(numbers)
    return values.tolist()


def odd_tensor(tensor, rng):
    roll = rng.random()
    if (
        roll < 0.1
        or not isinstance(tensor, np.ndarray | ow.QTensor)
        or stored(tensor).dtype.kind not in "biuf"
    ):
        return rng.choice([*JUNK, *FLOATS[:3], *INTEGERS[:4], np.ones(3, np.float32)])
    data = stored(tensor).copy()
    if roll < 0.15:
        return np.ones(data.shape, rng.choice(["int32", "float16", "bool", "uint64", "complex64", ">f4"]))
    if roll < 0.2:
        return data.tolist()
    if isinstance(tensor, ow.QTensor) and tensor.axis is not None:
        return tensor
    if roll < (0.75 if data.dtype.kind == "i" and data.itemsize > 2 else 0.35) and data.size:
        odd = np.array(rng.choice(FLOATS if data.dtype.kind == "f" else INTEGERS))
        with np.errstate(all="ignore"):
            data.flat[rng.randrange(data.size) if rng.random() < 0.8 else slice(None)] = odd.astype(
                data.dtype
            )
        return with_stored(tensor, data)
    shape = list(data.shape)
    at = rng.randint(0, len(shape))
    shape[at : at + rng.choice([0, 1, 1, 1, 9])] = rng.choice([[], [0], [1], [2], [7], [1] * 9])
    return with_stored(tensor, np.resize(data if data.size else np.ones(1, data.dtype), shape))
