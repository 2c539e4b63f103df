"""`opwright generate`: what it writes, and what it leaves alone."""

import errno
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import opwright_runtime
from tests.support.libraries import LEAKY, ROOT, STANDARDIZE, edited, generated, opwright, tree, write
from tests.support.processes import run_python, start_python

PACKAGE = Path("generated/opwright")
NASTY = 'Ends """ here \\ "\n\n*/ <script> | é 系数 {{ 1 }} \0 "'


@pytest.fixture(autouse=True)
def specs(in_empty_folder):
    return write("specs", {"activation/leaky.yaml": LEAKY, "standardize.yml": STANDARDIZE})


def generate(*arguments, exit_code=0):
    result = opwright("generate", *arguments)
    assert result.exit_code == exit_code, result.output
    return result.output


def test_both_specs_run_in_a_package_of_another_name(tmp_path):
    myops = generated("specs", tmp_path, "myops")
    x = np.array([[-2, 0, 5]], np.float32)
    assert myops.leaky_relu(x, negative_slope=0.5).tolist() == [[-1, 0, 5]]
    assert myops.adapter("mindspore", "LeakyRelu")(x, alpha=2.0).tolist() == [[-4, 0, 5]]
    assert myops.registry["LeakyReLU"] is myops.registry["LeakyRelu"]
    np.testing.assert_allclose(myops.standardize(x, [1, 2, 3]), (x - 1) / x.std() * [1, 2, 3], rtol=1e-5)
    assert (tmp_path / "myops/py.typed").is_file()


def test_a_library_can_call_the_built_in_ops(tmp_path):
    text = edited(
        LEAKY,
        "compute: y = x if x > 0 else negative_slope * x",
        "same_as: Maximum(x, Mul(x, negative_slope))",
    )
    myops = generated(write("own", {"leaky.yaml": text}), tmp_path, "myops")
    assert myops.leaky_relu(np.array([-2, 3], np.float32), negative_slope=0.5).tolist() == [-1, 3]
    assert list(myops.registry) == ["LeakyRelu"]


def test_output_is_the_same_bytes_under_any_hash_seed_and_needs_no_numba():
    script = """
        import sys
        sys.modules["numba"] = sys.modules["opwright"] = None
        from opwright_gen._cli import main
        sys.argv[1:] = ["generate", "--specs", {specs!r}, "--out", "{seed}", "--docs", "{seed}/docs"]
        main()
    """
    for seed in (1, 2):
        code = script.format(specs=str(ROOT / "specs"), seed=seed)
        run_python(code, PYTHONHASHSEED=seed, OPWRIGHT_CACHE_DIR="")
    assert tree("1") == tree("2")


def test_only_changed_files_are_touched():
    generate()
    stamps = {path: path.stat().st_mtime_ns for path in PACKAGE.rglob("*.py")}
    write("specs", {"standardize.yml": edited(STANDARDIZE, "* gain[k]", "+ gain[k]")})
    generate()
    touched = {path.name for path, stamp in stamps.items() if path.stat().st_mtime_ns != stamp}
    assert "standardize.py" in touched and not touched & {"leaky_relu.py", "__init__.py"}


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: f"---\n# 注释 é\n{text}...\n".encode(),
    ],
    ids=["BOM", "CRLF", "UTF-16", "markers"],
)
def test_a_spec_works_however_it_was_saved(saved):
    generate()
    write("specs", {"activation/leaky.yaml": saved(LEAKY), "standardize.yml": saved(STANDARDIZE)})
    generate("--check")


def test_text_from_a_spec_stays_text(tmp_path):
    quoted = '"' + NASTY.encode("unicode_escape").decode().replace('"', '\\"') + '"'
    text = edited(
        LEAKY, "Keep positive values and scale the rest by a slope.", quoted, "0.0}", f"0.0, doc: {quoted}}}"
    )
    myops = generated(write("own", {'a "b\nc/leaky.yaml': text}), tmp_path, "myops")
    assert myops.registry["LeakyRelu"].signature.doc == NASTY
    assert myops.leaky_relu.__doc__.startswith('Ends """ here \\ "')
    generate("--specs", "own", "--docs", "docs")
    assert not any(b"<script>" in content for content in tree("docs").values())


