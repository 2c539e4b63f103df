"""The frame of a launch whose unit is a block of several launches. See schedules/block_code.py.

It is a `BlockHeader`, the instructions, and the image: the words that those work on, which each thread copies
to its scratch. The image starts with the block, its part, the scratch's address and the launch's `data`.
"""

from typing import NamedTuple

from .records import word_count

FAILURE_WORDS = 8  # scratch starts with these, and the image follows
BLOCK, PART, SCRATCH, DATA = range(4)
CHECKS_PER_CALL = 1 << 16  # a failure's first word also counts the calls before it

# `target = a * b + c`, `a // b`, `min(a, b)` and `max(a, b)`; the least and the greatest of `b` words that
# lie `c` bytes apart from address `a`; to end the block if `a` is 0; to call kernel `target` on `c` units.
MULTIPLY_ADD, QUOTIENT, SMALLER, LARGER, LOWEST, HIGHEST, END_IF_ZERO, CALL = range(8)


class BlockHeader(NamedTuple):
    instructions: int
    image_words: int
    operands: int
    callee_scratch: int  # bytes into scratch
    turns: int  # so many blocks in a row add to the same results,
    parts: int  # and are dealt out to so many units, each with sums of its own


class Instruction(NamedTuple):
    """All but the operation are places in the image. A call has its frame at `a` and its data at `b`."""

    operation: int
    target: int
    a: int
    b: int
    c: int


BLOCK_HEADER, INSTRUCTION = word_count(BlockHeader), word_count(Instruction)
