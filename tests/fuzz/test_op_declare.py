"""Mutated op_declare C++ gives drafts that are valid YAML, or problems with a place."""

import os
import random
import re

import yaml

from opwright_gen._import.declarations import read_declarations
from opwright_gen._import.drafts import draft
from opwright_gen._yaml.nodes import decode
from opwright_gen._yaml.problems import Problems
from tests.support.op_declare import OURS

ROUNDS = int(os.environ.get("OPWRIGHT_FUZZ_ROUNDS", "500"))
ODD = [
    "/*",
    "*/",
    "//",
    '"',
    "#",
    "\\\n",
    "|",
    "\0",
    "é",
    "²",
    "9" * 5000,
    "-1",
    "{" * 99,
    "null",
    "class",
    "_",
    '""',
]


def mutated(rng, text):
    tokens = re.findall(r"\w+|\s+|.", text)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(tokens))
        words = [token for token in tokens if token.isidentifier() == tokens[at].isidentifier()]
        tokens[at] = rng.choice(["", rng.choice(ODD), rng.choice(words), tokens[at] + rng.choice(tokens)])
    data = "".join(tokens).encode()
    return data[: rng.randrange(len(data))] if rng.random() < 0.1 else data


def test_mutations():
    samples = [block for file in OURS for block in file.read_text().split("\n\n") if "REG_ADPT_DESC" in block]
    drafted = 0
    for seed in range(ROUNDS):
        rng, problems = random.Random(seed), Problems()
        source = decode("ops.cc", mutated(rng, rng.choice(samples)), problems)
        ops = read_declarations([source] if source else [], problems)
        for problem in problems:
            assert re.match(r"ops.cc:\d+:\d+: E\d+ ", str(problem)), seed
        assert [yaml.safe_load(draft(op))["op"] for op in ops] == [op.name for op in ops], seed
        assert ops or problems.errors, seed
        drafted += bool(ops)
    assert ROUNDS < 100 or 0 < drafted < ROUNDS
