"""The magics in a real shell, and the same commands in a terminal."""

import json
import os
import subprocess
import sys

import pytest
from IPython.utils.capture import capture_output
from support import GOOD, case, fenced, p5
from support.fake_model import Raw

import liminal_nb as lm


def cell(shell, line, body):
    with capture_output() as captured:
        shell.run_cell_magic("liminal", line, body)
    (output,) = captured.outputs
    return output.data


def liminal(*words):
    command = [sys.executable, "-m", "liminal_nb", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_a_brief_gives_a_named_piece_with_a_picture_and_says_no_model_was_used(shell):
    data = cell(shell, "svg --name hills --seed 7 --size 300x200", "hills")
    piece = shell.user_ns["hills"]
    assert (piece.domain, piece.seed, piece.canvas.width) == ("svg", 7, 300)
    assert data.keys() & {"image/png", "image/jpeg"}
    for words in ("read as a brief", "No model was used", "%liminal model ollama:"):
        assert words in data["text/plain"]


def test_code_runs_as_written_with_braces_and_dollars(shell, model):
    shell.user_ns["x"] = "expanded"
    code = p5("const $x = {x: 1}; text(`${$x.x} {x}`, 9, 9);")
    assert "read as code" in cell(shell, "p5 --name mine", code)["text/plain"]
    assert shell.user_ns["mine"].code == code
    assert model.requests == []


def test_either_reading_can_be_forced(shell, model):
    model.says(fenced(GOOD))
    assert "rain is not defined" in cell(shell, "p5 --code", "rain")["text/plain"]
    assert "read as a brief" in cell(shell, "p5 --prompt", "circle(1, 2, 3);")["text/plain"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("p6", "Did you mean 'p5'"),
        ("p5 --sed 3", "unrecognized arguments: --sed"),
        ("p5 --name $x", "must be a Python name"),
        ("p5 some words", "lines below"),
        ("--refine nobody", "No piece here is called"),
        ("p5 --name 'open", "quote"),
    ],
)
def test_a_bad_line_names_the_remedy(shell, line, words):
    shell.user_ns["x"] = "fine"
    with pytest.raises(lm.InputError, match=words):
        shell.run_cell_magic("liminal", line, "rain")


def test_a_model_picked_in_a_notebook_lasts_for_that_kernel_unless_saved(shell, capsys):
    shell.run_line_magic("liminal", "model ollama:one:7b")
    assert "ollama:one:7b (chosen in this kernel)" in capsys.readouterr().out
    assert "keyless composer" in liminal("model").stdout
    shell.run_line_magic("liminal", "model ollama:two --save")
    assert "ollama:two (saved in" in liminal("model").stdout
    assert "keyless composer" in liminal("model", "default").stdout


def test_create_prints_the_code_and_replays():
    first, again = (liminal("create", "svg", "misty hills", "--name", "h") for _ in range(2))
    assert (first.returncode, first.stdout) == (0, again.stdout)
    assert first.stdout == lm.create("misty hills", "svg").code
    assert "replayed" in again.stderr
    assert liminal("create", "--refine", "h", "red").stdout not in ("", first.stdout)


def test_check_reports_every_file_and_leaves_no_store(tmp_path):
    result = liminal("check", case("svg_sunset"), "missing.js", case("p5_runtime_error"), "--json")
    report = json.loads(result.stdout)
    assert result.returncode == 1
    assert [(each["domain"], each["works"]) for each in report] == [
        ("svg", True), (None, False), ("p5", False),
    ]  # fmt: skip
    assert report[2]["findings"][0]["line"] == 15
    assert not (tmp_path / ".liminal").exists()


def test_a_usage_error_is_one_line():
    result = liminal("chek")
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "Did you mean 'check'" in result.stderr


def test_config_shows_where_each_value_comes_from_and_no_key(shell, model, monkeypatch, capsys):
    monkeypatch.setenv("LIMINAL_API_KEY", "sk-secret")
    shell.run_line_magic(
        "liminal", "model custom:judge --role evaluator --fallback custom:b --save"
    )
    shell.run_line_magic("liminal", "model custom:aide --role harness")
    shell.run_line_magic("liminal", "config")
    rows = {" ".join(line.split()[:4]) for line in capsys.readouterr().out.splitlines()}
    assert rows >= {
        "model custom:fake from LIMINAL_MODEL",
        "evaluator_fallbacks custom:b saved in",
        "harness_model custom:aide chosen in",
        "browser - the default",
        "LIMINAL_API_KEY set in the",
    } - ({"browser - the default"} if "LIMINAL_BROWSER" in os.environ else set())


def test_doctor_checks_the_browser_the_store_and_each_model(model, monkeypatch):
    monkeypatch.setenv("LIMINAL_FALLBACKS", "custom:gone")
    model.says(lambda body: "OK" if body["model"] == "fake" else Raw("no such model", 404))
    result = liminal("doctor")
    verdicts = [line.split()[:2] for line in result.stdout.splitlines()]
    assert verdicts == [
        ["ok", "browser:"],
        ["ok", "store:"],
        ["ok", "custom:fake:"],
        ["FAILED", "custom:gone:"],
    ]
    assert result.returncode == 1
