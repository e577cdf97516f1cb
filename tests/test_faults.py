"""Each way that a provider fails ends in the right recovery or the right error."""

import time
import traceback

import pytest
import stamina
from support import DATA, GOOD, fenced
from support.fake_model import FakeModel, Raw, chat_stream, sse

import liminal_nb as lm
from liminal_nb import conversation as talk

KEY = "sk-test-0123456789"
NDJSON = {"Content-Type": "application/x-ndjson"}


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The delays that were waited for, which here take no time."""
    seen = []
    monkeypatch.setenv("LIMINAL_API_KEY", KEY)
    stamina.instrumentation.set_on_retry_hooks([lambda details: seen.append(details.wait_for)])
    real_sleep = time.sleep
    monkeypatch.setattr(time, "sleep", lambda seconds: real_sleep(min(seconds, 0.01)))
    yield seen
    stamina.instrumentation.set_on_retry_hooks(None)


def ask(text="Name a colour.", model=None):
    with talk.thread(model=model):
        talk.user(text)
        return talk.assistant()


def wire(name):
    return (DATA / "wire" / f"{name}.txt").read_text()


RETRIED = {
    "500": (Raw("oops", 500), None),
    "overloaded": (Raw("busy", 529), None),
    "timeout": (Raw("", 408), None),
    "429 with seconds": (Raw("", 429, {"Retry-After": "7"}), 7),
    "429 with milliseconds": (Raw("", 429, {"retry-after-ms": "1500", "Retry-After": "2"}), 1.5),
    "429 with a past date": (Raw("", 429, {"Retry-After": "Wed, 21 Oct 2015 07:28:00 GMT"}), 0.001),
    "429 with the delay in its body": (Raw('{"error": {"details": [{"retryDelay": "12s"}]}}', 429), 12),
    "dropped before answering": (Raw("", None), None),
    "dropped in mid-body": (Raw("data: {", headers={"Content-Type": "text/event-stream", "Content-Length": "99"}), None),
    "error inside a 200": (Raw(sse({"choices": [{"delta": {"content": "a"}}]}, {"error": {"message": "x"}})), None),
    "no finish": (chat_stream("half", finish=None), None),
    "empty": (chat_stream(""), None),
    "not JSON": (Raw("data: <html>\n\n"), None),
    "GLM's network_error": (chat_stream("half", finish="network_error"), None),
}  # fmt: skip


@pytest.mark.parametrize("name", RETRIED)
def test_a_passing_fault_is_retried_after_the_right_wait(model, waits, name):
    fault, delay = RETRIED[name]
    model.says(fault, "teal")
    assert ask() == "teal"
    assert waits == [delay] if delay else 0.4 <= waits[0] <= 0.6
    model.says(fault)
    with pytest.raises(lm.ModelError, match="Try again"):
        ask()
    assert len(model.requests) == 5


FINAL = {
    "wrong key": (Raw(f"bad key {KEY}", 401), "Check LIMINAL_API_KEY"),
    "wrong model": (Raw("no such model", 404), "Check the model's name"),
    "no credit": (Raw('{"error": {"code": "insufficient_quota"}}', 429), "account's credit"),
    "bad request": (Raw("unknown field", 400), "unknown field"),
    "too long": (Raw(wire("llama_overflow"), 400), "Shorten the conversation"),
    "an hour's wait": (Raw("", 429, {"Retry-After": "3600"}), "Try again in 3600 s"),
    "a web page": (Raw("<html>", headers={"Content-Type": "text/html"}), "Check its address"),
    "filtered": (chat_stream("", finish="content_filter"), "declined"),
    "GLM's sensitive": (chat_stream("so", finish="sensitive"), "declined"),
    "refusal": (chat_stream("I cannot", field="refusal"), "declined"),
    "thought too long": (chat_stream("", finish="length"), "used up its output"),
    "reasoning only": (chat_stream("hmm", field="reasoning_content"), "gave no answer"),
    "cut off": (chat_stream("tea", finish="length"), "ran out of room"),
}


@pytest.mark.parametrize("name", FINAL)
def test_a_lasting_fault_is_not_retried_and_names_the_remedy_and_never_the_key(model, name):
    fault, words = FINAL[name]
    model.says(fault, "teal")
    with pytest.raises(lm.ModelError, match=words) as failure:
        ask()
    assert len(model.requests) == 1
    assert KEY not in "".join(traceback.format_exception(failure.value))


def test_a_prompt_that_the_server_cut_is_no_success(model):
    model.says("teal")
    with pytest.raises(lm.ModelError, match="cut the prompt"):
        ask("one two three " * 2000)


@pytest.fixture
def spare(monkeypatch):
    with FakeModel() as server:
        server.says(Raw('{"message": {"content": "spare"}, "done": true}', headers=NDJSON))
        monkeypatch.setenv("LIMINAL_FALLBACKS", "ollama:spare")
        monkeypatch.setenv("LIMINAL_OLLAMA_BASE_URL", server.url)
        yield server


def test_the_breaker_opens_the_fallback_answers_without_the_key_and_it_closes_again(
    model, spare, monkeypatch
):
    model.says(Raw("down", 503))
    assert [ask() for _ in range(4)] == ["spare"] * 4
    assert len(model.requests) == 6
    assert all(KEY not in str(each.headers) for each in spare.requests)
    model.says("teal")
    later = time.monotonic() + 31
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert ask() == "teal"


def test_a_refusal_is_not_taken_to_a_fallback(model, spare):
    model.says(chat_stream("", finish="content_filter"))
    with pytest.raises(lm.ModelError):
        ask()
    assert spare.requests == []


def test_a_piece_names_the_fallback_that_wrote_it_and_the_store_has_no_key(model, spare, tmp_path):
    model.says(Raw(f"bad key {KEY}", 401))
    spare.says(
        Raw(
            sse({"message": {"content": fenced(GOOD)}, "done": True}).removeprefix("data: "),
            headers=NDJSON,
        )
    )
    output = lm.create("ink", "p5")._repr_mimebundle_()
    assert "written by ollama:spare" in output["text/plain"]
    assert KEY not in str(output)
    assert KEY.encode() not in (tmp_path / ".liminal/store.sqlite").read_bytes()


def test_a_redirect_is_not_followed(model):
    with FakeModel() as elsewhere:
        model.says(Raw("", 307, {"Location": elsewhere.url}))
        with pytest.raises(lm.ModelError, match="Redirects are not followed"):
            ask()
    assert elsewhere.requests == []


def test_a_server_that_is_not_running_is_named(monkeypatch):
    with FakeModel() as server:
        monkeypatch.setenv("LIMINAL_BASE_URL", server.url)
    with pytest.raises(lm.ModelError, match=r"Nothing answers at 127\.0\.0\.1"):
        ask(model="ollama:x")


def test_calls_past_the_rate_limit_wait(model, monkeypatch):
    monkeypatch.setenv("LIMINAL_REQUESTS_PER_MINUTE", "2")
    model.says("teal")
    heard = []
    with lm.listen(heard.append):
        for _ in range(5):
            ask()
    seconds = [event.data["seconds"] for event in heard if event.kind == "model-wait"]
    assert seconds == pytest.approx([60, 60, 120], abs=5)
