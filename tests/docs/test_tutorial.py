"""The tutorial, followed from an empty folder."""

import importlib.util
import os
import re
import subprocess
import sys

from tests.support.libraries import ROOT, write

BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def test_the_tutorial_works(tmp_path):
    folder = tmp_path / "empty"
    folder.mkdir()
    tools = write(
        tmp_path / "bin", {"opwright": f'#!/bin/sh\nexec "{sys.executable}" -m opwright_gen "$@"\n'}
    )
    (tools / "opwright").chmod(0o755)
    environment = os.environ | {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}

    def run(command, **options):
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    script, printed = "", ""
    has_torch = importlib.util.find_spec("torch") is not None
    for language, text in BLOCK.findall((ROOT / "docs/tutorial.md").read_text()):
        if language == "console":
            for step in text.split("$ ")[1:]:
                command, *expected = step.splitlines()
                assert set(expected) <= set(run(command, shell=True).splitlines())
        elif language != "python":
            write(folder, {text.splitlines()[0].removeprefix("# "): text})
        elif has_torch or "import torch" not in text:
            script += text
            printed = run([sys.executable, "-c", script])
    assert "gated_residual" in script
    assert bool(re.fullmatch(r"myops: [\d.]+ ms\nPyTorch: [\d.]+ ms\n", printed)) == has_torch
