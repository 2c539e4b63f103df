"""Runs the recipes that the arguments name. `lab.build` starts this in the exporters' venv."""

import contextlib
import shutil
import sys
import tempfile
import traceback

import numpy as np

from ..lab import ZooModel
from . import RECIPES


def main(names: list[str]) -> None:
    # Recipes write their files in the current folder.
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        for name in names:
            try:
                _make(ZooModel(name))
            except Exception:  # the caller sees which models are still absent
                traceback.print_exc()


def _make(model: ZooModel) -> None:
    if model.is_built:  # as the source of a derived model
        return
    made = RECIPES[model.name]()
    model.folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(made.file, model.folder / f"model{made.file.suffix}")
    unfinished = model.folder / "partial.npz"
    np.savez(unfinished, allow_pickle=False, **made.feed)
    unfinished.rename(model.feed_file)
    print("made", model.name, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
