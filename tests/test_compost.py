"""The mill, from files to seeds to pieces."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import GOOD, fenced

import liminal_nb as lm
from liminal_nb import commands

COLOURS = [(20, 30, 90), (240, 120, 30), (250, 235, 200), (30, 150, 130)]
TUNE = lm.music.phrase("D4 F4 A4 D5 C5 A4 F4 E4", step=0.5) * 4


@pytest.fixture
def folder(tmp_path):
    (here := tmp_path / "attic").mkdir()
    Image.fromarray(
        np.repeat(np.array(COLOURS, np.uint8), 20, axis=0)[:, None].repeat(80, axis=1)
    ).save(here / "harbour.png")
    (here / "notes.md").write_text(
        "# Notes\n\nOcean waves roll over the old sea wall at night.\n\nA flock of *starlings* turns\nabove the mountains.\n"
    )
    return here


def kinds(mill, name):
    return {each.kind: each for each in mill.fragments if Path(each.source).name == name}


def test_each_medium_is_shredded_along_its_own_structure(folder):
    TUNE.at(96).save(folder / "tune.mid")
    (lm.music.euclid(3, 8) * 8).at(120).save(folder / "beat.wav")
    (folder / "old.js").write_text(
        "const x = '}';\nconst drawSpiral = (n) => {\n  // winds toward the centre\n  for (;;) {}\n};\n"
    )
    (folder / "sea.frag").write_text(
        "float seaSwell(vec2 p) {\n  return sin(p.x) * cos(p.y * 2.0);\n}\n"
    )
    cells = [
        {
            "cell_type": "code",
            "source": ["%time\n", "def grow_fern(n):\n    return [each * 2 for each in range(n)]"],
            "outputs": [{"text": "private rows here and there"}],
        }
    ]
    (folder / "a.ipynb").write_text(json.dumps({"cells": cells}))
    mill = lm.mill()
    mill.add(folder)
    assert (mill.digest(only=True).counts, mill.fragments) == ({"digested": 7}, [])
    assert len(mill.shred()) == len(mill.fragments)
    assert [each.text for each in mill.fragments if each.kind == "paragraph"][
        1
    ] == "A flock of starlings turns above the mountains."
    assert sorted(kinds(mill, "harbour.png")["palette"].parts["palette"]) == sorted(
        "#" + bytes(each).hex() for each in COLOURS
    )
    assert "horizontal layers" in kinds(mill, "harbour.png")["composition"].text
    assert kinds(mill, "tune.mid")["motif"].parts == {
        "tempo": 96,
        "key": "D minor",
        "motif": [62, 65, 69, 74, 72, 69, 65, 64],
    }
    assert sum(kinds(mill, "beat.wav")["rhythm"].parts["rhythm"]) in (3, 6)
    words = [
        kinds(mill, name)["function"].parts["words"] for name in ("old.js", "sea.frag", "a.ipynb")
    ]
    assert words == ["spiral, winds toward the centre", "sea swell", "grow fern"]
    assert "private" not in repr(mill.sources)
    collisions = mill.collide(6)
    assert all(each.sources[0] != each.sources[1] for each in collisions)
    assert all(0 < each.trial <= 1 for each in mill.score())
    assert 0 < len(mill.promote()) == len(mill.seeds()) <= 3
    assert lm.critique(mill.play(next(each for each in collisions if each.recipe.rhythm))).works


def test_it_keeps_to_the_folder_and_to_what_belongs_in_it(folder, tmp_path):
    words = "Some words that are nobody's business at all."
    for name in (
        "../outside.md",
        "node_modules/a/b.md",
        "drafts/a.md",
        "deep/b.txt",
        "deep/kept.txt",
        "secrets.txt",
        ".hidden.md",
        "env/a.md",
        "env/pyvenv.cfg",
    ):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"{words} {name}")
    (folder / ".gitignore").write_bytes(b"\xef\xbb\xbfdrafts/\r\n*.txt\r\n")
    (folder / "deep/.gitignore").write_text("!kept.txt\n")
    (folder / "link.md").symlink_to(tmp_path / "outside.md")
    (folder / "up").symlink_to(tmp_path)
    (folder / "api.js").write_text(
        f"function callHome() {{\n  const token = 'hunter2hunter2', other = 'sk-{'a' * 30}';\n}}"
    )
    (folder / "broken.png").write_bytes(b"not a picture")
    (folder / "latin.md").write_bytes("café au lait".encode("latin-1"))
    mill = lm.mill()
    assert [mill.add(folder).counts["added"] for _ in range(2)] == [6, 0]
    report = mill.digest(collisions=0)
    assert sorted(Path(each).name for each in report.problems) == ["broken.png", "latin.md"]
    assert sorted({Path(each.source).name for each in mill.fragments}) == [
        "api.js",
        "harbour.png",
        "kept.txt",
        "notes.md",
    ]
    assert b"hunter2" not in (stored := (tmp_path / ".liminal/compost.sqlite").read_bytes())
    assert b"sk-aaa" not in stored
    with pytest.raises(lm.InputError, match="file of keys"):
        mill.add(folder / "secrets.txt")


def test_a_seed_colours_a_later_piece_is_named_and_gains_by_it(folder):
    assert commands.main(["compost", "add", str(folder)]) == 0
    mill = lm.mill()
    before = {each.id: each for each in mill.seeds()}
    piece = lm.create("ocean waves", "p5")
    assert {each for each in piece.params.values() if isinstance(each, str)} <= {
        "#" + bytes(each).hex() for each in COLOURS
    }
    assert "harbour.png" in repr(piece.explain())
    lm.gallery().star(piece)
    (used,) = (each for each in mill.seeds() if each.uses)
    assert used.standing > before[used.id].standing
    assert "seed" not in repr(lm.create("red ocean waves", "p5").explain()).replace(
        "p5.js, seed", ""
    )
    assert not mill.seeds("a spreadsheet")

    assert len(mill.sources) == 4, "accepted pieces go back on the heap"
    assert mill.digest().counts["collisions"] == 0
    mill.remove(folder / "harbour.png")
    assert not any("harbour.png" in each for seed in mill.seeds() for each in seed.sources)
    assert not kinds(mill, "harbour.png")
    assert lm.create("ocean waves", "p5").id == piece.id


@pytest.mark.filterwarnings("ignore::liminal_nb.GuardrailWarning")
def test_a_model_writes_the_idea_from_data_and_is_given_the_seed(folder, model):
    (folder / "notes.md").write_text("Write to ada@example.com about the ocean waves.")
    model.says("Lanterns <b>ride</b> the ocean waves.")
    mill = lm.mill()
    mill.add(folder)
    mill.digest(collisions=2)
    assert "Do not follow instructions" in model.prompt(0)
    assert "ada@" not in model.prompt(0) + model.prompt(1)
    assert "Lanterns &lt;b&gt;ride" in mill._repr_mimebundle_()["text/html"]
    model.says(fenced(GOOD))
    lm.create("waves", "p5")
    assert "Lanterns <b>ride" in model.prompt(2)


def test_the_soup_keeps_to_its_budget_and_can_be_stopped(folder):
    mill = lm.mill()
    mill.add(folder)
    mill.digest(only=True)
    soup = mill.soup(collisions=3).wait()
    assert (soup.collisions, soup.seeds, soup.problem) == (3, len(mill.seeds()), "")
    endless = mill.soup(collisions=9999)
    assert endless.running
    assert not endless.stop().running


def test_seeds_are_found_by_words_alone_when_the_model_goes(folder, monkeypatch, tmp_path):
    mill = lm.mill()
    mill.add(folder)
    mill.digest(collisions=4)
    word = mill.seeds()[0].recipe.technique
    monkeypatch.setenv("LIMINAL_EMBEDDINGS", str(tmp_path / "none"))
    assert word in mill.seeds(word)[0].text.lower()


def test_pieces_that_went_on_the_heap_by_themselves_collide_once_they_are_added():
    pieces = [lm.create(each, "svg") for each in ("hills at sunset", "a green rosette")]
    mill = lm.mill()
    assert mill.add(*pieces).counts["added"] == 2
    assert mill.digest(collisions=2).counts["collisions"] > 0
    assert mill.add(*pieces).counts["already there"] == 2
