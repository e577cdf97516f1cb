import json
import subprocess
from datetime import date
from pathlib import Path

import pytest
from support import GOOD, fenced, p5
from support.fake_model import Raw, calls
from support.repairs import MEND, SLIP, folder_of, results_of

import liminal_nb as lm
from liminal_nb import commands

TWO = lm.ledger()["p5-two-scripts"].inputs
MENDED = SLIP.replace("elipse", "ellipse")


def edit(path, old, new):
    return "edit_file", {"path": path, "old": old, "new": new}


def test_it_repairs_several_files_with_a_backup_that_undo_restores(model):
    folder = folder_of(**TWO)
    model.says(
        calls(
            ("run_skill", {"name": "several-files"}), ("validate_syntax", {"path": "firefly.js"})
        ),
        calls(edit("firefly.js", "14;", "14);")),
        calls(("find_definition", {"name": "show"})),
        calls(edit("sketch.js", "display", "show")),
        "firefly.js had an open bracket, and sketch.js called a method that is not there.",
    )
    repair = lm.fix(folder / "sketch.js")
    assert (repair.outcome, repair.steps, repair.before.works, repair.after.works) == (
        "repaired",
        5,
        False,
        True,
    )
    skill, syntax, _, definition, _ = model.results()
    assert "order of its script tags" in skill
    assert (syntax, definition) == ("line 10: missing )", "firefly.js:7: show() {")
    assert {"+++ b/firefly.js", "+++ b/sketch.js"} < set(repair.diff.splitlines())
    assert lm.critique(lm.load(folder / "index.html", assets=folder)).works
    assert (repair.backup.folder / "firefly.js").read_text() == TWO["firefly.js"]
    repair.undo()
    assert {name: (folder / name).read_text() for name in TWO} == TWO


def test_it_is_grounded_once_and_recalls_its_rules_on_the_second_step(model):
    folder = folder_of(notes__md="An idea.")
    subprocess.run(["git", "init", "-q", "-b", "trunk", folder], check=True)
    results_of(model, ("list_files", {}))
    first, second, third = map(model.prompt, range(3))
    assert all(
        each in first
        for each in (str(date.today()), "notes.md, sketch.js", "trunk", "Did you mean ellipse?")
    )
    assert [each.count("R-SMALL") for each in (first, second, third)] == [0, 1, 1]
    assert third.count("Today is") == 1
    assert str(folder) not in third


def test_the_model_can_roll_back_and_a_failed_repair_touches_nothing(model):
    folder = folder_of()
    model.says(
        calls(
            ("create_backup", {}),
            ("write_file", {"path": "sketch.js", "content": "oops("}),
            ("write_file", {"path": "new.js", "content": "1"}),
        ),
        calls(
            ("restore_backup", {}),
            ("read_file", {"path": "sketch.js"}),
            ("read_file", {"path": "new.js"}),
        ),
        calls(edit("sketch.js", "elipse", "eclipse")),
        "It works now!",
    )
    repair = lm.fix(folder / "sketch.js", max_steps=5)
    assert model.results()[4:6] == [SLIP, "InputError: There is no file new.js."]
    assert (repair.outcome, repair.answer, repair.backup) == ("failed", "", None)
    assert "eclipse is not defined" in repair.problem
    assert [(each.name, each.read_text()) for each in folder.iterdir()] == [("sketch.js", SLIP)]


def test_a_file_that_the_user_changed_meanwhile_is_left_alone(model):
    path = folder_of() / "sketch.js"
    model.says(calls(MEND), lambda _: path.write_text("// mine") and "Done.")
    repair = lm.fix(path)
    assert (repair.outcome, path.read_text()) == ("proposed", "// mine")
    assert "changed meanwhile" in repair.problem
    assert "+    ellipse(" in repair.diff


def test_a_working_sketch_that_is_not_the_artists_is_no_repair(model):
    path = folder_of() / "sketch.js"
    model.says(
        calls(("write_file", {"path": "sketch.js", "content": p5("circle(99, 99, 77);")})), "Done."
    )
    assert "of sketch.js is left" in lm.fix(path, "it is completely blank", max_steps=2).problem
    assert path.read_text() == SLIP


def test_a_repair_may_not_break_another_sketch(model):
    page = '<script src="p5.js"></script><script src="shared.js"></script><script>{}</script>'
    folder = folder_of(
        shared__js="function dot() { circle(99, 99, 77); }",
        a__html=page.format(p5("spot();")),
        b__html=page.format(p5("dot();")),
    )
    model.says(calls(edit("shared.js", "dot", "spot")), "Done.")
    assert "b.html does not work" in lm.fix(folder / "a.html", max_steps=2).problem


