"""The manual is true: its examples run, its specs are valid and its links lead somewhere."""

import re
import subprocess
import sys
import textwrap

import pytest

from tests.support.libraries import ROOT, opwright, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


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


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}
