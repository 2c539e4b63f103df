"""The specs to compare with: those in a folder, or in a Git revision."""

import os
import subprocess
import sys
from pathlib import Path

from .._check.library import SPEC_ENDINGS, is_library_file, library_files
from .._exits import refuse
from .._yaml.problems import Problems


def base_files(base: str, specs: Path, problems: Problems) -> tuple[dict[str, bytes], str]:
    """The files by their path within the specs, and how messages show their folder."""
    folder = Path(base)
    if folder.is_dir() and base:
        # A whole checkout keeps its specs where this one does.
        within = [folder / specs.name] if specs.is_absolute() else [folder / specs, folder / specs.name]
        folder = next((path for path in within if path.is_dir()), folder)
        files, shown = dict(library_files(folder, problems)), folder.as_posix()
    else:
        files, shown = _revision_files(base, specs), f"{base}:{specs.as_posix()}"
        if not _has_specs(files) and not _has_lost_specs(base, specs):
            print(f"opwright: there are no specs in {shown}, so every op is new", file=sys.stderr)
            return files, shown
    if not _has_specs(files):
        refuse(f"the base has no specs in {shown}; name their folder with --specs, or choose another base")
    return files, shown


def _has_specs(files: dict[str, bytes]) -> bool:
    return any(path.lower().endswith(SPEC_ENDINGS) for path in files)


def _has_lost_specs(revision: str, specs: Path) -> bool:
    """Whether it has specs elsewhere that are gone now. They may have moved here, and then are not new."""
    patterns = [f":/*{ending}" for ending in SPEC_ENDINGS]
    found = (
        _git(specs, "grep", "-l", "-z", "--no-full-name", "-e", "^op *:", revision, "--", *patterns) or b""
    )
    paths = [name.removeprefix(f"{revision}:") for name in os.fsdecode(found).split("\0")[:-1]]
    return not all((specs / path).exists() for path in paths)


def _revision_files(revision: str, specs: Path) -> dict[str, bytes]:
    if _git(specs, "rev-parse", "--git-dir") is None:
        refuse(f"`{revision}` is not a folder, and {specs} is not in a Git repository")
    commit = _git(specs, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{tree}}")
    if commit is None:
        refuse(f"`{revision}` is neither a folder nor a Git revision; in a shallow clone, fetch it first")
    objects = {}
    listing = _git(specs, "ls-tree", "-r", "-z", commit.decode().strip(), "--", ".") or b""
    for entry in listing.split(b"\0")[:-1]:
        facts, _, name = entry.partition(b"\t")
        mode, kind, identity = facts.split()
        path = name.decode(errors="surrogateescape")
        if kind == b"blob" and is_library_file(path):
            objects[path] = identity if mode != b"120000" else commit.strip() + b":./" + name
    stream = (
        _git(specs, "cat-file", "--batch", "--follow-symlinks", given=b"\n".join([*objects.values(), b""]))
        or b""
    )
    files, start = {}, 0
    for path in objects:
        end = stream.index(b"\n", start)
        size = stream[start:end].split()[-1]
        if not size.isdigit():
            refuse(f"{revision}:{specs.as_posix()}/{path} cannot be read from Git")
        files[path], start = stream[end + 1 : end + 1 + int(size)], end + int(size) + 2
    return files


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes | None:
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, input=given, capture_output=True, check=False)
    except (OSError, ValueError) as error:
        refuse(f"the base is not a folder, and Git cannot be run: {error}")
    return done.stdout if done.returncode == 0 else None
