"""The kernels and stages that serve every package. They are generated once, into `opwright`."""

import importlib
from collections.abc import Hashable
from typing import TYPE_CHECKING

from .kernel import Kernel

if TYPE_CHECKING:
    from .stage import Stage

SHARED_PACKAGE = "opwright"


def shared_kernel(name: str, variant: Hashable = None, device: str = "cpu") -> Kernel:
    """The factory `name` of templates/DEVICE/shared/NAME.py.j2, or of an algorithm's template."""
    return Kernel(f"{SHARED_PACKAGE}._{device}._{name}", name, variant)


def shared_stage(name: str) -> "Stage":
    """The one stage of a spec in the generator's `_builtin` folder."""
    stage: Stage = importlib.import_module(f"{SHARED_PACKAGE}._ops._{name}")._STAGES[0]
    return stage
