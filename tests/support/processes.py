"""Runs scripts in fresh interpreters that see the same packages as the tests."""

import os
import subprocess
import sys
import textwrap


def start_python(script, *, first_paths=(), **settings):
    """A setting of None is removed from the environment."""
    environment = os.environ | settings | {"PYTHONPATH": os.pathsep.join(map(str, [*first_paths, *sys.path]))}
    environment = {name: str(value) for name, value in environment.items() if value is not None}
    arguments = [str(script)] if isinstance(script, os.PathLike) else ["-c", textwrap.dedent(script)]
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [sys.executable, *arguments], env=environment, stdout=pipe, stderr=pipe, text=True
    )


def output_of(process, seconds=300):
    """What the script printed. It must end well and print nothing on stderr."""
    try:
        printed, complaints = process.communicate(timeout=seconds)
    finally:
        process.kill()
    assert (process.returncode, complaints) == (0, ""), complaints
    return printed.strip()


def run_python(script, seconds=300, **options):
    return output_of(start_python(script, **options), seconds)


def run_opwright(folder, *arguments, **settings):
    """The command in a process of its own, for when it imports a package or depends on the environment."""
    command = [sys.executable, "-m", "opwright_gen", *map(str, arguments)]
    environment = os.environ | {name: str(value) for name, value in settings.items()}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300)
