"""The manual is true: its examples run, its specs are valid, and its links and paths lead somewhere."""

import re
import subprocess
import sys
import textwrap
import tomllib

import pytest

from tests.support.libraries import ROOT, opwright, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]

PACKAGES = [ROOT / "runtime/opwright_runtime", ROOT / "generator/opwright_gen", ROOT / "generated/opwright"]
# What looks like a path of ours, but is the user's or a part of a name.
NOT_OURS = {"myops/", "OUT/PACKAGE", "_expanded"}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def with_blocks(language):
    pages = [page for page in PAGES if blocks(page, language) and page.name != "tutorial.md"]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@with_blocks("python")
def test_the_examples_run(page, tmp_path):
    script = "\n".join(blocks(page, "python"))
    if "import torch" in script:
        pytest.importorskip("torch")
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_whole_specs_have_no_problem(tmp_path):
    specs = [text for page in PAGES for text in blocks(page, "yaml") if text.startswith("op: ")]
    for number, text in enumerate(specs):
        result = opwright("check", write(tmp_path / str(number), {"op.yaml": text}))
        assert result.exit_code == 0, result.output
    assert len(specs) >= 2


def test_the_readme_shows_the_kernel_that_is_generated():
    kernel = next(text for text in blocks(PAGES[0], "text") if text.startswith("def kernel"))
    assert textwrap.indent(kernel, "    ") in (ROOT / "generated/opwright/_cpu/leaky_relu.py").read_text()


def test_links_lead_to_a_file_and_a_heading():
    broken = []
    for page in [*PAGES, *ROOT.glob("docs/reference/**/*.md")]:
        prose = re.sub(
            r"^```.*?^```|`[^`\n]*`|^    [^\n]*", "", page.read_text(), flags=re.MULTILINE | re.DOTALL
        )
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def spans(page):
    prose = re.sub(r"^```.*?^```", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)
    return set(re.findall(r"`([^`\n]+)`", prose))


def exists(path):
    """A path starts at the repository or in a package. A lone name may lie in any folder of a package."""
    pattern = re.sub(r"<\w+>|NAME|FUNCTION", "*", path.removeprefix("<package>/"))
    if "/" not in pattern.rstrip("/"):
        pattern = f"**/{pattern}"
    elif any(ROOT.glob(pattern)):
        return True
    return (ROOT / path).exists() or any(any(package.glob(pattern)) for package in PACKAGES)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_paths_exist(page):
    path_like = r"[\w.<>-]+/[\w.<>*/-]*|_[a-z]\w*|\w+\.(py|j2)"
    paths = {span for span in spans(page) if re.fullmatch(path_like, span)} - NOT_OURS
    assert sorted(path for path in paths if not exists(path)) == []


def test_the_architecture_shows_the_rooms_in_their_order():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"]
    layers = {each["containers"][0]: each["layers"] for each in contracts if "containers" in each}
    for picture in blocks(ROOT / "docs/architecture.md", "text")[1].split("\n\n"):
        package, *lines = picture.splitlines()
        shown = [room for line in lines for room in line.strip().split("  ")[0].split()]
        assert shown == [room for layer in layers[package] for room in layer.split(" | ")]


def test_the_architecture_names_classes_that_exist():
    source = "".join(path.read_text() for package in PACKAGES[:2] for path in package.rglob("*.py"))
    named = {span for span in spans(ROOT / "docs/architecture.md") if span.isalpha() and span[0].isupper()}
    assert named and named <= set(re.findall(r"^class (\w+)", source, re.MULTILINE))


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}
