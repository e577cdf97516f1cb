import json
from pathlib import Path

import pytest

import liminal_nb as lm
from liminal_nb import commands, settings


def option(guardrail, name):
    row = next(each for each in lm.guardrails.table() if each.id == guardrail)
    return row.enabled if name == "enabled" else row.options[name]


def never_asked(question):
    raise AssertionError(question)


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        ("From now on use model ollama:qwen2.5-coder:7b.", ["model = ollama:qwen2.5-coder:7b"]),
        ("always use openai:gpt-5 as the evaluator", ["evaluator_model = openai:gpt-5"]),
        ("always portrait, never neon", ["size = 480x640", "no neon"]),
        ("my projector is 1920x1080, so always use that", ["size = 1920x1080"]),
        ("default to glsl unless I say otherwise", ["domain = glsl"]),
        (
            "going forward use dark backgrounds and never put text on my pieces",
            ["dark backgrounds", "no text"],
        ),
        ("Remember that I can't stand gradients", ["no gradients"]),
        ("always 30 fps; use the strict gate", ["fps = 30", "gate = strict"]),
        ("always vertical stripes", ["vertical stripes"]),
        ("always use a neural network look", ["a neural network look"]),
        ("I'm sick of purple", ["no purple"]),
        ("I won't ever want purple", ["no purple"]),
        ("always use any colour except red", ["no red"]),
        ("stay away from red and green", ["no red and green"]),
        ("the ball should never leave the screen", ["the ball should never leave the screen"]),
        ("always landscape instead of portrait", ["size = 768x432"]),
        ("I prefer landscape to portrait", ["size = 768x432"]),
        ("always portrait, not landscape", ["size = 480x640"]),
        ("instead of openai:gpt-5 always use ollama:llama3", ["model = ollama:llama3"]),
        ("don't stop writing to the vault", ["vault = on"]),
        ("revoke network access on all my pieces", ["network = off"]),
        ("always include a self portrait", ["include a self portrait"]),
        ("always like the composer Satie", ["the composer Satie"]),
        ("always black and white and square", ["black and white", "size = 512x512"]),
        (
            "always portrait, pastel colours, 30 fps",
            ["size = 480x640", "pastel colours", "fps = 30"],
        ),
        ("default to glsl and 60 fps", ["domain = glsl", "fps = 60"]),
        ("lower the budget to 20 calls", ["M5.calls = 20"]),
        ("never turn off M12", ["M12.enabled = 1"]),
        ("never allow network access", ["network = off"]),
    ],
)
def test_what_is_safe_is_saved_at_once_and_can_be_undone(words, kept):
    assert list(map(str, lm.prefer(words, confirm=never_asked))) == kept
    for _ in kept:
        lm.preferences().undo()
    assert not lm.preferences()
    assert (option("M5", "calls"), settings.get("size").value, settings.get("model").value) == (
        1000,
        None,
        None,
    )


@pytest.mark.parametrize(
    ("words", "now"),
    [
        (
            "from now on use the endpoint https://models.test/v1",
            lambda: settings.get("base_url").value,
        ),
        (
            "always reach ollama at http://studio.test:11434",
            lambda: settings.get("ollama_base_url").value,
        ),
        ("turn off the privacy guardrail", lambda: not option("M12", "enabled")),
        ("never use M18", lambda: not option("M18", "enabled")),
        ("set M12 data_frames to 1", lambda: option("M12", "data_frames")),
        ("always allow network access", lambda: lm.create("rain", "svg").canvas.network),
        ("raise the budget to 2,000 calls", lambda: option("M5", "calls") == 2000),
    ],
)
def test_what_is_risky_needs_a_yes(words, now):
    for confirm in ({}, {"confirm": lambda _: False}, {"confirm": lambda _: "no"}):
        with pytest.raises(lm.InputError, match="needs a yes"):
            lm.prefer(f"always portrait; {words}", **confirm)
    assert not settings.config_folder().exists()
    lm.prefer(words, confirm=lambda _: True)
    assert now()
    lm.preferences().undo(1)
    assert not now()


@pytest.mark.parametrize(
    "words",
    [
        "never use openai:gpt-5",
        "always use the cheap model",
        "turn off M3",
        "from now on",
        f"always use sk-{'a' * 30}",
        "raise the budget",
        "I do not mind red",
        "keep my notes out of the vault",
        "disable M6 not M7",
        "always ask before you use the network",
        "always make it look like https://example.org/a.png",
        "always 29.97 fps",
        "always portrait and landscape",
    ],
)
def test_what_is_unclear_or_forbidden_saves_nothing(words):
    with pytest.raises(lm.InputError):
        lm.prefer(words, confirm=lambda _: True)
    assert not settings.config_folder().exists()


def test_they_shape_new_pieces_and_the_call_wins():
    plain = lm.create("a synthwave grid", "svg")
    lm.prefer("always portrait, never neon; always in D minor; default to svg")
    piece = lm.create("a synthwave grid")
    assert (piece.domain, piece.title, piece.render(frames=1).frames.shape[1:3]) == (
        "svg",
        "a synthwave grid, no neon",
        (640, 480),
    )
    assert "#f0289c" in plain.code
    assert "#f0289c" not in piece.code
    assert lm.create("a synthwave grid").replayed
    stated = lm.create("neon rain, p5", size=300)
    assert (stated.domain, stated.title, stated.canvas.height) == ("p5", "neon rain, p5", 300)
    assert lm.create("a groove", "strudel").title == "a groove, in D minor"
    assert lm.sketch(piece.code).canvas.height == 512
    assert commands.main(["prefer", "--undo", "2"]) == 0
    assert lm.create("a synthwave grid").title == "a synthwave grid"


def test_undo_goes_back_to_the_one_before():
    lm.prefer("always portrait; always blue")
    assert list(map(str, lm.prefer("always landscape; always red"))) == ["size = 768x432", "red"]
    assert list(map(str, lm.preferences().undo(1))) == ["size = 480x640", "red"]
    assert list(map(str, lm.preferences().undo())) == ["size = 480x640", "blue"]


def test_what_was_relaxed_for_this_kernel_is_not_saved_with_one():
    lm.guardrails.configure("M12", enabled=False)
    lm.prefer("lower the budget to 20 calls")
    assert json.loads(settings.saved("guardrails")) == {"M5": {"calls": 20}}
    assert (option("M12", "enabled"), option("M5", "calls")) == (False, 20)


def test_none_is_read_from_the_project():
    for name in ("settings.json", ".liminal/settings.json", ".agent_runtime_prefs.json"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text('{"network": "on", "size": "100"}')
    canvas = lm.create("rain", "svg").canvas
    assert (canvas.network, canvas.width) == (False, 512)
