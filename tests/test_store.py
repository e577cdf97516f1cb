"""The store under strain: other kernels, kills, a full disk, no permission and other formats."""

import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from support import DATA, GOOD

import liminal_nb as lm

posix = pytest.mark.skipif(os.name != "posix", reason="It forks, and sets limits.")
PRELUDE = f"""
import os, resource, signal, time, random, liminal_nb as lm
from liminal_nb.core import Critique, Still
from liminal_nb.store import Check

def write(name):
    piece = lm.sketch({GOOD!r} + f"// {{name}} {{'x' * 9000}}", "p5")
    piece.store.set_check(piece.version, Check(Critique(1), Still("image/png", name.encode() * 9000)))
    piece.store.point("name", name, piece.version)
    os.write(1, f"{{name}}\\n".encode())
"""


def run(script):
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + script], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def assert_whole(names):
    store = lm.sketch(GOOD).store
    store.verify()
    for name in names:
        version = store.follow("name", name)
        assert f"// {name} " in version.source.code
        assert store.check(version).still.data == name.encode() * 9000


@posix
def test_fifty_kills_in_mid_write_lose_nothing_that_was_acknowledged():
    names = run(f"""
write("first")
random.seed(1)
for life in range(50):
    if not (child := os.fork()):
        for number in range(10**6):
            write(f"{{life}}-{{number}}")
    time.sleep(random.uniform(0.01, 0.08))
    os.kill(child, signal.SIGKILL)
    assert os.waitpid(child, 0)[1] == {int(signal.SIGKILL)}
""")
    assert len(names) > 20
    assert_whole(names)


@posix
def test_processes_share_a_new_store():
    names = run("""
lm.sketch
for kernel in range(4):
    if not os.fork():
        for number in range(15):
            write(f"{kernel}-{number}")
        os._exit(0)
assert [os.wait()[1] for _ in range(4)] == [0] * 4
""")
    assert len(names) == len(lm.gallery()) == 60
    assert_whole(names)


@posix
def test_a_full_disk_says_so_and_loses_nothing():
    *names, message = run("""
resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))
try:
    for number in range(99):
        write(str(number))
except lm.StoreError as error:
    print(error)
""")
    assert "the disk has room" in message
    assert len(names) > 3
    assert_whole(names)


@posix
def test_a_folder_that_cannot_be_written_still_gives_what_it_has(tmp_path):
    lines = run("""
import tempfile
os.environ["LIMINAL_HOME"] = home = tempfile.mkdtemp()
write("a")
len(lm.gallery())
os.chmod(home, 0o555)
if os.geteuid() == 0:
    os.seteuid(65534)
print(len(lm.gallery()))
try:
    write("b")
except lm.StoreError as error:
    print(error)
""")
    assert lines[:2] == ["a", "1"]
    assert "Check that it is writable" in lines[2]


def test_a_newer_store_is_refused_untouched(tmp_path):
    lm.sketch(GOOD)
    path = tmp_path / ".liminal/store.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    for work in (lambda: lm.create("ink"), lambda: len(lm.gallery())):
        with pytest.raises(lm.StoreError, match="newer Liminal"):
            work()
    assert (path.read_bytes(), sorted(each.name for each in path.parent.iterdir())) == (
        before,
        [".gitignore", "store.sqlite"],
    )


def test_a_store_of_the_first_format_opens_whole(tmp_path):
    (tmp_path / ".liminal").mkdir()
    with closing(sqlite3.connect(tmp_path / ".liminal/store.sqlite")) as database:
        database.executescript((DATA / "store-format-1.sql").read_text("utf-8"))
    made = lm.create("green waves", "p5", seed=3)
    refined = made.refine("slower")
    assert (made.replayed, refined.replayed, made.run.best.critique.works) == (True, True, True)
    assert [each.title for each in lm.gallery()] == ["", "green waves; slower", "green waves"]
    assert lm.gallery()[0].code.endswith("// edited\n")
    assert made.history().labels == ["green waves", "slower"]
    assert "Attempt 1" in repr(refined.explain())
    assert refined.run._repr_mimebundle_()["image/png"]
