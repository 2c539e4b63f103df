"""PTX from numba-cuda, and a cubin from the linker. Neither needs a GPU."""

import re
import threading

import numpy as np

from .cubins import Recipe, function_of

# numba-cuda 0.30 registers an overload of this alias, which NumPy 2.5 removed.
vars(np).setdefault("row_stack", np.vstack)

from cuda.core import Linker, LinkerOptions, ObjectCode  # noqa: E402
from numba import cuda  # noqa: E402

from . import bridge  # noqa: E402

_lock = threading.Lock()


def _architecture(capability: tuple[int, int]) -> str:
    # Warpgroup products exist in this one variant alone.
    return "sm_90a" if capability == (9, 0) else f"sm_{capability[0]}{capability[1]}"


def ptx(recipe: Recipe, capability: tuple[int, int]) -> str:
    with _lock:
        function = function_of(recipe.kernel)
        bridge.declare_emitted()
        bridge.precision.set(recipe.precision)
        text, _ = cuda.compile_ptx(
            function,
            tuple(map(bridge.tree_type, recipe.forms)),
            cc=capability,
            launch_bounds=(recipe.threads, recipe.blocks_per_processor),
        )
    [name] = re.findall(r"\.entry (\w+)", text)
    return str(text).replace(name, recipe.kernel.factory)


def cubin(text: str, capability: tuple[int, int]) -> bytes:
    """The PTX may be that of an earlier capability."""
    architecture = _architecture(capability)
    text = re.sub(r"(?m)^\.target \w+", f".target {architecture}", text)
    linker = Linker(ObjectCode.from_ptx(text.encode()), options=LinkerOptions(arch=architecture))
    return bytes(linker.link("cubin").code)
