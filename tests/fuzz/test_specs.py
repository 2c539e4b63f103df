"""Mutated specs end in a package or in problems, and never in a traceback."""

import os
import random
import re

import pytest

from opwright_gen._check.library import read_library
from opwright_gen._check.review import review
from opwright_gen._diff.comparison import compare
from opwright_gen._manual.pages import manual_files
from opwright_gen._render.package import package_files
from opwright_gen._yaml.problems import Problems
from tests.support.libraries import ROOT

ROUNDS = int(os.environ.get("OPWRIGHT_FUZZ_ROUNDS", 300))
SAMPLES = [path.read_text() for path in sorted(ROOT.glob("specs/*/*.yaml"))]
SAMPLES += [path.read_text() for path in sorted(ROOT.glob("benchmarks/custom_specs/*.yaml"))] * 3
FUNCTIONS = {
    path.name: path.read_bytes()
    for path in (*ROOT.glob("specs/*/*.py"), *ROOT.glob("benchmarks/*_specs/*.py"))
}
TOKEN = re.compile(r"\w+|\s+|.")
ODD = [
    *"[]{}(),:*&!|>#'\"\\\t\0-=.?",
    "null",
    "1e999",
    "-1",
    "9" * 40,
    "é",
    "\n",
    "lambda",
    "None",
    "True",
    "0.5",
    "**",
]
CODE = re.compile(r"^(?:compute|plan|same_as):.*(?:\n  .*)*", re.MULTILINE)


def mutated(text, rng):
    tokens = TOKEN.findall(text)
    for _ in range(rng.choice([1, 1, 2, 4])):
        at = rng.randrange(len(tokens))
        alike = [token for token in tokens if token.isidentifier() == tokens[at].isidentifier()]
        match rng.randrange(8):
            case 0:
                tokens[at : at + rng.randrange(1, 8)] = [""]
            case 1:
                tokens[at] = rng.choice(ODD)
            case 2:
                other = TOKEN.findall(rng.choice(SAMPLES))
                start = rng.randrange(len(other))
                tokens[at:at] = other[start : start + rng.randrange(1, 12)]
            case _:
                tokens[at] = rng.choice(alike)
    return "".join(tokens)


def mutated_code(text, rng):
    found = rng.choice(list(CODE.finditer(text)) or [re.search("op", text)])
    key, colon, code = found[0].partition(":")
    return text[: found.start()] + key + colon + (mutated(code, rng) if code else "") + text[found.end() :]


def read(text):
    problems = Problems()
    needed = {name: code for name, code in FUNCTIONS.items() if defines_one_of(code, text)}
    return read_library({"activation/op.yaml": text.encode(), **needed}, "specs", problems), problems


def defines_one_of(code, text):
    return any(name in text for name in re.findall(r"^def (\w+)", code.decode(), re.MULTILINE))


@pytest.mark.parametrize("mutate", [mutated, mutated_code])
def test_a_mutated_spec_generates_or_is_refused(mutate):
    rng, accepted = random.Random(mutate.__name__), 0
    for _ in range(ROUNDS):
        sample = rng.choice(SAMPLES)
        text = mutate(sample, rng)
        try:
            library, problems = read(text)
            assert all(re.match(r"specs/\S+:\d+:\d+: E\d+ ", str(problem)) for problem in problems)
            if not problems.errors:
                accepted += 1
                use(library, sample, problems)
        except Exception as error:
            error.add_note(text)
            raise
    assert 0 < accepted < ROUNDS


def use(library, sample, problems):
    review(library.specs[0], library, problems)
    manual_files(library, "fuzzed")
    for path, code in package_files(library, "fuzzed").items():
        if path.endswith(".py") and (library.specs[0].signature.function in code or "_adapters" in path):
            compile(code, path, "exec")
    original, faults = read(sample)
    if not faults.errors:
        compare(original, library)
