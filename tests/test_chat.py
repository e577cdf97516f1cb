import os
import signal
import sys
from pathlib import Path

import pexpect
import pyte
import pytest
from support import GOOD, fenced
from support.fake_model import Stall, calls
from support.repairs import SLIP, folder_of

import liminal_nb as lm
from liminal_nb import agent

UNCLEAR = "sound"


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Create a flock of cranes", "make"),
        ("a little slower, and warmer", "refine"),
        ("How would you rate this?", "rate"),
        ("Fix the error in stars.js", "fix"),
        ("What's the status?", "status"),
        ("Tell me about GLSL uniforms", "question"),
        ("From now on, no red", "prefer"),
        ("/provider ollama:x", "command"),
        ("save it as moon.png", "command"),
        (GOOD, "code"),
        (UNCLEAR, "unsure"),
    ],
)
def test_it_routes_with_no_model(text, kind):
    assert agent.intent_of(text).kind == kind


def test_a_keyless_chat_makes_refines_rates_saves_and_undoes():
    chat = lm.chat()
    assert chat.say("rate it").is_problem
    first = chat.say("Draw a blue spiral galaxy").piece
    second = chat.say("make it slower").piece
    assert second.params["speed"] < first.params["speed"]
    assert "Minimalist" in chat.say("what do you think of it?").text
    assert "Pieces in the gallery: 2" in chat.say("/status").text
    assert "noise" in chat.say("Tell me about p5.js noise").text
    chat.say("undo")
    assert chat.piece.id == first.id
    chat.say("save it as galaxy.js")
    assert Path("galaxy.js").read_text() == first.code
    assert "left as it is" in chat.say("/save galaxy.js").text
    assert "Did you mean '/status'" in chat.say("/statsu").text
    assert "/provider" in chat.say("/help").listing


def test_it_asks_when_it_is_unsure_and_then_does_what_was_picked():
    chat = lm.chat(lm.sketch(GOOD))
    choices = chat.say(UNCLEAR).choices
    assert len(choices) == 3
    assert "It works, score" in chat.say(str(choices.index("Critique this piece") + 1)).text


def test_a_model_settles_a_doubt(model):
    model.says('"rate"')
    assert agent.intent_of(UNCLEAR, model=None).kind == "rate"


def test_it_fixes_the_piece_or_a_file():
    chat = lm.chat()
    assert "does not work" in chat.say(SLIP).text
    assert "ellipse(" in chat.say("fix it").piece.code
    path = folder_of() / "sketch.js"
    assert "+    ellipse(" in chat.say("please repair art/sketch.js").listing
    chat.say("/undo")
    assert path.read_text() == SLIP


def test_it_does_only_what_was_meant_with_files():
    chat, path = lm.chat(), folder_of(**{"my sketch (1).js": SLIP}) / "my sketch (1).js"
    assert "does not work" in chat.say("open art/my sketch (1).js").text
    assert path.read_text() == SLIP
    chat.say("undo")
    assert "is repaired" in chat.say("fix art/my sketch (1).js please, thanks").text
    assert "already works" in chat.say("fix art/my sketch (1).js please, thanks").text
    chat.say("draw a tree")
    assert chat.say("save it").text == "Saved as piece.png."
    assert chat.say(f"/save {'a' * 300}.png").is_problem
    assert chat.say("fix ~nobody9/a.js").is_problem
    chat.say("undo the last change")
    assert (chat.piece, path.read_text() != SLIP) == (None, True)


@pytest.mark.parametrize(
    "text",
    [
        "a train going forward through a tunnel",
        "always blank when I run it",
        "forget my preferences",
        "make the ball always stay on screen",
    ],
)
def test_other_talk_is_not_saved_as_a_preference(text):
    lm.chat().say(text)
    assert not lm.preferences()


def test_the_interview_skips_what_was_said():
    chat = lm.chat(interview=True)
    assert "artist" in chat.say("Draw a calm sea, with no text").text
    assert "sound" in chat.say("woodblock").text
    assert chat.say("1").piece.title == "Draw a calm sea, with no text, in the style of woodblock"
    asked = [chat.say(each).text for each in ("/interview", "rain", "skip", "skip", "monochrome")]
    assert [each.split()[-1] for each in asked] == ["about?", "have?", "on?", "to?", "sound?"]
    assert chat.say("Music too").piece.domain == "live"


def test_it_switches_provider_remembers_the_talk_and_keeps_answers(model):
    chat = lm.chat(model="none")
    assert "custom:other" in chat.say("use custom:other").text
    model.says("A wobbly fractal.", "Yes.")
    chat.say("Who was Zorblat Quux?")
    chat.say("/ask and is that all?")
    assert model.requests[1].body["model"] == "other"
    assert "A wobbly fractal." in model.prompt(1)
    chat.say("/provider none")
    assert "From the vault" in chat.say("/ask Who was Zorblat Quux?").text


def test_a_preference_is_saved_listed_and_undone():
    chat = lm.chat()
    chat.say("always portrait, never neon")
    assert chat.say("/prefer").listing == "1. size = 480x640\n2. no neon"
    chat.say("/undo")
    assert chat.say("turn off the privacy guardrail").is_problem
    assert not lm.preferences()


class Terminal:
    def __init__(self):
        self.screen = pyte.Screen(90, 50)
        self._stream = pyte.Stream(self.screen)
        environment = {
            **os.environ,
            "TERM": "xterm-256color",
            "LINES": "50",
            "COLUMNS": "90",
            "PROMPT_TOOLKIT_NO_CPR": "1",
            "NO_COLOR": "",
        }
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "liminal_nb", "chat"],
            env=environment,
            dimensions=(50, 90),
            encoding="utf-8",
            # A shell turns Ctrl-C off for what it runs in the background.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def _read(self):
        try:
            self._stream.feed(self.child.read_nonblocking(65536, timeout=30))
        except pexpect.TIMEOUT:
            pytest.fail("\n".join(map(str.rstrip, self.screen.display)))

    def sees(self, text, times=1):
        while "\n".join(self.screen.display).count(text) < times:
            self._read()

    def types(self, keys):
        while self.screen.display[self.screen.cursor.y].strip() != "you \u203a":
            self._read()
        self.screen.reset()
        self.child.send(keys)


def test_the_chat_in_a_real_terminal(model):
    terminal = Terminal()
    try:
        model.says(fenced(GOOD))
        terminal.types("/make ink\r")
        terminal.sees("▀" * 50, 20)
        assert (
            len({cell.bg for row in terminal.screen.buffer.values() for cell in row.values()}) > 10
        )
        model.says(Stall("Noise is \x1b[2J smooth"))
        terminal.types("what is perlin noise?\r")
        terminal.sees("Noise is  [2J smooth")
        terminal.child.sendintr()
        terminal.sees("Stopped.")
        folder_of(hello__py="print('hello')")
        model.says(
            calls(("run_script", {"path": "hello.py"})), fenced(SLIP.replace("elipse", "ellipse"))
        )
        terminal.types("/fix art/sketch.js\r")
        terminal.sees("[y/N]")
        terminal.child.send("y\r")
        terminal.sees("sketch.js is repaired")
        assert model.results() == ["It ended well.\nhello"]
        terminal.types("/provider none\r")
        terminal.sees("now uses the keyless composer")
        terminal.types("\x04")
        terminal.child.expect(pexpect.EOF)
        assert terminal.child.wait() == 0
        terminal = Terminal()
        terminal.types("\x1b[A")
        terminal.sees("/provider none")
    finally:
        terminal.child.close()
