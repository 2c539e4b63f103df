"""The specs in fused_specs/ and custom_specs/, generated as a user would generate them."""

import atexit
import importlib
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from types import ModuleType


def generate(specs: Path, out: Path, package: str, **settings: str) -> None:
    """Run `opwright generate` in a process of its own."""
    arguments = ["generate", "--specs", str(specs), "--out", str(out), "--package", package]
    command = [sys.executable, "-m", "opwright_gen", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | settings)
    if done.returncode:
        raise RuntimeError(f"opwright generate failed: {(done.stdout + done.stderr)[-2000:]}")


@cache
def user_ops(name: str) -> ModuleType:
    out = tempfile.mkdtemp(prefix="opwright-benchmark-")
    atexit.register(shutil.rmtree, out, ignore_errors=True)
    generate(Path(__file__).with_name(f"{name}_specs"), Path(out), f"{name}_ops")
    sys.path.append(out)
    return importlib.import_module(f"{name}_ops")
