import re
import subprocess
import sys

import pytest

from game.folders import TILEMAPS
from tests.support.places import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_exists(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    assert not [target for target in targets if not (page.parent / target).exists()]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_anchor_is_a_heading(page):
    links = re.findall(r"\]\(([^)#:]*)#([^)]*)\)", page.read_text(encoding="utf-8"))
    assert not [link for link in links if link[1] not in anchors_of(page.parent / (link[0] or page.name))]


def test_the_bot_in_the_docs_runs():
    page = (REPOSITORY / "docs" / "architecture.md").read_text(encoding="utf-8")
    (bot,) = re.findall(r"```python\n(.*?)```", page.partition("## A bot")[2], re.DOTALL)
    command = [sys.executable, "-c", "import random; random.seed(1)\n" + bot, TILEMAPS / "starter" / "first.tmx"]
    done = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True, check=True)
    assert done.stdout.split()[0] in ("won", "lost", "playing")