def test_drift_brings_a_hint_and_then_an_end(model):
    model.says(calls(edit("sketch.js", "absent", "x")))
    repair = lm.fix(folder_of() / "sketch.js")
    assert "not getting closer: failing tools" in model.prompt(2)
    assert "retried 3 times" in model.results()[4]
    assert repair.steps < 15
    assert [each.data["round"] for each in repair.events if each.kind == "heartbeat"] == list(
        range(1, repair.steps + 1)
    )


@pytest.mark.parametrize(
    ("second", "answer"), [("It was in sketch.js, for p5.js.",) * 2, ("See lib/ghost.js.", "")]
)
def test_an_answer_names_only_files_that_exist(model, second, answer):
    model.says(calls(MEND), "I mended ghost.js.", second)
    assert lm.fix(folder_of() / "sketch.js").answer == answer
    assert "There is no ghost.js" in model.prompt(2)


def test_a_model_with_no_tools_can_answer_with_the_program(model):
    model.says(Raw('{"error": "gemma does not support tools"}', 400, {}), fenced(MENDED))
    assert lm.fix(path := folder_of() / "sketch.js").outcome == "repaired"
    assert path.read_text() == MENDED
    assert not model.requests[1].body.get("tools")


def test_a_tiny_model_gets_few_tools_and_can_find_more(model):
    model.says(
        calls(
            ("find_tool", {"purpose": "replace some text"}),
            ("write_file", {"path": "sketch.js", "content": SLIP + "\n"}),
        ),
        calls(MEND),
    )
    assert lm.fix(folder_of() / "sketch.js", model="custom:tiny").steps == 2
    before, after = (
        {each["function"]["name"] for each in request.body["tools"]} for request in model.requests
    )
    assert (len(before), "edit_file" in after - before) == (3, True)


def test_the_tools_that_look(model):
    folder_of(other__js=GOOD)
    found = results_of(
        model,
        ("search_text", {"text": "TWO_PI) / 24"}),
        (
            "search_code",
            {"query": '((call_expression function: (identifier) @name) @it (#eq? @name "elipse"))'},
        ),
        ("search_code", {"query": "(nonsense"}),
        ("search_docs", {"query": "noise"}),
        ("check_names", {"path": "sketch.js"}),
        ("lint", {"path": "sketch.js"}),
        ("build", {"path": "other.js"}),
        ("test", {}),
        ("git_status", {}),
    )
    wanted = [
        "sketch.js:10:",
        "sketch.js:11: elipse(",
        "tree-sitter",
        "noise",
        "ellipse",
        "ellipse",
        "other.js runs",
        "other.js: works",
        "not in a git",
    ]
    assert [part for part, result in zip(wanted, found, strict=True) if part not in result] == []


def test_what_it_learned_is_recalled_from_memory_then_the_vault_then_the_web(model, monkeypatch):
    searched, recall = [], ("recall", {"query": "elipse is not defined"})

    def recalled():
        folder_of()
        model.requests.clear()
        return results_of(model, recall, search=lambda query: searched.append(query) or "A page.")[
            0
        ]

    assert recalled() == "From the web:\nA page."
    (note,) = Path(".liminal/vault").glob("*.md")
    assert "+    ellipse(" in note.read_text()
    assert recalled().startswith("From memory:")
    lm.lessons().forget()
    assert recalled().startswith("From the vault:")
    assert len(searched) == 1
    note.unlink()
    lm.prefer("stop writing to the vault")
    recalled()
    assert not list(note.parent.iterdir())


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_with_no_model_it_mends_slips_and_keeps_the_files_habits(encoding, newline, capsys):
    path = folder_of() / "sketch.js"
    path.write_text(SLIP.replace("noStroke();", "noStroke(;"), encoding, newline=newline)
    path.chmod(0o640)
    assert commands.main(["fix", str(path), "--dry-run"]) == 0
    assert b"elipse" in path.read_bytes()
    assert commands.main(["fix", str(path)]) == 0
    assert path.read_bytes() == MENDED.replace("\n", newline).encode(encoding)
    assert path.stat().st_mode & 0o777 == 0o640
    assert "elipse became ellipse" in capsys.readouterr().out


def test_a_file_that_it_never_read_cannot_be_replaced(model):
    path = folder_of(notes__md="Three good ideas.") / "sketch.js"
    model.says(calls(MEND, ("write_file", {"path": "notes.md", "content": "Done"})), "Done.")
    assert "0% of notes.md" in lm.fix(path, max_steps=2).problem


