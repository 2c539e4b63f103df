"""The kernel of a chain, which calls the kernels of its steps on one strip after another."""

from typing import Any

from ...._native.machine import address_of, call_address


def strips(variant: None) -> Any:
    """The frame holds the offset of the callees' scratch, and then where each strip's calls are listed.

    A list is its length, and for each call: the callee's number in `data`, its units, the place of its frame,
    its number of operands, and for each of those a number in `data` (-1 for the scratch) and an offset.
    """

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        base = address_of(scratch)
        for unit in range(lo, hi):
            at = frame[1 + unit] + 1
            for _ in range(frame[at - 1]):
                operands = frame[at + 3]
                for number in range(operands):
                    source = frame[at + 4 + 2 * number]
                    scratch[number] = (base if source < 0 else data[source]) + frame[at + 5 + 2 * number]
                own_frame = address_of(frame) + 8 * frame[at + 2]
                status = call_address(data[frame[at]], own_frame, base, 0, frame[at + 1], base + frame[0])
                if status != 1:
                    return status
                at += 4 + 2 * operands
        return 1

    return kernel
