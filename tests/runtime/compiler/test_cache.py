import os
import shutil
import textwrap
from pathlib import Path

import pytest

import opwright_runtime
from opwright_runtime._host import cache
from tests.support.processes import output_of, run_python, start_python

KERNELS = """
from .numbers import (  # a comment, and an import over several lines
    BASE,
)

def answer(variant):
    return lambda frame, data, lo, hi, scratch: BASE + variant
"""
PRELUDE = """
import ctypes, sys
from opwright_runtime._compiler import compiler
from opwright_runtime._ir.kernel import Kernel

def kernel(variant):
    return Kernel("library.kernels", "answer", variant)

def answer(variant):
    return ctypes.CFUNCTYPE(ctypes.c_int64)(compiler.address(kernel(variant)))()
"""
ANSWER = "print(answer(1), 'numba' in sys.modules)"
KEY = "print(compiler.key(kernel(1)))"


class Library:
    def __init__(self, root):
        self.root, self.cache = root, root / "cache"
        (root / "library").mkdir(parents=True)
        self.write("__init__", "")
        self.write("kernels", KERNELS)
        self.write("numbers", "BASE = 40")

    def write(self, module, text):
        (self.root / "library" / f"{module}.py").write_text(text)

    def start(self, script, **settings):
        settings = {"OPWRIGHT_CACHE_DIR": self.cache} | settings
        return start_python(PRELUDE + textwrap.dedent(script), first_paths=[self.root], **settings)

    def run(self, script, **settings):
        return output_of(self.start(script, **settings))


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path)


def test_a_warm_process_needs_no_numba_and_an_edit_is_noticed(library):
    assert library.run(ANSWER) == "41 True"
    assert library.run(ANSWER) == "41 False"
    library.write("numbers", "BASE = 50")
    assert library.run(ANSWER) == "51 True"


def test_a_truncated_file_is_compiled_again(library):
    library.run(ANSWER)
    (entry,) = library.cache.iterdir()
    entry.write_bytes(entry.read_bytes()[:-100])
    assert library.run(ANSWER) == "41 True"
    assert library.run(ANSWER) == "41 False"


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:-1], lambda b: b[:-1] + b"?", bytes.swapcase])
def test_a_damaged_entry_is_a_miss(damage, tmp_path, monkeypatch):
    monkeypatch.setenv("OPWRIGHT_CACHE_DIR", str(tmp_path))
    cache.kernels().write("a" * 40, [b"object code"])
    assert cache.kernels().read("a" * 40).tobytes() == b"object code"
    (entry,) = tmp_path.iterdir()
    shutil.copy(entry, tmp_path / f"{'b' * 40}.kernel")
    entry.write_bytes(damage(entry.read_bytes()))
    assert cache.kernels().read("a" * 40) is None and cache.kernels().read("b" * 40) is None


def test_the_key_follows_the_runtime_and_the_target_but_not_the_place(library, tmp_path):
    library.write("numbers", "from opwright_runtime._cpu.emit import primitives\nBASE = 40")
    settings = {"OPWRIGHT_BOUNDS_CHECK": None, "NUMBA_CPU_NAME": None}
    keys = [library.run(KEY, **settings)]
    runtime = shutil.copytree(Path(opwright_runtime.__file__).parent, tmp_path / "opwright_runtime")
    with open(runtime / "_host" / "results.py", "a") as unrelated:
        unrelated.write("# changed\n")
    assert library.run(KEY, **settings) == keys[0]
    for module in ("_cpu/emit/lanes.py", "_compiler/backend.py"):
        with open(runtime / module, "a") as source:
            source.write("# changed\n")
        keys.append(library.run(KEY, **settings))
    keys.append(library.run(KEY, **settings | {"OPWRIGHT_BOUNDS_CHECK": 1}))
    keys.append(library.run(KEY, **settings | {"NUMBA_CPU_NAME": "generic"}))
    assert len(set(keys)) == len(keys)


