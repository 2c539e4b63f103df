"""What the disk cache keeps of a large library's specs, for the next `opwright generate`."""

import hashlib
import pickle
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import jinja2

import opwright_runtime
from opwright_runtime._host import cache as disk

from .._folders import TEMPLATES
from .._model.spec import Spec

MANY = 32  # fewer specs are done before a cache or a second process would pay


def entry_key(*facts: object) -> str:
    return disk.key_of(_generator_digest(), *facts)


@cache
def _generator_digest() -> str:
    digest = hashlib.sha256(f"{sys.version} {jinja2.__version__}".encode())
    folders = Path(__file__).parents[1], Path(opwright_runtime.__file__).parent
    for path in sorted(
        [*(path for folder in folders for path in folder.rglob("*.py")), *TEMPLATES.rglob("*.j2")]
    ):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


class KeptSpecs:
    """Checked specs, without their warnings. Their places name the folder, so it is part of each key."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._shelf = folder.as_posix(), disk.generated()

    def get(self, key: str, /) -> Spec | None:
        entry = self._shelf.read(entry_key(self._folder, key))
        spec: Spec | None = None if entry is None else pickle.loads(entry.data)
        return spec

    def __setitem__(self, key: str, spec: Spec, /) -> None:
        with suppress(RecursionError):  # such a spec is read each time
            self._shelf.write(entry_key(self._folder, key), [pickle.dumps(spec)])
