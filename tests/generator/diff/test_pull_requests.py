"""The steps of the GitHub workflow, in a repository."""

import subprocess
from pathlib import Path

import pytest

from tests.support.libraries import LEAKY, opwright, write


def git(*arguments):
    subprocess.run(["git", "-c", "user.name=n", "-c", "user.email=a@b", *arguments], check=True)


def commit():
    git("add", "--all")
    git("commit", "--allow-empty", "--message", "base")


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    (tmp_path / "checkout").mkdir()
    monkeypatch.chdir(tmp_path / "checkout")
    git("init")


@pytest.mark.parametrize("workspace", [None, "checkout", "."])
@pytest.mark.parametrize("absolute", [False, True])
def test_an_annotation_names_its_file_from_the_repositorys_root(tmp_path, monkeypatch, workspace, absolute):
    write("ops/specs", {"bad.yaml": "op: Bad"})
    monkeypatch.chdir("ops")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path / workspace) if workspace else "")
    specs = Path("specs").resolve() if absolute else "specs"
    printed = opwright("check", "--format", "github", "--specs", specs).stdout
    assert printed.startswith("::error file=ops/specs/bad.yaml,")


@pytest.mark.parametrize("earlier", [{}, {"other/leaky.yaml": LEAKY}], ids=["empty", "another library"])
def test_the_first_specs_are_all_new(earlier):
    write(".", earlier)
    commit()
    write("specs", {"leaky.yaml": LEAKY})
    result = opwright("diff", "HEAD", "--format", "markdown")
    assert result.exit_code == 0 and "LeakyRelu" in result.stdout and "every op is new" in result.stderr


def test_specs_whose_folder_has_moved_are_not_taken_for_new():
    write("ops", {"leaky.yaml": LEAKY})
    commit()
    Path("ops").rename("specs")
    result = opwright("diff", "HEAD")
    assert result.exit_code == 2 and "no specs in HEAD:specs" in result.stderr
