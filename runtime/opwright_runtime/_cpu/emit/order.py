"""Values of any dtype as signed integers that sort as the values do."""

import numpy as np

from ..._dtypes import is_float
from .bridge import emitted
from .lanes import Lanes, select


@emitted
def sort_key(raw: Lanes, dtype: str) -> Lanes:
    """From stored bits, and as wide as they are. Both zeros have one key; all NaNs have one, the highest."""
    bits = raw.bitcast(f"int{raw.bits}")
    sign = 1 << (raw.bits - 1)
    if dtype == "bool":
        return bits.intrinsic("umin", 1)
    if not is_float(dtype):
        return bits if raw.is_signed else bits ^ sign
    infinity = int(np.array(np.inf, dtype).view(bits.dtype))
    size = bits & (sign - 1)
    return select(size > infinity, infinity + 1, select(bits < 0, -size, size))
