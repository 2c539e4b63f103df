"""Writes a tree of generated files, and touches nothing that it did not write itself.

A manifest lists the files. It gains the new names before they are written and loses the old ones after they
are removed, and each file is replaced whole, so the next run mends a run that was cut off. Being listed does
not make a file ours, as the user may have put their own in its place: it must also start as ours do.
"""

import contextlib
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

MANIFEST = ".opwright-files"
_HEADER = "# Generated: the files that `opwright generate` wrote here, and may replace or remove.\n"
_MARK = re.compile(
    rb"(#|//|<!--) Generated(.* by templates/|: a copy of .* among the specs).*Do not edit"
    rb'|\{\n "\$schema": .*\n "title": "Opwright op spec"'  # JSON has no comments
)
_PARTIAL = ".opwright-partial"


@dataclass(frozen=True)
class Changes:
    root: Path
    files: Mapping[str, bytes]
    listed: frozenset[str]  # in the manifest as it is now
    written: tuple[str, ...]
    removed: tuple[str, ...]
    in_the_way: tuple[str, ...]  # someone else's files, where ours would go

    def apply(self) -> None:
        assert not self.in_the_way
        for folder in {self.root, *((self.root / path).parent for path in self.written)}:
            folder.mkdir(parents=True, exist_ok=True)
        self._list(self.listed | self.files.keys())
        for path in self.written:
            _replace(self.root / path, self.files[path])
        for path in self.removed:
            (self.root / path).unlink()
        for path in self.listed:
            (self.root / (path + _PARTIAL)).unlink(missing_ok=True)
        for path in self.removed:
            with contextlib.suppress(OSError):
                (self.root / path).parent.rmdir()
        self._list(self.files)

    def _list(self, paths: Iterable[str]) -> None:
        manifest = (_HEADER + "".join(f"{path}\n" for path in sorted(paths))).encode()
        if _content(self.root / MANIFEST) != manifest:
            _replace(self.root / MANIFEST, manifest)


def changes(root: Path, texts: Mapping[str, str]) -> Changes:
    files = {path: text.encode() for path, text in texts.items()}
    listed = listed_files(root)
    present = {path: _content(root / path) for path in sorted(listed | files.keys())}
    written = [path for path in files if present[path] != files[path]]
    plain = {
        path: data for path, data in present.items() if data is not None and not (root / path).is_symlink()
    }
    marked = {path for path, data in plain.items() if _MARK.match(data)}
    emptied = {path for path in listed if plain.get(path) == b""}  # as a power cut leaves a new file
    removed = [path for path in present if path not in files and path in marked and _lies_in(root, path)]
    ours = marked | emptied
    in_the_way = [path for path in written if os.path.lexists(root / path) and path not in ours]
    manifest = _content(root / MANIFEST)
    if manifest and not manifest.startswith(_HEADER.encode()):
        in_the_way.append(MANIFEST)
    return Changes(root, files, listed, tuple(written), tuple(removed), tuple(in_the_way))


def listed_files(root: Path) -> frozenset[str]:
    lines = (_content(root / MANIFEST) or b"").decode(errors="replace").splitlines()
    paths = (PurePosixPath(line) for line in lines if line.isprintable() and line[:1] not in ("", "#"))
    return frozenset(str(path) for path in paths if not path.is_absolute() and ".." not in path.parts)


def _lies_in(root: Path, path: str) -> bool:
    return (root / path).resolve().is_relative_to(root.resolve())


def _content(path: Path) -> bytes | None:
    """With the line endings that were written, whatever Git has made of them."""
    try:
        return path.read_bytes().replace(b"\r\n", b"\n")
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError):
        return None


def _replace(path: Path, data: bytes) -> None:
    partial = path.with_name(path.name + _PARTIAL)
    partial.unlink(missing_ok=True)  # it may be a link
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except BaseException:
        partial.unlink(missing_ok=True)
        raise
