"""Calls that differ only in attrs which feed arithmetic: one plan, with other numbers in its frames."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from .._ir.open_numbers import Recording
from .open_call import OpenCall

_MOST_PLANS = 32


class _OpenPlan(NamedTuple):
    call: OpenCall
    fixed: dict[str, str]  # spelt, which tells 0.0 from -0.0
    recording: Recording


class OpenAttrs:
    """For one pattern of the arguments, and one value of each attr that is not among `numbers`."""

    def __init__(self, first: Mapping[str, float]) -> None:
        self._first = first
        self._plans: list[_OpenPlan] = []
        self._fixed: frozenset[str] = frozenset()

    def call(
        self,
        numbers: Mapping[str, float],
        sizes: tuple[int, ...],
        plan: Callable[[Mapping[str, Any]], OpenCall],
    ) -> OpenCall | None:
        """None where the numbers need a plan of their own, or an error."""
        if numbers == self._first:  # most attrs never change
            return None
        for each in self._plans:
            with suppress(ArithmeticError, TypeError, ValueError):
                is_alike = all(repr(numbers[name]) == text for name, text in each.fixed.items())
                if is_alike and each.recording.holds(numbers) and each.call.serves(sizes):
                    return each.call.with_numbers(numbers)
        while free := numbers.keys() - self._fixed:
            recording, call = Recording(), None
            with suppress(Exception):  # the exact plan will raise it again, as the caller should see it
                call = plan({name: recording.number(name, numbers[name]) for name in free})
            if recording.fixed:
                self._fixed |= recording.fixed
                continue
            if call is not None:
                fixed = {name: repr(number) for name, number in numbers.items() if name not in free}
                self._plans = [_OpenPlan(call, fixed, recording), *self._plans[: _MOST_PLANS - 1]]
            return call
        return None