def test_nothing_is_written_if_a_spec_is_wrong():
    generate()
    before = tree("generated")
    write("specs", {"standardize.yml": edited(STANDARDIZE, "* gain", "+ gain"), "bad.yaml": "op: 1"})
    assert "specs/bad.yaml:1:5: E109" in generate(exit_code=1)
    assert tree("generated") == before


def test_check_names_each_drift_and_writes_nothing():
    generate()
    with (PACKAGE / "_ops/leaky_relu.py").open("a") as file:
        file.write("edited")
    Path("specs/standardize.yml").unlink()
    before, output = tree("generated"), generate("--check", exit_code=1)
    assert (
        "_ops/leaky_relu.py: out of date" in output and "_ops/standardize.py: no longer generated" in output
    )
    assert tree("generated") == before
    generate()
    generate("--check")


def test_it_removes_only_what_it_wrote():
    generate()
    write(PACKAGE, {"notes.txt": "mine", "_ops/extra.py": "mine", "_cpu/standardize.py": "now mine"})
    write(".", {"outside.py": (PACKAGE / "__init__.py").read_text()})
    (PACKAGE / "up").symlink_to("../..")
    with (PACKAGE / ".opwright-files").open("a") as manifest:
        manifest.write("../../outside.py\nup/outside.py\n")
    Path("specs/standardize.yml").unlink()
    generate()
    (PACKAGE / "up").unlink()
    left = tree(PACKAGE)
    assert "_ops/standardize.py" not in left and Path("outside.py").exists()
    assert (left["notes.txt"], left["_ops/extra.py"], left["_cpu/standardize.py"]) == (
        b"mine",
        b"mine",
        b"now mine",
    )


def test_a_users_package_is_never_overwritten():
    write(PACKAGE, {"__init__.py": "mine"})
    assert "__init__.py: was not generated" in generate(exit_code=1)
    assert tree(PACKAGE) == {"__init__.py": b"mine"}


@pytest.mark.parametrize(
    "path",
    [
        *(PACKAGE / name for name in ("__init__.py", "py.typed", ".opwright-files")),
        *(Path("docs", name) for name in ("README.md", "spec.schema.json")),
    ],
    ids=str,
)
@pytest.mark.parametrize("text", ["mine", "# Generated by another tool. Do not edit."])
def test_a_file_that_the_user_has_rewritten_stops_the_run(path, text):
    generate("--docs", "docs")
    path.write_text(text)
    write("specs", {"standardize.yml": edited(STANDARDIZE, "* gain", "+ gain")})
    before = tree(".")
    for options in ([], ["--check"]):
        assert f"{path}: was not generated" in generate("--docs", "docs", *options, exit_code=1)
    assert tree(".") == before
    path.unlink()
    generate("--docs", "docs")


def test_an_old_schema_and_an_emptied_file_are_replaced():
    generate("--docs", "docs")
    before, schema = tree("."), Path("docs/spec.schema.json")
    schema.write_text(schema.read_text().replace("version", "edition"))
    (PACKAGE / "__init__.py").write_text("")
    generate("--docs", "docs")
    assert tree(".") == before


def test_links_are_neither_replaced_nor_written_through():
    generate()
    spec, kernel = Path("specs/standardize.yml"), PACKAGE / "_cpu/standardize.py"
    spec.write_text(changed := edited(STANDARDIZE, "* gain", "+ gain"))
    kernel.rename("kept.py")
    kernel.symlink_to(Path("kept.py").resolve())
    assert f"{kernel}: was not generated" in generate(exit_code=1) and kernel.is_symlink()
    kernel.unlink()
    Path(f"{kernel}.opwright-partial").symlink_to(spec.resolve())
    generate()
    assert spec.read_text() == changed


