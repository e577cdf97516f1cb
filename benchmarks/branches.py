"""Times 50 parallel branches against one call, in a real kernel, on a model that takes a second."""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.fake_model import FakeModel
from support.kernel import Kernel


def slowly(body: dict[str, object]) -> str:
    time.sleep(1)
    return "ok"


def seconds(kernel: Kernel, count: int) -> float:
    start = time.perf_counter()
    kernel.run(f"L.branches(lambda _: L.assistant(), range({count}));")
    return time.perf_counter() - start


with FakeModel() as model, tempfile.TemporaryDirectory() as home:
    model.says(slowly)
    os.environ.update(XDG_CONFIG_HOME=home, LIMINAL_MODEL="custom:slow", LIMINAL_BASE_URL=model.url)
    kernel = Kernel(home, {})
    kernel.run("L = lm.conversation; L.user('Go.'); L.branches(lambda _: L.assistant(), [0]);")
    one, fifty = (median(seconds(kernel, count) for _ in range(3)) for count in (1, 50))
    kernel.close()
print(f"One call: {one:.2f} s. Fifty branches: {fifty:.2f} s, {fifty / one:.2f} times as long.")
