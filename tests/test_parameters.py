from functools import partial
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import p5

import liminal_nb as lm
from liminal_nb import brain, domains

CODE = {
    "p5": """// é
const speed = 0.5; // 0..2
let ink = "#F00";
const plain = 3;
function draw() { const inner = 1; // 0..9
}""",
    "svg": "<svg><style>svg { --speed: 0.5s; /* 0 to 2 */ --ink: #f00; --plain: 3; }</style></svg>",
    "glsl": """const float speed = 0.5; // [0, 2]
const vec3 ink = vec3(1.0, 0.0, 0.0); // colour
const vec3 plain = vec3(1.0, 0.0, 0.0);
/*
const float old = 1.0; // 0..2
*/""",
}


@pytest.mark.parametrize("domain", CODE)
def test_constants_with_a_range_and_colours_are_parameters(domain):
    assert lm.sketch(CODE[domain], domain).params == {"speed": 0.5, "ink": "#ff0000"}


@given(st.sampled_from(list(CODE)), st.integers(0, 2000), st.binary(min_size=3, max_size=3))
def test_what_is_written_is_read_back(name, thousandths, rgb):
    domain, values = domains.registry[name], {"speed": thousandths / 1000, "ink": f"#{rgb.hex()}"}
    code = domains.with_values(CODE[name], domain.parameters(CODE[name]), values)
    assert {each.name: each.value for each in domain.parameters(code)} == values
    assert code.count("\n") == CODE[name].count("\n")


def test_a_glsl_float_stays_a_float():
    piece = lm.sketch(CODE["glsl"], "glsl")
    piece.params["speed"] = 1
    assert "speed = 1.0;" in piece.code


def test_setting_one_makes_a_child_version_and_changes_the_picture():
    piece = lm.sketch(p5("background(ink);", top='const ink = "#000000";'), "p5")
    first = piece.id
    piece.params["ink"] = "teal"
    assert piece.version.parent == first != piece.id
    assert piece.render().frames[0, 0, 0].tolist() == [0, 128, 128]


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("sped", 1, "Did you mean 'speed'"),
        ("speed", 3, "from 0 to 2"),
        ("speed", float("nan"), "from 0 to 2"),
        ("ink", '"; evil(); "', "must be a colour"),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(name, value, words):
    piece = lm.sketch(CODE["p5"], "p5")
    with pytest.raises(lm.InputError, match=words):
        piece.params[name] = value
    assert piece.code == CODE["p5"]


@pytest.mark.parametrize(
    "domain", ["p5", "svg", "glsl", "three", "hydra", "kinetic", "hyperframes"]
)
def test_code_that_is_rewritten_for_live_sliders_draws_the_same(domain, monkeypatch):
    for technique in Random(domain).sample(brain.techniques(domain), 2):
        piece = lm.sketch(technique.code(Random(1)), domain, fps=2)
        plain = piece.render(frames=1, size=96)
        with monkeypatch.context() as patch:
            patch.setattr(domains, "job_for", partial(domains.job_for, tunable=True))
            assert domains.job_for(piece.source)["dials"]
            freed = piece.render(frames=1, size=96)
        assert not freed.errors
        assert np.abs(freed.frames.astype(int) - plain.frames).mean() < 1, technique.name