def test_only_takes_what_an_op_depends_on_and_does_not_shrink_a_package():
    generate("--specs", ROOT / "specs", "--only", "pad_d,EluGrad")
    ops = {path.stem for path in PACKAGE.glob("_ops/[!_]*.py")}
    assert {"pad_d", "pad", "elu_grad", "elu"} <= ops and "conv2d" not in ops
    assert "would remove ops" in generate("--specs", ROOT / "specs", "--only", "Elu", exit_code=2)
    assert "did you mean `Standardize`" in generate("--only", "Standardise", exit_code=2)


def test_settings_come_from_pyproject(monkeypatch):
    Path("specs").rename("ops")
    write(
        ".",
        {"pyproject.toml": '[tool.opwright]\nspecs = "ops"\nout = "src"\npackage = "myops"\ndocs = "manual"'},
    )
    monkeypatch.chdir("ops")
    generate()
    assert Path("../src/myops/__init__.py").is_file() and Path("../manual/support.md").is_file()
    assert "manual" not in generate("--package", "other")
    write("..", {"pyproject.toml": '[tool.opwright]\npackages = "x"'})
    assert "did you mean `package`" in generate(exit_code=2)


@pytest.mark.parametrize("name", ["my-ops", "class", "json", "../up", ""])
def test_a_package_needs_a_usable_name(name):
    assert "cannot name a package" in generate("--package", name, exit_code=2)


@pytest.mark.parametrize("after", [0, 1, 4, 7])
def test_the_next_run_mends_one_that_was_killed(after):
    generate()
    write(PACKAGE, {"notes.txt": "mine"})
    write("specs", {"standardize.yml": edited(STANDARDIZE, "Standardize", "Whiten")})
    script = f"""
        import itertools, os, pathlib, sys
        from opwright_gen._cli import main
        count, replace = itertools.count(), pathlib.Path.replace
        pathlib.Path.replace = lambda *paths: os._exit(9) if next(count) == {after} else replace(*paths)
        sys.argv[1:] = ["generate"]
        main()
    """
    assert start_python(script).wait() == 9
    write("specs", {"standardize.yml": edited(STANDARDIZE, "Standardize", "Centre")})
    generate()
    generate("--out", "clean")
    assert tree(PACKAGE) == tree("clean/opwright") | {"notes.txt": b"mine"}


def test_a_full_disk_leaves_whole_files_and_a_message(monkeypatch):
    generate()
    write("specs", {"standardize.yml": edited(STANDARDIZE, "* gain", "+ gain")})
    before, write_bytes = tree(PACKAGE), Path.write_bytes

    def run_out(path, data):
        write_bytes(path, data[:10])
        raise OSError(errno.ENOSPC, "No space left on device", str(path))

    with monkeypatch.context() as patched:
        patched.setattr(Path, "write_bytes", run_out)
        assert "No space left on device" in generate(exit_code=1)
    assert tree(PACKAGE) == before
    generate()
    generate("--check")


def test_a_package_of_another_version_says_to_regenerate(tmp_path, monkeypatch):
    monkeypatch.setattr(opwright_runtime, "__version__", "99.0")
    with pytest.raises(opwright_runtime._errors.Error, match=r"99\.0 is installed: regenerate"):
        generated("specs", tmp_path, "myops")


def test_importing_the_package_loads_no_compiler_and_no_op():
    script = """
        import sys, opwright
        print([name for name in sys.modules if name.startswith(("numba", "llvmlite", "opwright._ops."))])
    """
    assert run_python(script) == "[]"


def test_generated_code_passes_ruff():
    generate()
    command = [sys.executable, "-m", "ruff", "check", "--select", "F", "--isolated", "generated"]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "All checks passed!\n"
