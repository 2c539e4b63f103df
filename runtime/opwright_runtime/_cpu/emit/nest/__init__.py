"""What the kernels of the nest schedule are written in.

One body serves as a map, as rows and as columns: the variant says along which axis the lanes lie.
"""

from ...frames.nest import Variant
from .operands import (
    add_to,
    checked,
    fetch,
    fetch_looked_up,
    keep,
    kept,
    lower_to,
    multiply_into,
    operands,
    raise_to,
    read,
    write,
)
from .recurrences import accumulate, carried, carry, recall, start_carrying
from .reductions import feed, inner_steps, narrow, outcome, reducer, save_partial_results
from .state import open_nest, outer_steps, scalar, status
