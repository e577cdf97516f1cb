import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLES = {
    page.name: blocks
    for page in PAGES
    if (blocks := re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL))
}


@pytest.mark.parametrize("page", EXAMPLES)
def test_the_python_examples_run(page):
    exec("\n".join(EXAMPLES[page]), {})


def test_the_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


def test_every_bundled_library_is_listed_with_its_version_and_has_a_notice():
    pinned = json.loads((ROOT / "widgets/package.json").read_text())["dependencies"]
    page = (ROOT / "docs/libraries.md").read_text("utf-8")
    notices = "".join(
        path.read_text("utf-8") for path in ROOT.glob("liminal_nb/static/*.notices.txt")
    )
    for name, version in pinned.items():
        if version.startswith("npm:"):
            name, _, version = version.removeprefix("npm:").partition("@")
        assert f"| {name} | {version} |" in page
        assert f"{name} {version} (" in notices
