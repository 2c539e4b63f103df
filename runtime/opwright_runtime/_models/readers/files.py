"""What every reader needs: a file's bytes, and the package that knows its schema."""

import importlib
import os
import stat
from pathlib import Path
from typing import Any

from ..._errors import Error, MissingExtraError
from ..graph import ModelError
from . import digests

_LFS_POINTER = b"version https://git-lfs"


class MissingFileError(Error, FileNotFoundError):
    """A model's file that is not there."""


class UnreadableFileError(Error, OSError):
    """A model's file that the system will not let us read."""


def contents(file: Path, limit: int | None = None) -> bytes:
    """Up to `limit` bytes, and never more than the file holds."""
    try:
        status = file.stat()
        # Opening a pipe would wait for a writer.
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "not a regular file"
            raise UnreadableFileError(f"{file}: cannot be read, since it is {kind}")
        with file.open("rb") as stream:
            head = stream.read(len(_LFS_POINTER))
            stream.seek(0)
            data = stream.read(status.st_size if limit is None else min(limit, status.st_size))
    except Error:
        raise
    except FileNotFoundError:
        raise MissingFileError(f"{file}: no such file; it is missing") from None
    except (OSError, ValueError) as error:
        raise UnreadableFileError(f"{file}: cannot be read: {error}") from None
    if head == _LFS_POINTER:
        raise ModelError(f"{file.name} is a Git LFS pointer, not the data; fetch it with `git lfs pull`")
    if not head:
        raise ModelError(f"{file.name} is empty")
    if limit is None:
        digests.note(file, data)
    return data


def external_file(model: Path, location: str) -> Path:
    """The file that holds a model's external data."""
    try:
        folder, store = model.parent.resolve(), model.resolve().parent
        file = (folder / location).resolve()
        found = file.is_file()
    except (OSError, ValueError, RuntimeError):
        raise ModelError(f"external data has the invalid location {location!r}") from None
    # In a Hugging Face cache, the model and its data are both links into one folder.
    is_link = Path(os.path.normpath(folder / location)).is_relative_to(folder)
    if not (file.is_relative_to(folder) or is_link and file.parent == store and store.name == "blobs"):
        raise ModelError(f"external data {location!r} is outside the model's folder")
    if not found:
        raise ModelError(f"the weights' external data file {location!r} is missing")
    return file


def unknown_fields(message: Any) -> set[int]:
    """The numbers of the fields that protobuf kept aside, since the message's schema has none that fits."""
    from google.protobuf.unknown_fields import UnknownFieldSet

    return {field.field_number for field in UnknownFieldSet(message)}


def extra(module: str, name: str) -> Any:
    """Import a module that comes with the extra `name`."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingExtraError(
            f"reading {name} models needs `{module}`: pip install 'opwright[{name}]'"
        ) from error