def test_with_no_model_only_the_slip_changes_in_a_folder_as_people_keep_them():
    code = "// The elipse series, from old.js\nfunction setup() {\n  createCanvas(99, 99);\n\nfunction draw() {\n  text('elipse', 9, 9); elipse(frameCount, 50, wide);\n}\n"
    page = '<script src="p5.js"></script><script src="js/size.js?v=2"></script><script src="my%20caf%C3%A9.js"></script>'
    others = {
        "p5.js": "elipse()",
        "old.js": "elipse()",
        "js/size.js": "const wide = 30;",
        ".gitignore": "*.html",
    }
    folder = folder_of(**{"my café.js": code, "index.html": page, **others})
    assert list(lm.fix(folder / "my café.js").files) == ["my café.js"]
    assert (folder / "my café.js").read_text() == code.replace("99);", "99);\n}").replace(
        "elipse(", "ellipse("
    )
    with pytest.raises(lm.InputError, match=r"Name that instead: .*index\.html"):
        lm.fix(folder / "js/size.js")


def test_a_sketch_that_works_costs_no_call(model):
    assert lm.fix(folder_of(sketch__js=GOOD) / "sketch.js").outcome == "works"
    assert not model.requests


class TestLedger:
    ANSWERS = json.loads((Path(__file__).parent / "data/ledger_answers.json").read_text())

    def test_it_has_twenty_tasks_over_every_domain_and_an_answer_for_each_repair(self):
        tasks = lm.ledger().tasks.values()
        assert len(tasks) >= 20
        assert len({each.domain for each in tasks}) == 12
        assert {each.id for each in tasks if each.role == "harness"} == set(self.ANSWERS)

    @pytest.mark.parametrize("name", ANSWERS)
    def test_each_repair_task_is_broken_and_can_be_passed(self, model, name):
        model.says(calls(*(edit(*each) for each in self.ANSWERS[name])), "Done.")
        entry = lm.ledger().run(name)
        assert (entry.problem, entry.calls) == ("", 2)

    def test_every_attempt_is_kept(self, model, capsys):
        model.says("I cannot.")
        assert commands.main(["ledger", "run", "glsl-foreign-name", "--max-steps", "1"]) == 1
        assert (
            commands.main(
                ["ledger", "run", "glsl-foreign-name", "create-svg-hills", "--model", "none"]
            )
            == 0
        )
        assert commands.main(["ledger", "verify", "glsl-foreign-name"]) == 0
        assert [each.passed for each in lm.ledger().attempts("glsl-foreign-name")] == [
            False,
            True,
            True,
        ]
        capsys.readouterr()
        for words in (["status"], ["list"], ["show", "glsl-foreign-name"]):
            commands.main(["ledger", *words])
        said = capsys.readouterr().out
        for part in (
            "custom:fake as harness: 0 of 1",
            "no model as generator: 1 of 1",
            "pass  create-svg-hills",
            "May change: rings.frag",
        ):
            assert part in said

    def task(self, more):
        Path("tasks").mkdir()
        head = f"domain = 'p5'\nfile = 'sketch.js'\nexpected = 'It runs.'\nallowed = ['sketch.js']\n{more}\n"
        Path("tasks/own.toml").write_text(f"{head}[inputs]\n'sketch.js' = {json.dumps(SLIP)}")
        return lm.ledger("tasks")

    @pytest.mark.parametrize(
        "command",
        [
            "rm sketch.js",
            "node sketch.js",
            "node --check -r ./sketch.js",
            "liminal check a;b",
            "liminal check ../x.js",
        ],
    )
    def test_only_allowed_commands_verify(self, command):
        with pytest.raises(lm.InputError, match="not allowed"):
            self.task(f"verify.command = {command.split()}").run("own")

    def test_a_command_has_a_time_limit(self, monkeypatch):
        monkeypatch.setenv("LIMINAL_LEDGER_COMMANDS", "sleep")
        assert (
            "stopped after 0.1"
            in self.task("verify = {command = ['sleep', '9'], seconds = 0.1}").run("own").problem
        )

    def test_verification_is_more_than_working(self):
        assert "colour" in self.task("verify.looks = 'green'").run("own").problem

    def test_only_allowed_files_change(self, model):
        model.says(calls(("write_file", {"path": "more.js", "content": "1"}), MEND), "Done.")
        assert list(self.task("").run("own").files) == ["sketch.js"]
        assert "This task allows: sketch.js" in model.results()[0]

    @pytest.mark.parametrize("more", ["verfy = 1", "= =", "verify.least_score = 7"])
    def test_a_bad_task_file_is_named(self, more):
        with pytest.raises(lm.InputError, match=r"own\.toml is not a task"):
            self.task(more)
