"""Prints what pyproject.toml requires. With --lowest, the users' extras too, and each at its lower bound."""

import re
import sys
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text())["project"]
if "--lowest" in sys.argv:
    extras = [each for name, each in project["optional-dependencies"].items() if name != "dev"]
    for requirement in sum(extras, project["dependencies"]):
        bound = re.fullmatch(r"([^<>=]+)>=([^,]+)(,<.*)?", requirement)
        if bound is None:
            sys.exit(f"{requirement} has no lower bound")
        print(f"{bound[1]}=={bound[2]}")
else:
    print(*project["dependencies"], sep="\n")
