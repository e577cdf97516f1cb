"""Telling code from briefs, finding it in replies and files, and guarding its loops."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import DATA, GOOD, p5

import liminal_nb as lm
from liminal_nb import domains

REPLIES = json.loads((DATA / "replies.json").read_text())
P5, SVG, GLSL = (domains.registry[name] for name in ("p5", "svg", "glsl"))


@pytest.mark.parametrize(
    ("domain", "text", "is_code"),
    [
        (P5, "rain", False),
        (P5, "let it snow; slowly (very)", False),
        (P5, "use createCanvas(400, 400) and draw() a tree", False),
        (P5, "waves (blue)\nconstant motion, for ever", False),
        (P5, "functon setup() {\n  creatCanvas(400, 400\n}", True),
        (P5, "circle(50, 50, 20)", True),
        (SVG, "an <svg> of a fox", False),
        (SVG, "<svg viewBox='0 0 1 1'><circl", True),
        (GLSL, "a void, mainly uniform", False),
        (GLSL, "viod main() { gl_FragColor = vec4(1) }", True),
    ],
)
def test_code_is_told_from_a_brief_by_its_marks(domain, text, is_code):
    assert domain.is_code(text) == is_code


@pytest.mark.parametrize(
    "reply",
    [
        GOOD,
        f"Sure! Here is the sketch:\n\n{GOOD}\nThis code draws some lines for you.",
        f"Here: ```js\n{GOOD.strip()}``` Enjoy.",
        f"```javascript\n{GOOD}",
        f"<think>```js\nfunction draw() {{ {'x;' * 400} }}\n```</think>\n```\n{GOOD}```",
        f"```html\n<script src='p5.js'></script>\n```\n```js\n{GOOD}```\n```js\nnoLoop();\n```",
        f"```js\n{GOOD.replace('1.2', '9')}```\nOops, thinner:\n```js\n{GOOD}```",
        f"1. Paste:\r\n   ```js\r\n   {GOOD.strip().replace(chr(10), chr(13) + chr(10) + '   ')}\r\n   ```",
    ],
)
def test_the_program_is_found_in_a_messy_reply(reply):
    assert domains.extract_code(reply, P5) == GOOD


@pytest.mark.parametrize("name", REPLIES)
def test_real_replies_give_code_without_the_talk(name):
    reply, domain = REPLIES[name], domains.registry[name.split("_")[1]]
    code = domains.extract_code(reply, domain)
    has_program = any(mark in reply for mark in ("<svg", "function setup", "void main"))
    assert code or not has_program
    assert not code or not any(
        talk in code for talk in ("```", "Here's", "\nThis code", "\nIn this")
    )


PARTS = [*"`\n{};<> ", "```", "function draw() {", "<svg ", "</svg>", "void main(){", "<think>"]


@given(st.lists(st.sampled_from(PARTS) | st.text(max_size=3)).map("".join))
def test_no_reply_breaks_extraction(reply):
    for domain in domains.registry:
        assert domains.extract_code(reply, domain) != ""


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "No such file"),
        (b" \n", "is empty"),
        (b"\xff\xfea\0", "UTF-8"),
        (b"hi", "Name one of"),
    ],
)
def test_a_file_that_cannot_be_used_says_why(content, words, tmp_path):
    if content:
        (tmp_path / "a.js").write_bytes(content)
    with pytest.raises(lm.InputError, match=words):
        lm.load(tmp_path / "a.js")


def test_a_text_file_is_a_program_if_it_looks_like_one(tmp_path):
    for text, domain in [(GOOD, "p5"), ("rain", "textgen"), ("/\\_/\\ ==== ####", "ascii")]:
        (tmp_path / "a.txt").write_text(text)
        assert lm.load(tmp_path / "a.txt").domain == domain


def test_guarded_loops_still_mean_the_same():
    top = """let out = []
    outer: for (let i = 0; i < 3; i++) inner: for (const j of [0, 1]) { if (j) continue outer; out.push(i) }
    if (out.length) for (var k = 0; k < 2; k++) out.push("é" + k); else out.push("no")
    let n = 0; do n++
    while (n < 99)
    for (const key in { a: 1 });for (;;) break
    function* count() { for (let i = 0; ; i++) yield i }
    const [a, b] = count()
    console.log(out.join(), n, k, a, b)"""
    assert lm.sketch(p5("", top=top), "p5").render().logs == ["0,1,2,é0,é1 99 2 0 1"]


@pytest.mark.parametrize(
    "code",
    [
        "void mainImage(out vec4 o, in vec2 p) { o = vec4(step(.5, p.x / iResolution.x), 0, 0, 0); }",
        "uniform vec2 u_resolution; // é\nfloat round(float x) { return step(.5, x); }\n"
        "void main() { gl_FragColor = vec4(round(gl_FragCoord.x / u_resolution.x), 0, 0, 1); }",
        "varying vec2 uv;\nvoid main() { gl_FragColor = vec4(step(.5, uv.x), fwidth(0.), 0, 1); }",
        "\n#version 300 es\nin vec2 uv;\nout vec4 o;\nvoid main() { o = vec4(step(.5, uv.x), 0, 0, 1); }",
    ],
)
def test_each_dialect_of_glsl_draws_the_same(code):
    frame = lm.sketch(code, size=8).render(frames=1).frames[0]
    assert np.array_equal(frame[0], [[0, 0, 0]] * 4 + [[255, 0, 0]] * 4)