def test_code_that_was_imported_before_an_edit_is_not_stored_under_the_new_text(library):
    script = """
        import library.numbers, pathlib, time
        time.sleep(0.02)
        pathlib.Path(library.numbers.__file__).write_text("BASE = 50")
        print(answer(1))
    """
    assert library.run(script) == "41"
    assert library.run(ANSWER) == "51 True"


def test_processes_and_threads_fill_a_cold_cache_at_once(library):
    script = """
        from concurrent.futures import ThreadPoolExecutor
        with ThreadPoolExecutor(8) as pool:
            print(sum(pool.map(answer, [1, 2, 3] * 8)))
    """
    assert [output_of(process) for process in [library.start(script) for _ in range(3)]] == ["1008"] * 3
    assert [entry.suffix for entry in library.cache.iterdir()] == [".kernel"] * 3
    assert library.run(ANSWER) == "41 False"


def test_fork_while_another_thread_compiles(library):
    script = """
        import os, threading, time, warnings
        warnings.simplefilter("ignore", DeprecationWarning)
        threading.Thread(target=answer, args=(1,)).start()
        while "numba" not in sys.modules:
            time.sleep(0.001)
        if os.fork() == 0:
            os._exit(answer(2))
        print(os.waitstatus_to_exitcode(os.wait()[1]))
    """
    assert library.run(script) == "42"


def test_kernels_run_where_no_cache_can_be_written(library, tmp_path):
    (tmp_path / "file").touch()
    assert library.run(ANSWER, OPWRIGHT_CACHE_DIR=tmp_path / "file" / "cache") == "41 True"


def test_no_home_folder_means_no_cache(tmp_path, monkeypatch):
    monkeypatch.delenv("OPWRIGHT_CACHE_DIR", raising=False)
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "absent"))
    cache.kernels().write("a" * 40, [b"object code"])
    assert cache.kernels().read("a" * 40) is None and not list(tmp_path.iterdir())
    monkeypatch.setenv("HOME", str(tmp_path))
    assert cache.folder() == tmp_path / ".cache" / "opwright"


def test_pruning_removes_our_oldest_entries_only(tmp_path, monkeypatch):
    monkeypatch.setenv("OPWRIGHT_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(cache, "KERNEL_BYTES", 3500)
    (tmp_path / "notes.txt").write_bytes(bytes(10_000))
    os.utime(tmp_path / "notes.txt", (0, 0))
    for age in range(1, 6):
        cache.kernels().write(str(age) * 40, [bytes(1000)])
        os.utime(tmp_path / f"{str(age) * 40}.kernel", (100 - age, 100 - age))
    cache.kernels().read("5" * 40)
    cache.kernels().write("0" * 40, [bytes(1000)])
    assert sorted(entry.name[0] for entry in tmp_path.iterdir()) == ["0", "1", "5", "n"]


@pytest.mark.parametrize("workers_die", [False, True])
def test_prepare_shares_the_work_with_workers_and_survives_them(library, workers_die):
    log = library.root / "log"
    library.write(
        "numbers",
        f"import os, sys, time\nBASE = 40\nprint(os.getpid(), file=open({str(log)!r}, 'a'), flush=True)\n"
        f"if len(sys.argv) > 1 and {workers_die}: os._exit(1)\n"
        f"while len(open({str(log)!r}).readlines()) < 2: time.sleep(0.01)\n",
    )
    script = """
        kernels = [kernel(variant) for variant in range(12)]
        print(compiler.prepare(kernels * 2), compiler.prepare(kernels), sum(map(answer, range(12))))
    """
    assert library.run(script, OPWRIGHT_COMPILE_JOBS=2) == "12 0 546"
    assert len(set(log.read_text().split())) == 2


def test_importing_the_runtime_imports_no_numba():
    script = "import sys, opwright_runtime._cpu.run.folding; print('numba' in sys.modules)"
    assert run_python(script) == "False"
