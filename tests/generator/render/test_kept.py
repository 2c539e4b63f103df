"""What the cache keeps of a large library never changes what `opwright generate` writes or says."""

import os
import shutil
from pathlib import Path
from unittest import mock

import pytest

from opwright_gen._check import library
from opwright_gen._check.kept import MANY
from opwright_runtime._host import cache
from tests.support.libraries import ROOT, opwright, tree, write
from tests.support.processes import run_python

SPEC = """
    op: Scaled{number}
    doc: Scale each value.
    inputs: {{x: T}}
    outputs: {{y: T}}
    dtypes: {{cpu: [float32]}}
    compute: y = {factor} * x
    reference: scaled(x, {factor})
    examples: [{{x: [1], y: [{factor}]}}]
"""
FUNCTIONS = "def scaled(x, factor):\n    return factor * x\n"


@pytest.fixture(autouse=True)
def specs(in_empty_folder, monkeypatch):
    monkeypatch.setenv("OPWRIGHT_CACHE_DIR", str(Path("cache").resolve()))
    texts = {f"scaled{n}.yaml": SPEC.format(number=n, factor=n) for n in range(MANY)}
    return write("specs", {**texts, "functions.py": FUNCTIONS})


def generate(*arguments, exit_code=0):
    result = opwright("generate", "--package", "myops", *arguments)
    assert result.exit_code == exit_code, result.output
    return result.output


def test_only_an_edited_spec_is_read_again(monkeypatch):
    generate()
    write("specs", {"scaled3.yaml": SPEC.format(number=3, factor=7)})
    with mock.patch.object(library, "read_spec", side_effect=library.read_spec) as read:
        generate()
    assert [call.args[1] for call in read.call_args_list] == ["scaled3.yaml"]
    monkeypatch.setenv("OPWRIGHT_CACHE_DIR", "")
    generate("--check")


def test_a_kept_spec_is_checked_against_the_others_in_its_new_place():
    generate()
    shutil.move("specs", "moved")
    write("moved", {"again.yaml": SPEC.format(number=3, factor=1)})
    printed = generate("--specs", "moved", exit_code=1)
    assert "moved/scaled3.yaml" in printed and "specs/" not in printed


def test_a_kept_spec_fails_when_its_function_is_gone():
    generate()
    write("specs", {"functions.py": FUNCTIONS.replace("scaled", "renamed")})
    assert "`scaled`" in generate(exit_code=1)


def test_the_built_in_specs_give_the_same_code_after_they_were_kept():
    script = f"""
        import sys
        from opwright_gen._cli import main
        from opwright_gen._render import op_batches
        op_batches.MANY = 10_000  # so that the code itself is not kept
        {{prepare}}
        sys.argv[1:] = ["generate", "--specs", {str(ROOT / "specs")!r}, "--out", "out"]
        main()
    """
    only_read = "from opwright_gen._commands import generate; generate.package_files = lambda *_: {}"
    run_python(script.format(prepare=only_read), PYTHONHASHSEED=1)
    run_python(script.format(prepare=""), PYTHONHASHSEED=2)
    assert tree("out/opwright") == tree(ROOT / "generated/opwright")


def test_old_entries_are_pruned(monkeypatch):
    monkeypatch.setattr(cache, "_GENERATED_BYTES", 2500)
    for age in (3, 2, 1):
        cache.generated().write(str(age) * 40, [bytes(1000)])
        os.utime(f"cache/generated/{str(age) * 40}.code", (100 - age, 100 - age))
    assert sorted(path.name[0] for path in Path("cache/generated").iterdir()) == ["1", "2"]
