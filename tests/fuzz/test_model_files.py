"""Whatever is done to a model's file, the outcome is a result or an ow.Error."""

import _thread
import os
import random
import re
import threading
import warnings
from contextlib import contextmanager, nullcontext

import numpy as np
import pytest

import opwright as ow
from tests.support.model_samples import FORMATS, RARER

ROUNDS = int(os.environ.get("OPWRIGHT_FUZZ_ROUNDS", "300"))
MOST_ELEMENTS, MOST_SECONDS = 1 << 16, 5
EDGES = [0, 1, 2, 3, 4, 7, 8, 0x7F, 0x80, 0xFF]
WORDS = [
    b"0",
    b"-1",
    b"1e99",
    b"99999999999999999999",
    b"4000000000",
    b"true",
    b'"x"',
    b"{",
    b"}",
    b"[]",
    b"AVE",
]


def mutated(data, chance, is_text):
    data = bytearray(data)
    for _ in range(chance.choice([1, 1, 1, 2, 4])):
        at, length = chance.randrange(len(data)), chance.choice([1, 2, 4, 16])
        match chance.randrange(10):
            case 0:
                del data[at : at + length]
            case 1:
                data[at:at] = data[chance.randrange(len(data)) :][:length]
            case 2:
                data[at : at + length] = chance.randbytes(length)
            case 3:
                data[at] ^= 1 << chance.randrange(8)
            case _ if is_text:
                words = list(re.finditer(rb'"[^"]*"|\w+', bytes(data)))
                start, stop = chance.choice(words).span()
                data[start:stop] = chance.choice([chance.choice(WORDS), chance.choice(words)[0]])
            case _:
                data[at] = chance.choice(EDGES)
    return bytes(data)


@contextmanager
def ctrl_c_if_endless():
    """A mutation can make a loop endless."""
    timer = threading.Timer(MOST_SECONDS, _thread.interrupt_main)
    timer.start()
    try:
        yield
    except KeyboardInterrupt:
        if not timer.finished.wait(1):
            raise
    finally:
        timer.cancel()


def load_and_run(files, has_loops):
    model = ow.load(*files)
    run_on_ones(model, has_loops)
    for signature in model.signatures:
        run_on_ones(ow.load(*files, signature=signature), has_loops)


def run_on_ones(model, has_loops):
    assert all(isinstance(each, ow.TensorType) for each in model.outputs.values())
    shapes = {
        name: [n if isinstance(n, int) else 1 for n in each.shape] for name, each in model.inputs.items()
    }
    if all(np.prod([n or 1 for n in shape], dtype=float) <= MOST_ELEMENTS for shape in shapes.values()):
        feed = {name: np.ones(shapes[name], each.dtype.lstrip("q")) for name, each in model.inputs.items()}
        with ctrl_c_if_endless() if has_loops else nullcontext():
            model.run(feed)


@pytest.mark.parametrize("kind", FORMATS | RARER)
def test_a_mutated_file_gives_a_result_or_a_clear_error(kind, tmp_path):
    sample, number = (FORMATS | RARER)[kind]
    files = sample(tmp_path)
    original, refusals = files[number].read_bytes(), 0
    for seed in range(ROUNDS):
        files[number].write_bytes(mutated(original, random.Random(seed), files[number].suffix == ".prototxt"))
        try:
            with warnings.catch_warnings(action="ignore", category=UserWarning):
                load_and_run(files, "control" in kind)
        except ow.Error as error:
            assert "could not be compiled" not in str(error), f"seed {seed}"
            refusals += 1
        except Exception as error:
            raise AssertionError(f"seed {seed} left {files[number]}") from error
    assert 0 < refusals < ROUNDS
