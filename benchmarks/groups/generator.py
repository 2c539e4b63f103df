"""Generating, importing and the first call, each in new processes. These have no peers."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import yaml

from ..case import Case
from ..user_library import generate

ONCE = True
_SPECS = Path(__file__).parents[2] / "specs"
_FIRST_CALL = "import opwright; opwright.gelu(numpy.ones(1000, 'float32'))"


def cases() -> Iterator[Case]:
    count = len(list(_SPECS.rglob("*.yaml")))
    yield Case(f"generate {count} specs", lambda _: _time_generation(1))
    yield Case(f"generate {10 * count} specs", lambda _: _time_generation(10))
    yield Case(
        "generate, each further spec", lambda _: (_time_generation(10) - _time_generation(1)) / (9 * count)
    )
    yield Case(
        f"generate {count} specs again, after an edit of one", lambda _: _time_generation(1, edits=True)
    )
    yield Case("import, beyond NumPy", lambda _: min(_time_code("import opwright") for _ in range(5)))
    yield Case("import and first call, cold cache", partial(_first_call, 1))
    yield Case("import and first call, warm cache", partial(_first_call, 3))


@cache
def _time_generation(copies: int, edits: bool = False) -> float:
    """The whole command, start-up included. Unless it `edits`, the folder and the cache start empty."""
    with tempfile.TemporaryDirectory() as folder:
        specs = Path(shutil.copytree(_SPECS, Path(folder, "specs")))
        for path in list(specs.rglob("*.yaml")):
            text = path.read_text(encoding="utf-8")
            for copy in range(1, copies):
                path.with_stem(f"{path.stem}_copy{copy}").write_text(_rename_op(text, copy), encoding="utf-8")
        run = partial(generate, specs, Path(folder), "timed", OPWRIGHT_CACHE_DIR=f"{folder}/cache")
        if edits:
            run()
            [path] = specs.rglob("softmax.yaml")
            path.write_text(path.read_text(encoding="utf-8").replace("weight[", "term["), encoding="utf-8")
        start = time.perf_counter()
        run()
        return time.perf_counter() - start


def _rename_op(spec: str, copy: int) -> str:
    """The same op under other names, in Python and in every framework."""
    root: Any = yaml.compose(spec, yaml.SafeLoader)
    entries = [
        entry for table in _values(root, "adapters") for _, listed in table.value for entry in _items(listed)
    ]
    named = [
        *_values(root, "op", "function", "aliases"),
        *(n for e in entries for n in _values(e, "name", "backend_op")),
    ]
    ends = {name.end_mark.index - bool(name.style) for node in named for name in _items(node)}
    for end in sorted(ends, reverse=True):
        spec = f"{spec[:end]}x{copy}{spec[end:]}"
    return spec


def _values(mapping: yaml.Node, *keys: str) -> list[yaml.Node]:
    return [value for key, value in mapping.value if key.value in keys]


def _items(node: yaml.Node) -> list[Any]:
    return list(node.value) if isinstance(node, yaml.SequenceNode) else [node]


def _first_call(runs: int, threads: int) -> float:
    """The best of some processes that share a cache, which starts empty."""
    with tempfile.TemporaryDirectory() as cache_folder:
        return min(_time_code(_FIRST_CALL, OPWRIGHT_CACHE_DIR=cache_folder) for _ in range(runs))


def _time_code(code: str, **environment: str) -> float:
    program = f"import numpy, time; start = time.perf_counter(); {code}; print(time.perf_counter() - start)"
    return float(subprocess.check_output([sys.executable, "-c", program], env=os.environ | environment))
