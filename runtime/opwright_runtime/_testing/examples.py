"""Whether results are what a spec's example says."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from .._dtypes import Array, kind_of
from .._ir.signature import Signature
from .judging import RELATIVE, Miss, differs
from .values import real_values, stored


def example_misses(
    signature: Signature, stated: Mapping[str, Any], results: list[Any], expected: list[Array]
) -> Iterator[Miss]:
    """Both the op and its reference must give what the example says."""
    written = [stated.get(tensor.name) for tensor in signature.outputs]
    if signature.outputs[0].is_list:
        written = written[0] or []
        if len(written) != len(results):
            yield Miss(f"is one of {len(results)} results, but the example has {len(written)}", 0)
    for output, (value, result, reference) in enumerate(zip(written, results, expected)):
        if value is None:
            continue
        wanted = np.array(value, np.float64 if kind_of(real_values(result).dtype) == "f" else None)
        if wanted.shape != result.shape and (wanted.size or result.size):
            yield Miss(f"has shape {result.shape}, but the example's has {wanted.shape}", output)
            continue
        wanted = wanted.reshape(result.shape)
        sources = {"is": result}
        # Other results equal their reference, or are within a step that the example cannot show.
        if kind_of(stored(result).dtype) == "f" and reference.shape == wanted.shape:
            sources["is by the reference"] = reference
        for verb, given in sources.items():
            with np.errstate(all="ignore"):
                wrong = differs(given, wanted, _error_bound(wanted, stored(result).itemsize))
            if wrong.any():
                at = tuple(map(int, np.unravel_index(wrong.argmax(), wrong.shape)))
                yield Miss(
                    f"{verb} {real_values(given)[at]!s}, but the example says {wanted[at]!s}", output, at
                )


def _error_bound(wanted: Array, itemsize: int) -> Any:
    """A number with three or more decimals may have been rounded to them."""
    decimals = [len(re.sub(r".*\.|e.*", "", repr(float(number)))) for number in wanted.flat]
    last_digit = np.reshape([10.0**-count if count >= 3 else 0 for count in decimals], wanted.shape)
    return last_digit + 1e-6 + np.abs(wanted * 1.0) * (1e-3 if itemsize < 4 else RELATIVE[4])
