"""Finds forms that an op accepts, by changing its examples a step at a time and asking its plan."""

import itertools
import math
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from .._calls.op import Op
from .._errors import Error
from .._ir.signature import REQUIRED, Attr
from .attr_values import other_values
from .calls import ANY_QUANT, SampleCall
from .domains import confine
from .forms import Form, example_form, pattern_forms, usual_dtype
from .resizing import InputAxis, resize, slots
from .values import filled

# Around one, two and four vectors of 4 to 64 lanes.
LENGTHS = (1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 129, 257)
_SIZES = (2, 3, 4, 5, 6, 8, 9, 12, 16, 17, 24, 35)
_ROOMY, _MOST, _LARGE = 400, 6_000, 40_000  # elements; a reference may be loops in Python
_WALKS, _STEPS = 8, 3
_VALUES_OF_A_NUMBER = 3


def generator(*names: object) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(repr(names).encode()))


class Explorer:
    """`bases` are the examples' forms and guesses from the patterns, grown to a few hundred elements."""

    def __init__(self, op: Op, seed: int) -> None:
        self._op, self._signature = op, op.signature
        self._rng = generator(self._signature.name, seed)
        self.refusal: Error | None = None  # the op's first
        self._dtype = usual_dtype(next(iter(self._signature.dtypes.values())))
        examples = [example_form(self._signature, example) for example in self._signature.examples]
        seeds = [form for form in examples if self._accepts(form)]
        guesses = filter(self._accepts, pattern_forms(self._signature, self._rng))
        guessed = list(itertools.islice(guesses, 1 if self._signature.is_elementwise else 2))
        trusted = self._signature.is_elementwise or not self._signature.has_plan
        self.bases = [
            self.grow(form, _ROOMY) for form in (guessed + seeds if trusted else seeds + guessed[:1])
        ]

    def shapes(self) -> Iterator[tuple[str, Form]]:
        for base in self.bases[:1]:
            own = [slot for slot in self._slots(base) if slot[:2] == self._slots(base)[0][:2]]
            for slot, length in itertools.product(own[-1:], LENGTHS):
                yield from self._first_accepted(
                    f"length {length}", self._resize(base, slot, length), 4 * _MOST
                )
            for slot in self._slots(base):
                yield from self._first_accepted("empty", self._resize(base, slot, 0))
            for slot in own[:-1]:
                yield from self._first_accepted("an axis of length 1", self._resize(base, slot, 1))
            yield from self._first_accepted("0-d", [self._reshape(base, lambda shape: ())])
            yield from self._first_accepted("one axis fewer", [self._reshape(base, lambda shape: shape[1:])])
            yield from self._first_accepted("one axis more", [self._reshape(base, lambda shape: (2, *shape))])
            # An algorithm's reference may take quadratic time.
            yield "large", self.grow(base, _MOST // 2 if self._signature.kind == "algorithm" else _LARGE)

    def settings(self) -> Iterator[tuple[str, Form]]:
        """Each attr, type variable, optional input and list changed by itself, then several at once."""
        for attr in self._signature.attrs:
            tried = 0
            for number in range(len(self._values(attr, self.bases[0])) if self.bases else 0):
                forms = (self._with_attr(base, attr, number) for base in self.bases)
                for found in self._first_accepted(f"another {attr.name}", filter(None, forms)):
                    tried += 1
                    yield found
                if tried == _VALUES_OF_A_NUMBER and not attr.choices:
                    break
        for base in self.bases[:1]:
            for label, form in self._other_inputs(base):
                yield from self._first_accepted(label, [form])
        if not self._signature.is_elementwise or len(self._signature.inputs + self._signature.attrs) > 1:
            for form in itertools.islice(itertools.cycle(self.bases), max(_WALKS, len(self.bases))):
                for _ in range(_STEPS):
                    form = self._step(self._step(form))
                    yield "varied", form

    def _step(self, form: Form) -> Form:
        return next(filter(self._accepts, itertools.islice(self._neighbours(form), 16)), form)

    def _neighbours(self, form: Form) -> Iterator[Form]:
        rng, attrs, every = self._rng, self._signature.attrs, self._slots(form)
        for move in rng.integers(0, 8, 16):
            if move < 3 and attrs:
                changed = self._with_attr(form, attrs[rng.integers(len(attrs))], int(rng.integers(99)))
                yield from [changed] if changed else []
            elif move == 3 and form.steering:
                yield self._with_other_steering(form)
            elif move == 4 and (others := list(self._other_inputs(form))):
                yield others[rng.integers(len(others))][1]
            elif every:
                yield from self._resize(form, every[rng.integers(len(every))], int(rng.choice(_SIZES)))

    def _other_inputs(self, form: Form) -> Iterator[tuple[str, Form]]:
        for tensor in self._signature.inputs:
            name, members = tensor.name, form.shapes.get(tensor.name)
            if not members:
                continue
            options = {}
            if tensor.is_list:
                options = {f"a longer {name}": (*members, members[0]), f"a shorter {name}": members[:1]}
            if len(form.shapes) > 1 or len(members) > 1:
                *rest, last = members
                narrow = {"its last axis": (*last[:-1], 1), "its first axes": last[-1:], "every axis": ()}
                options |= {f"{name} broadcast on {axes}": (*rest, shape) for axes, shape in narrow.items()}
            for label, shapes in options.items():
                if shapes != members and name not in form.steering:
                    yield label, replace(form, shapes={**form.shapes, name: shapes})
            if tensor.optional:
                yield f"no {name}", replace(form, shapes={n: s for n, s in form.shapes.items() if n != name})
        for name, choices in self._signature.types.items():
            for dtype in choices:
                if dtype != form.types[name]:
                    yield f"{name} as {dtype}", replace(form, types={**form.types, name: dtype})

    def _with_other_steering(self, form: Form) -> Form:
        name = list(form.steering)[self._rng.integers(len(form.steering))]
        values = form.steering[name].copy()
        sizes = [slot.size for slot in self._slots(form)] or [4]
        if values.size and self._rng.random() < 0.6:
            values.flat[self._rng.integers(values.size)] += self._rng.choice([-2, -1, 1, 2, 5])
        else:
            values = self._rng.integers(0, max(1, self._rng.choice(sizes)), values.shape)
        return replace(form, steering={**form.steering, name: values})

    def grow(self, form: Form, elements: int) -> Form:
        """Longer along each axis that can be, until it has about this many elements."""
        stuck: set[tuple[str, int, int]] = set()
        for _ in range(24):
            free = [slot for slot in self._slots(form) if slot[:3] not in stuck]
            if form.size >= elements or not free:
                break
            # The last axis counts as shorter than it is, since vectors lie along it.
            slot = min(free, key=lambda s: s.size / (4 if s.axis == s.rank - 1 else 1))
            lengths = [slot.size * 2 + 1, slot.size * 3]
            forms = itertools.chain(*(self._resize(form, slot, length) for length in lengths))
            grown = next((each for each in forms if self._accepts(each, 4 * elements)), None)
            if grown is None:
                stuck.add(slot[:3])
            form = grown or form
        return form

    def _values(self, attr: Attr, form: Form) -> list[Any]:
        guarded = self._signature.has_plan and not self._signature.is_elementwise
        return other_values(attr, form.attrs.get(attr.name, REQUIRED), guarded, self._rng)

    def _with_attr(self, form: Form, attr: Attr, number: int) -> Form | None:
        values = self._values(attr, form)
        return (
            replace(form, attrs={**form.attrs, attr.name: values[number % len(values)]}) if values else None
        )

    def _slots(self, form: Form) -> list[InputAxis]:
        return slots(self._signature, form)

    def _resize(self, form: Form, slot: InputAxis, length: int) -> Iterator[Form]:
        return resize(self._signature, form, slot, length, self._rng)

    def _reshape(self, form: Form, change: Any) -> Form:
        """The inputs of the highest rank get another shape."""
        rank = max((slot.rank for slot in self._slots(form)), default=0)
        shapes = {
            name: tuple(change(s) if len(s) == rank and name not in form.steering else s for s in members)
            for name, members in form.shapes.items()
        }
        return replace(form, shapes=shapes)

    def _first_accepted(
        self, label: str, forms: Iterable[Form], most: int = _MOST
    ) -> Iterator[tuple[str, Form]]:
        """The first of the forms that the op accepts, if there is one."""
        for form in forms:
            if self._accepts(form, most):
                yield label, form
                return

    def _accepts(self, form: Form, most: int = _MOST) -> bool:
        if form.size > most:
            return False
        inputs = confine(self._signature, filled(self._signature, form, self._dtype, self._rng))
        call = SampleCall(inputs, form.attrs, ANY_QUANT)
        try:
            types = call.types(self._op)
        except Exception:
            return True  # not a refusal but a fault, which running the case will report
        if isinstance(types, Error):
            self.refusal = self.refusal or types
            return False
        if sum(math.prod(n or 1 for n in t.shape) for t in types) > 4 * most:
            return False
        return not form.steering or self._indices_fit(call)

    def _indices_fit(self, call: SampleCall) -> bool:
        try:
            call.reference(self._op)
        except Exception as error:
            return not isinstance(error, IndexError)
        return True
