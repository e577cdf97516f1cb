import os

import pytest
from support import DATA
from support.fake_model import FakeModel, Raw, chat_stream, sse

import liminal_nb as lm
from liminal_nb import conversation

KEY = "sk-test-0123456789"


def ask(model=None):
    with conversation.thread(model=model):
        conversation.user("Name a colour.")
        return conversation.reply()


@pytest.mark.parametrize(
    ("name", "recording", "text", "tokens"),
    [
        ("custom:x", "llama_chat_stream", "The colour that I", (34, 4)),
        ("custom:x", "ollama_chat_stream", "There are many colours", (13, 4)),
        ("ollama:x", "ollama_native_stream", "A classic choice", (13, 3)),
    ],
)
def test_recorded_streams_are_read(model, monkeypatch, name, recording, text, tokens):
    monkeypatch.setenv("LIMINAL_MODEL", name)
    model.says(Raw((DATA / "wire" / f"{recording}.txt").read_text()))
    reply = ask()
    assert (reply.text, reply.finish) == (text, "length")
    assert (reply.input_tokens, reply.output_tokens) == tokens


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (Raw(f"bad key {KEY}", 401), "Check LIMINAL_API_KEY"),
        (Raw("no such model", 404), "Check the model's name"),
        (Raw(sse({"error": {"message": "overloaded"}})), "overloaded"),
        (chat_stream("half a", finish=None), "stopped before the end"),
        (chat_stream("", finish="content_filter"), "content_filter"),
        (Raw("<html>", headers={"Content-Type": "text/html"}), "made no sense"),
    ],
)
def test_a_failure_is_never_a_reply_and_never_shows_the_key(model, monkeypatch, answer, words):
    monkeypatch.setenv("LIMINAL_API_KEY", KEY)
    model.says(answer)
    with pytest.raises(lm.ModelError, match=words) as failure:
        lm.create("rain", "p5")
    assert model.requests[0].headers["Authorization"] == f"Bearer {KEY}"
    assert KEY not in str(failure.value)
    assert failure.value.run.outcome == "failed"


def test_a_server_that_is_not_running_is_named(monkeypatch):
    with FakeModel() as server:
        monkeypatch.setenv("LIMINAL_BASE_URL", server.url)
    with pytest.raises(lm.ModelError, match=r"Nothing answers at 127\.0\.0\.1"):
        ask("ollama:x")


def test_a_branch_copies_and_never_writes_back(model):
    model.says("teal")
    with conversation.thread():
        conversation.system("Be brief.")
        with conversation.branch():
            conversation.user("A colour?")
            assert conversation.assistant() == "teal"
            assert [each.role for each in conversation.messages()] == [
                "system",
                "user",
                "assistant",
            ]
        assert len(conversation.messages()) == 1


class TestRealOllama:
    @pytest.fixture(autouse=True)
    def url(self, monkeypatch):
        url = os.environ.get("LIMINAL_TEST_OLLAMA")
        if not url and not os.environ.get("CI"):
            pytest.skip("no Ollama server: run .ci/ollama and set LIMINAL_TEST_OLLAMA")
        monkeypatch.setenv("LIMINAL_BASE_URL", url)
        return url

    @pytest.mark.parametrize(("name", "path"), [("ollama:smol", ""), ("custom:smol", "/v1")])
    def test_both_wire_formats_stream(self, url, monkeypatch, name, path):
        monkeypatch.setenv("LIMINAL_BASE_URL", url + path)
        heard = []
        with lm.listen(heard.append):
            reply = ask(name)
        assert reply.text
        assert reply.input_tokens > 0
        assert len({event.message for event in heard if event.kind == "model-text"}) > 1

    def test_a_prompt_that_does_not_fit_is_refused_and_not_cut(self):
        with conversation.thread(model="ollama:smol"):
            conversation.user("one two three " * 4000)
            with pytest.raises(lm.ModelError, match="context"):
                conversation.assistant()

    def test_the_loop_reports_what_the_model_really_wrote(self):
        # A model this small often fails. Either way, the verdict must hold up.
        try:
            run = lm.create(
                "a red sun over blue hills", "svg", model="ollama:smol", max_iterations=2
            ).run
        except lm.CreationError as error:
            run = error.run
        assert run.calls == len(run.attempts) >= 1
        assert run.tokens > 100
        assert (run.outcome == "failed") == (run.best is None)
        if run.best:
            assert lm.critique(lm.sketch(run.best.code, "svg")).works
