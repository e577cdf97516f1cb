"""What a model is told, and `ask`."""

import pytest
from support import GOOD, fenced

import liminal_nb as lm
from liminal_nb import settings


def told(model, name, brief="a flock of birds", **options):
    model.says(fenced(GOOD))
    lm.create(brief, "p5", model=f"custom:{name}", max_iterations=1, **options)
    return model.prompt(-1)


def test_the_tier_sets_how_much_a_model_is_given(model):
    tiny, small, large = (
        told(model, name) for name in ("coder:1.5b", "coder-7B-q4", "coder:8x22b")
    )
    assert len(tiny) < 3000 < len(small) < len(large) < 19_000
    assert (tiny.count("```javascript\n"), "Notes" in tiny, "Adapt it" in tiny) == (1, False, True)
    assert "// Flock:" in small
    assert "Vectors and flocking (p5.js 1.11)" in small
    assert "free to go another way" in large


def test_a_locked_palette_reaches_the_model(model):
    assert "Use only these colours: #ff0000 #000080" in told(model, "m", palette=["red", "navy"])


def test_a_user_can_override_a_template(model, shell, capsys):
    told(model, "m")
    shell.run_line_magic("liminal", "prompts")
    path = settings.prompts_folder() / "system.md.jinja"
    assert str(path) in capsys.readouterr().out
    told(model, "m")
    assert len(model.requests) == 1, "an unedited copy changes nothing"
    path.write_text("Write {{ domain.title }} like a printmaker.")
    assert told(model, "m").startswith("Write p5.js like a printmaker.")
    path.write_text("{{ nonsense }}")
    with pytest.raises(lm.InputError, match=r"system\.md\.jinja fails: 'nonsense' is undefined"):
        told(model, "m")


def test_ask_answers_from_the_notes_with_no_model(shell, capsys):
    shell.run_line_magic("liminal", 'ask "how does p5 noise work?"')
    assert capsys.readouterr().out.startswith("Noise · p5.js 1.11\n`noise(x, y, z)` gives smooth")
    assert "Lights and materials" in lm.ask("why are my three.js materials black?")
    assert "nothing on that" in lm.ask("who won the football?")


def test_ask_gives_a_model_the_same_notes(model):
    model.says("It is smooth.")
    assert lm.ask("how does p5 noise work?") == "It is smooth."
    assert "noiseDetail(octaves, falloff)" in model.prompt(0)
