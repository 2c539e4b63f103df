"""The machine code of a launch, from the disk cache or else from the compiler."""

import importlib
from collections.abc import Callable, Hashable
from functools import cache
from importlib import metadata
from typing import NamedTuple

from ..._compiler.sources import Sources
from ..._critical import critical_section
from ..._errors import ExecutionError, MissingExtraError
from ..._host import cache as disk
from ..._ir.kernel import Kernel
from ..frames.launch import GridLaunch, Precision
from ..frames.trees import form_of

_COMPILER = f"{__package__}.build"


class Recipe(NamedTuple):
    """All that a launch's machine code depends on."""

    kernel: Kernel
    forms: tuple[Hashable, ...]
    precision: Precision
    threads: int
    blocks_per_processor: int
    shared_bytes: int


def recipe_of(launch: GridLaunch) -> Recipe:
    forms = tuple(map(form_of, launch.arguments))
    return Recipe(
        launch.kernel,
        forms,
        launch.precision,
        launch.threads,
        launch.blocks_per_processor,
        launch.shared_bytes,
    )


def function_of(kernel: Kernel) -> Callable[..., None]:
    factory = getattr(importlib.import_module(kernel.module), kernel.factory)
    function: Callable[..., None] = factory(kernel.variant)
    return function


@cache
def _compiler_version() -> str:
    try:
        return metadata.version("numba-cuda")
    except metadata.PackageNotFoundError:
        raise MissingExtraError("CUDA arrays need numba-cuda: pip install 'opwright[cuda]'") from None


_sources = cache(Sources)


@critical_section()
def machine_code(recipe: Recipe, capability: tuple[int, int]) -> bytes:
    modules = recipe.kernel.module, _COMPILER
    sources = _sources(recipe.kernel.module.partition(".")[0])
    digests = [sources.digest(module) for module in modules]
    key = disk.key_of(recipe, capability, _compiler_version(), digests)
    if (code := disk.kernels().read(key)) is not None:
        return code.tobytes()
    try:
        build = importlib.import_module(_COMPILER)
        built: bytes = build.cubin(build.ptx(recipe, capability), capability)
    except Exception as error:
        reason = next(iter(str(error).strip().splitlines()), type(error).__name__)
        raise ExecutionError(
            f"the CUDA kernel {recipe.kernel.factory} could not be compiled ({reason}); "
            "check that `pip install 'opwright[cuda]'` has brought CUDA's compiler libraries"
        ) from error
    if all(digests) and all(map(sources.unchanged, modules)):
        disk.kernels().write(key, [built])
    return built
