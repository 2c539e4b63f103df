"""`opwright import`"""

import codecs
import re
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from .._check.library import SPEC_ENDINGS, built_in_library, load_library, read_file
from .._exits import counted, fail, refuse
from .._folders import BUILT_IN_SPECS
from .._import.declarations import DeclaredOp, read_declarations
from .._import.drafts import draft, file_name
from .._import.entries import notes
from .._import.known import KnownOps
from .._import.offers import Offer, differences, offer
from .._model.spec import Spec
from .._render.templates import render
from .._yaml.nodes import MAX_BYTES, decode
from .._yaml.problems import Problems, Source
from ._settings import settings
from ._spec_options import Specs

_MOST_SHOWN_ERRORS = 100


def command(
    files: Annotated[
        list[Path],
        typer.Argument(
            help="op_declare files, and any header with their names.",
            exists=True,
            dir_okay=False,
            show_default=False,
        ),
    ],
    specs: Specs = None,
    family: Annotated[
        str | None, typer.Option(help="The drafts' family; by default, from each file's name.")
    ] = None,
    built_in: Annotated[
        bool, typer.Option(help="Offer entries for Opwright's own ops too, and do not draft them.")
    ] = True,
) -> None:
    """Draft specs from MindSpore's op_declare C++, and offer entries for the ops that exist."""
    if family is not None and not re.fullmatch(r"\w[\w-]*", family):
        refuse(f"--family is `{family}`, but must be made of letters, digits, `_` and `-`")
    folder, problems = settings(specs).specs, Problems()
    ops = read_declarations(
        filter(None, (_source(file, problems) for file in dict.fromkeys(files))), problems
    )
    for problem in list(problems)[:_MOST_SHOWN_ERRORS]:
        typer.echo(str(problem), err=True)
    if not ops:
        fail(f"{counted(problems.errors, 'error')}; no op could be read, and nothing was written")
    importer = _Importer(folder, family, built_in)
    outcomes = Counter(importer.add(op) for op in ops)
    for name, (spec, offers) in importer.offers.items():
        has_entries = any(entry.framework == "mindspore" for entry in spec.adapters)
        text = render("adapters/offer.yaml.j2", path=name, has_entries=has_entries, offers=offers)
        typer.echo(f"\n{text}", nl=False)
    typer.echo(("\n" if importer.offers else "") + _summary(outcomes, problems.errors))
    raise typer.Exit(int(bool(problems.errors or outcomes["skipped"])))


def _source(file: Path, problems: Problems) -> Source | None:
    data = read_file(file, problems)
    if data and len(data) <= MAX_BYTES and not data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        # Comments are often in another encoding, such as GBK, and only ASCII counts.
        data = data.decode(errors="surrogateescape").encode(errors="replace")
    return None if data is None else decode(str(file), data, problems)


def _summary(outcomes: Counter[str], errors: int) -> str:
    counts = {
        "offered as entries": outcomes["offered"],
        "already declared": outcomes["declared"],
        "not registered": outcomes["unregistered"],
        "skipped": outcomes["skipped"],
    }
    parts = [f"Drafted {outcomes['drafted']} of {counted(outcomes.total(), 'op')}"]
    parts += [f"{count} {words}" for words, count in counts.items() if count]
    parts += [counted(errors, "error") + " in the C++"] if errors else []
    return "; ".join(parts) + ". `opwright check` names what each draft or entry still needs."


class _Importer:
    def __init__(self, folder: Path, family: str | None, built_in: bool) -> None:
        self._folder, self._family = folder, family
        # Earlier drafts have errors, and count all the same.
        specs = load_library(folder, Problems()).specs if folder.is_dir() else ()
        if built_in and folder.resolve() != BUILT_IN_SPECS:
            specs += built_in_library().specs
        self._known = KnownOps(specs)
        # Some file systems do not tell cases apart.
        files = (file for file in folder.rglob("*") if file.suffix.lower() in SPEC_ENDINGS)
        self._files = {file.stem.casefold(): file for file in files}
        self.offers: dict[str, tuple[Spec, list[tuple[DeclaredOp, Offer]]]] = {}  # by the spec's path

    def add(self, op: DeclaredOp) -> str:
        """What became of the op."""
        spec = self._known.spec_of(op)
        return self._draft(op) if spec is None else self._offer(op, spec)

    def _offer(self, op: DeclaredOp, spec: Spec) -> str:
        path = spec.spans["op"].source.path
        for name in (name for name in op.names if name in self._known.registered):
            entry = self._known.registered[name][1]
            parts = differences(op, entry)
            unlike = f", but it differs in: {', '.join(parts)}" if parts else ""
            typer.echo(f"{op.span}: {name} has its entry already, at {entry.span}{unlike}")
        if not op.names:
            typer.echo(f"{op.span}: {op.op} is {path}, but is not registered, so it needs no entry")
            return "unregistered"
        if missing := [name for name in op.names if name not in self._known.registered]:
            self.offers.setdefault(path, (spec, []))[1].append((op, offer(op, spec.signature, missing)))
        return "offered" if missing else "declared"

    def _draft(self, op: DeclaredOp) -> str:
        path = self._folder / (self._family or op.family) / file_name(op)
        existing = self._files.get(path.stem.casefold())
        if existing is not None or not _create(path, draft(op)):
            typer.echo(f"{op.span}: {op.op} is not drafted, since {existing or path} exists", err=True)
            return "skipped"
        self._files[path.stem.casefold()] = path
        typer.echo("\n  ".join([f"wrote {path}", *notes(op)]))
        return "drafted"


def _create(path: Path, text: str) -> bool:
    """False if the file has come to exist since we looked."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8", newline="\n") as stream:
            stream.write(text)
    except OSError as error:
        if isinstance(error, FileExistsError) and path.parent.is_dir():
            return False
        fail(f"{path} cannot be written: {error.strerror}")
    return True
