"""Whether a piece works, and if not, why."""

import pytest
from support import DATA, DULL, GOOD, case, p5

import liminal_nb as lm

BROKEN_CASES = {
    "glsl_all_black": ("blank", "every frame is black", None),
    "glsl_no_compile": ("syntax-error", "dimension mismatch", 14),
    "p5_blank": ("blank", "Nothing is drawn", None),
    "p5_error_after_frame60": ("runtime-error", "(reading 'x') (at frame 61)", 17),
    "p5_infinite_loop": ("endless-loop", "still running", 15),
    "p5_keyword_stuffed": ("blank", "Nothing is drawn", None),
    "p5_offcanvas": ("blank", "outside the canvas", 12),
    "p5_runtime_error": ("runtime-error", "(reading 'x')", 15),
    "p5_runtime_error_before_paint": ("runtime-error", "(reading 'x')", 8),
    "p5_white_on_white": ("blank", "same colour as the background", 12),
    "svg_blank": ("blank", "same colour as the background", None),
    "tone_silent": ("silent", "none reaches the output", None),
}
WORKING_CASES = sorted(DATA.glob("cases/works/*"))


def assert_fails(piece, rule, words, line):
    critique = lm.critique(piece)
    first = critique.findings[0]
    assert (critique.works, critique.score) == (False, 0)
    assert (first.rule, first.severity, first.line) == (rule, "error", line)
    assert words in first.message


@pytest.mark.parametrize("name", BROKEN_CASES)
def test_a_broken_case_gets_its_true_cause(name):
    assert_fails(lm.load(case(name)), *BROKEN_CASES[name])


@pytest.mark.parametrize("path", WORKING_CASES, ids=lambda path: path.stem)
def test_a_working_case_works(path):
    piece = lm.load(path)
    critique = lm.critique(piece)
    assert piece.domain == path.name.partition("_")[0]
    assert critique.works
    assert critique.score > 0.6


SVG = '<svg viewBox="0 0 10 10">\n{}\n</svg>'


@pytest.mark.parametrize(
    ("domain", "code", "rule", "words", "line"),
    [
        ("p5", p5("circle(1, 2, 3;"), "syntax-error", "SyntaxError", 4),
        ("p5", p5("JSON.parse('{');"), "runtime-error", "JSON", 4),
        ("p5", p5("throw 'plain words';"), "runtime-error", "plain words", None),
        ("p5", p5("draw();"), "runtime-error", "call stack", None),
        ("p5", p5("", top="setTimeout(() => late(), 1500);"), "runtime-error", "late", 1),
        ("p5", p5("", top="Promise.resolve().then(() => gone());"), "runtime-error", "gone", 1),
        ("p5", p5("", top="function mousePressed() { a(); }"), "runtime-error", "a is not", 1),
        ("p5", p5("", top="function mouseDragged() { b(); }"), "runtime-error", "b is not", 1),
        ("p5", p5("", top="function keyPressed() { c(); }"), "runtime-error", "c is not", 1),
        ("p5", "async function setup() {\n  nope();\n}", "runtime-error", "nope", 2),
        ("p5", p5("", setup="resizeCanvas(100000, 9);"), "runtime-error", "past the limit", 2),
        ("p5", p5("background(9); let x; circle(x + 1, 5, 9);"), "blank", "NaN", 4),
        ("p5", p5("circle(50, 50, 9); background(9);"), "blank", "painted over", 4),
        ("svg", SVG.format("<g>"), "syntax-error", "not well-formed", 3),
        ("svg", SVG.format('<circle cx="90" r="3"/>'), "blank", "outside the canvas", None),
        ("svg", SVG.format("<script>oops()</script>"), "runtime-error", "oops", 2),
        ("glsl", "void mainImage(out vec4 o, vec2 p) {\n o = q;\n}", "syntax-error", "'q'", 2),
    ],
)
def test_each_kind_of_fault_is_named_with_its_line(domain, code, rule, words, line):
    critique = lm.critique(lm.sketch(code, domain))
    assert not critique.works
    assert critique.findings[0].rule == rule
    assert words in critique.findings[0].message
    assert line is None or critique.findings[0].line == line


def test_a_sketch_that_only_draws_under_the_pointer_works():
    code = p5("if (mouseIsPressed) line(mouseX, mouseY, pmouseX, pmouseY);", "background(250);")
    assert lm.critique(lm.sketch(code, "p5")).works
    assert lm.sketch(code, "p5").render(interact=False).frames.min() == 250


def test_a_dull_piece_works_but_gets_advice_and_a_lower_score():
    dull, good = (lm.critique(lm.sketch(code, "p5")) for code in (DULL, GOOD))
    assert dull.works
    assert dull.score < 0.5 < good.score
    assert {finding.rule for finding in dull.findings} == {"contrast", "detail", "space"}
    assert {finding.severity for finding in dull.findings} == {"advice"}
