"""A loaded model."""

import itertools
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from .._adapters.node import TensorSequence
from .._cpu.run.executable import LaunchLabel
from .._critical import critical_section
from .._dtypes import STORAGE, Array
from .._errors import Error, UnsupportedError
from .._pickles import pickled_as, restore
from .._tensors import TensorType
from . import plain, ports
from .arrivals import Arrivals, Rest
from .graph import usual_shape
from .passes import PASSES
from .plans import Plans
from .running import Run, Runner, Step
from .segments import MOST_PLANS
from .store.graphs import HeldGraph

_MOST_WARMED = 32
_TURNS_WARMED = 3  # on zeros, a loop may never end
_USUAL_BATCHES, _USUAL_LENGTHS = (1, 8, 32), (range(64, 513), range(63, 1, -1))


class Model:
    """A graph with its weights. Any number of threads may run it at once."""

    device = "cpu"

    def __init__(self, held: HeldGraph, registries: Sequence[Any], passes: Collection[str]) -> None:
        self._graph, self._registries, self._passes = held.graph, tuple(registries), frozenset(passes)
        plans = self._plans(held)
        self._whole = lru_cache(MOST_PLANS)(critical_section()(plans.whole))
        self._runner = Runner(held.graph, plans)
        self._names = tuple(held.graph.inputs)
        self._has_other_names = bool(held.graph.naming.inputs or held.graph.naming.outputs)
        # The last call that needed no conversion and took one segment. A call like it skips every check.
        self._last: tuple[list[Any], Any] = ([], None)

    def _plans(self, held: HeldGraph) -> Plans:
        return Plans(held, self._registries, self._passes, None)

    @property
    def inputs(self) -> dict[str, TensorType]:
        """Each input's type as the file declares it. A size that is left open is None, or its name."""
        return {name: port.type for name, port in self._graph.inputs.items()}

    @property
    @critical_section()
    def outputs(self) -> dict[str, TensorType]:
        """Each output's type: as the file declares it, or else as follows from the declared inputs."""
        return {name: self._output_types[tensor] for name, tensor in self._graph.named_outputs.items()}

    @property
    def signatures(self) -> tuple[str, ...]:
        """Those of a TFLite file, of which `load` can choose one."""
        return self._graph.naming.signatures

    def run(self, inputs: Any, outputs: Iterable[str] | None = None) -> dict[str, Array]:
        """New arrays for the model's outputs, or for the tensors that `outputs` names.

        `inputs` maps names to arrays. For a model with one input, it may be just the array.
        """
        if not (self._has_other_names and ports.may_use_other_names(self._graph, inputs, outputs)):
            return self._run(inputs, outputs)
        wanted = ports.named_tensors(self._graph, outputs)
        tensors = None if outputs is None else list(wanted.values())
        results = self._run(ports.by_own_names(self._graph, inputs), tensors)
        if len(results) < len(wanted):  # two names for one tensor must not share its array
            return {name: self._copied(results[tensor]) for name, tensor in wanted.items()}
        return {name: results[tensor] for name, tensor in wanted.items()}

    def _copied(self, result: Any) -> Any:
        return result.copy()

    def _run(self, inputs: Any, outputs: Any) -> dict[str, Array]:
        last, segment = self._last
        inputs = ports.named(self._names, inputs)
        try:
            arrays = [inputs[name] for name in self._names]
            alike = last == [outputs, len(inputs), *[(type(a), a.dtype, a.shape, a.strides) for a in arrays]]
        except (LookupError, TypeError, AttributeError, ValueError):
            alike = False
        if not alike:
            return self._run_checked(inputs, outputs)
        results = [allocate() for allocate in segment.allocators]
        segment.run(*arrays, *results)
        plan = segment.plan
        return plan.finish(results) if plan.trims else dict(zip(plan.outputs, results))

    def profile(self, inputs: Mapping[str, Any], outputs: Iterable[str] | None = None) -> list[Step]:
        """Run once, and return the time of each step."""
        return [step for step, _ in self._labelled_steps(inputs, outputs)]

    def _labelled_steps(self, inputs: Any, outputs: Any) -> list[tuple[Step, LaunchLabel]]:
        steps: list[tuple[Step, LaunchLabel]] = []
        tensors = None if outputs is None else list(ports.named_tensors(self._graph, outputs).values())
        self._run_checked(ports.by_own_names(self._graph, inputs), tensors, report=steps.append)
        return steps

    def warm(self, shapes: Mapping[str, Sequence[int]] | None = None) -> None:
        """Compile and plan ahead: for these shapes, or else for the usual sizes of each open axis."""
        sizes = {name: usual_shape(declared) for name, declared in self.inputs.items()}
        sizes |= {
            name: tuple(shape) for name, shape in ports.by_own_names(self._graph, dict(shapes or {})).items()
        }
        dtypes = {name: STORAGE[declared.dtype] for name, declared in self.inputs.items()}
        arrays = ports.checked_arrays(self._graph, {n: np.zeros(s, dtypes.get(n)) for n, s in sizes.items()})
        rest = self._whole(tuple(arrays), ports.checked_outputs(self._graph, None))
        arrivals = tuple((array.shape, None) for array in arrays.values())
        if self._runner.segment(rest, arrivals).plan.rest is not None:
            # What follows depends on data, and zeros may not be data that the model accepts.
            with suppress(Error):
                self._run_checked(arrays, None, most_turns=_TURNS_WARMED)
        elif rest.open_axes and not shapes:
            self._warm_usual_sizes(rest, arrivals)

    def __repr__(self) -> str:
        graph = self._graph
        return f"<{graph.framework} model: {', '.join(graph.inputs)} -> {', '.join(graph.named_outputs)}>"

    def __reduce__(self) -> tuple[Any, ...]:
        packages = [each.package for each in self._registries]
        without = [name for name in PASSES if name not in self._passes]  # so that later passes are on
        device = [] if self.device == "cpu" else [self.device]
        return pickled_as("model", plain.from_graph(self._graph), packages, without, *device)

    def _warm_usual_sizes(self, rest: Rest, arrivals: Arrivals) -> None:
        """As far as the graph takes them, and until it turns out that each would need its own plan."""
        plans = set()
        for batch, lengths in itertools.product(_USUAL_BATCHES, _USUAL_LENGTHS):
            with suppress(Error):
                for length in lengths:
                    sizes = [length if axis else batch for _, axis in rest.open_axes]
                    segment = self._runner.segment(rest, rest.resized(arrivals, sizes))
                    plans.add(segment.plan)
                    if len(plans) == _MOST_WARMED or (not segment.binding.axes and max(sizes) > 1):
                        return

    def _run_checked(self, inputs: Any, outputs: Any, **settings: Any) -> dict[str, Array]:
        graph = self._graph
        arrays = ports.checked_arrays(graph, ports.named(self._names, inputs))
        wanted = ports.checked_outputs(graph, outputs)
        whole = self._whole(tuple(arrays), wanted)
        tensors: dict[str, Any] = dict(zip(whole.types, arrays.values()))
        segment = self._runner.finish(whole, tensors, Run(arrays, **settings))
        if segment is not None and tuple(arrays) == self._names:
            forms = [(np.ndarray, a.dtype, a.shape, a.strides) for a in arrays.values()]
            self._last = [None if outputs is None else list(wanted), len(arrays), *forms], segment
        if sequences := [name for name in wanted if isinstance(tensors[name], TensorSequence)]:
            raise UnsupportedError(
                f"run: `{sequences[0]}` is a sequence or an optional, but must be a tensor"
            )
        return {name: tensors[name] for name in wanted}

    @cached_property
    def _output_types(self) -> dict[str, TensorType]:
        graph, types = self._graph, self._graph.types
        # A file may give a type with no shape, as TFLite does for a custom op's results.
        if not all(name in types and types[name].shape for name in graph.outputs):
            from .support import bind
            from .survey import survey

            types = survey(graph, bind(graph, self._registries), self._registries[-1]).types
        return {name: types.get(name, TensorType((), "float32")) for name in graph.outputs}


def _restored(*state: Any) -> Any:
    """The pickles of 0.1 name this function."""
    return restore("model of 0.1", *state)
