import json
import os
import subprocess
import sys

from support import DATA
from support.fake_model import FakeModel, tool_call

SCRIPT = """
import json, liminal_nb as lm
piece = lm.create("a row", "dots", model="attic:any", max_iterations=2)
with lm.conversation.thread(model="attic:any"):
    lm.conversation.user("How far apart?")
    lm.conversation.assistant(tools=["spacing"])
print(json.dumps({
    "code": piece.code,
    "rules": [[finding.rule for finding in each.critique.findings] for each in piece.run.attempts],
    "dark": int((piece.render().frames[0, 260, :, 0] == 0).sum()),
    "p5": lm.sketch("function draw() { circle(9, 9, 9) }").render().errors == [],
}))
"""


def test_an_installed_package_adds_one_of_each_kind_and_its_broken_ones_are_skipped(tmp_path):
    install = ["uv", "pip", "install", "-q", "--target", tmp_path / "site", DATA / "plugin"]
    subprocess.run([sys.executable, "-m", *install], check=True)
    with FakeModel() as model:
        model.says(
            "```\ndots 13\n```",
            "```\ndots 4\n```",
            "No lesson.",
            tool_call("spacing", {"count": 4}),
            "ok",
        )
        environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site"), "ATTIC_URL": model.url}
        python = subprocess.run(
            [sys.executable, "-c", SCRIPT], env=environment, capture_output=True, text=True
        )
    assert python.returncode == 0, python.stderr
    result = json.loads(python.stdout)
    assert (result["code"], result["dark"], result["p5"]) == ("dots 4\n", 36, True)
    assert result["rules"][0] == ["thirteen"]
    assert "crowding" in result["rules"][1]
    assert model.requests[3].body["tools"][0]["function"]["description"].startswith("The gap")
    assert model.requests[4].body["messages"][-1] == {
        "role": "tool",
        "content": "128.0",
        "tool_call_id": "c1",
    }
    for broken in ("domain plugin 'missing'", "name 'p5' is taken", "critic 'clumsy'"):
        assert broken in python.stderr
