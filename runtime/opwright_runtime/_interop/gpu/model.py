"""A model on a GPU. Its results are arrays of the library that its inputs came from."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..._calls.keys import remember
from ..._cuda.device import card_numbered
from ..._cuda.frames.launch import A100
from ..._cuda.run.card import entered
from ..._cuda.run.replay import OnCard
from ..._cuda.run.simulator.card import simulator
from ..._dtypes import NAMES, STORAGE, Array, itemsize
from ..._errors import ArgumentError, UnsupportedError
from ..._models import ports, support
from ..._models.graph import SEED, Graph
from ..._models.model import Model
from ..._models.plans import Plans
from ..._models.store.graphs import HeldGraph
from ..._models.survey import Survey, survey
from .destinations import copier
from .dispatch import place_of
from .gpu_plan import Placed, placed
from .libraries import Allocator, ArrayLibrary, library_of
from .model_program import CudaForModels, ModelProgram

_FOR_THE_CPU = frozenset({"quantized", "weights", "epilogues", "strips"})


def survey_on_cuda(graph: Graph, bound: Sequence[support.BoundNode], registry: Any) -> Survey:
    """It needs no card, as it only plans."""
    return survey(graph, bound, registry, CudaForModels(simulator(A100)))


class _Whole(NamedTuple):
    """What runs device arrays of one layout, where one program does it all."""

    program: ModelProgram
    sizes: tuple[int, ...]
    inputs: Sequence[tuple[str, Placed | None]]  # None for one on the host
    results: Mapping[str, tuple[Allocator, int]]  # each with its bytes


class GpuModel(Model):
    def __init__(
        self, number: int, held: HeldGraph, registries: Sequence[Any], passes: Collection[str]
    ) -> None:
        self.device, self._card = f"cuda:{number}", card_numbered(number)
        bound = survey_on_cuda(held.graph, support.bind(held.graph, registries), registries[-1]).bound
        if refusals := support.refusals(held.graph, bound):
            raise UnsupportedError("\n  ".join(["the model needs what is not supported on cuda:", *refusals]))
        self._wholes: dict[Any, _Whole | None] = {}
        super().__init__(held, registries, passes)

    def _plans(self, held: HeldGraph) -> Plans:
        return Plans(held, self._registries, self._passes - _FOR_THE_CPU, CudaForModels(self._card))

    def _run(self, inputs: Any, outputs: Any) -> dict[str, Any]:
        inputs = ports.named(self._names, inputs)
        on_card = {n: v for n, v in inputs.items() if library_of(v)} if isinstance(inputs, Mapping) else {}
        if not on_card:
            return super()._run(inputs, outputs)
        library, device = place_of([(f"run: input `{name}`", array) for name, array in on_card.items()])
        if library.card(device) is not self._card:
            raise ArgumentError(f"run: the inputs are on cuda:{device}, but the model is on {self.device}")
        described = {name: library.describe(f"run: input `{name}`", array) for name, array in on_card.items()}
        arrays, wanted = list(on_card.values()), ports.checked_outputs(self._graph, outputs)
        on_host = self._on_host(inputs, library, described)
        key = library, wanted, *((n, layout) for n, (_, layout) in described.items())
        key += tuple((name, array.shape) for name, array in on_host.items())
        try:
            whole = self._wholes[key]
        except KeyError:
            whole = remember(self._wholes, key, self._planned(inputs, library, device, described, wanted))
        if whole is None:
            results = super()._run({**inputs, **{n: library.to_host(v) for n, v in on_card.items()}}, outputs)
            return {name: self._uploaded(array, library, device, arrays) for name, array in results.items()}
        stream, copies = library.stream(device, arrays), list[Any]()
        given: list[Array | OnCard] = []
        for name, place in whole.inputs:
            if place is None:
                given.append(on_host[name])
                continue
            (address, layout), view = described[name], place.view
            if not view.is_dense:
                copies.append(library.allocator(device, view.shape, view.dtype)(arrays[0]))
                source, address = address - place.before, library.address(copies[-1])
                copier(library, layout, True).run([source, address], 0, stream)
            given.append(OnCard(address, view.size * itemsize(view.dtype)))
        results = {name: allocate(arrays[0]) for name, (allocate, _) in whole.results.items()}
        given += [OnCard(library.address(results[name]), size) for name, (_, size) in whole.results.items()]
        whole.program.replayed.run(whole.sizes, given, stream)
        library.hand_back(device, stream, arrays)
        return results

    def _stand_ins(
        self, inputs: Mapping[str, Any], library: ArrayLibrary, described: Any
    ) -> dict[str, Array]:
        """The checked inputs, with untouched memory of the host for each one on the card."""
        views = {
            name: placed(library, f"run: input `{name}`", layout).view
            for name, (_, layout) in described.items()
        }
        empty = {name: np.empty(view.shape, STORAGE[view.dtype]) for name, view in views.items()}
        return ports.checked_arrays(self._graph, {**inputs, **empty})

    def _on_host(self, inputs: Mapping[str, Any], library: ArrayLibrary, described: Any) -> dict[str, Array]:
        if len(inputs) == len(described) and SEED not in self._graph.overridable:
            return {}
        # A copy is never pinned, so the driver has read it by the time that the run returns.
        return {
            n: a.copy() for n, a in self._stand_ins(inputs, library, described).items() if n not in described
        }

    def _planned(
        self,
        inputs: Mapping[str, Any],
        library: ArrayLibrary,
        device: Any,
        described: Any,
        wanted: tuple[str, ...],
    ) -> _Whole | None:
        arrays = self._stand_ins(inputs, library, described)
        rest = self._whole(tuple(arrays), wanted)
        with ports.blaming_shapes(self._graph, arrays):
            segment = self._runner.segment(rest, tuple((array.shape, None) for array in arrays.values()))
        plan, names = segment.plan, dict(zip(rest.types, arrays))
        if plan.rest is not None or plan.sequences:
            return None
        places = {name: placed(library, name, layout) for name, (_, layout) in described.items()}
        results = {name: allocate() for name, allocate in zip(plan.outputs, segment.allocators)}
        program: Any = plan.program
        return _Whole(
            program,
            segment.binding.sizes,
            [(names[tensor], places.get(names[tensor])) for tensor in plan.inputs],
            {n: (library.allocator(device, a.shape, NAMES[a.dtype]), a.nbytes) for n, a in results.items()},
        )

    def _uploaded(self, array: Array, library: ArrayLibrary, device: Any, given: Sequence[Any]) -> Any:
        result = library.allocator(device, array.shape, NAMES[array.dtype])(given[0])
        with entered(self._card):
            self._card.upload(
                library.address(result), np.ascontiguousarray(array), library.stream(device, given)
            )
        return result

    def _copied(self, result: Any) -> Any:
        if (library := library_of(result)) is None:
            return result.copy()
        address, layout = library.describe("a result", result)
        view = placed(library, "a result", layout).view
        copy = library.allocator(layout[0], view.shape, view.dtype)(result)
        copier(library, layout, True).run(
            [address, library.address(copy)], 0, library.stream(layout[0], [result])
        )
        return copy

    def _labelled_steps(self, inputs: Any, outputs: Any) -> Any:
        named = ports.named(self._names, inputs)
        hosted = {name: own.to_host(v) if (own := library_of(v)) else v for name, v in named.items()}
        return super()._labelled_steps(hosted, outputs)
