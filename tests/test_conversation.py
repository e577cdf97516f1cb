import asyncio
import time
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pydantic
import pytest
from support.fake_model import Stall, chat_stream, tool_call
from support.lab import until

import liminal_nb as lm
from liminal_nb import conversation as talk


def echo(body):
    return " ".join(each["content"] for each in body["messages"] if each["role"] == "user")


def said():
    return [each.content for each in talk.messages()]


def test_a_thread_starts_empty_and_a_branch_copies_and_neither_writes_back(model):
    model.says(echo)
    talk.user("root")
    for scope, heard in [(talk.thread, "inner"), (talk.branch, "root inner")]:

        def speak():
            talk.user("inner")
            return talk.assistant()

        async def speak_later():
            talk.user("inner")
            await asyncio.sleep(0)
            return await talk.assistant_async()

        async def both(decorated):
            return await asyncio.gather(decorated(), decorated())

        with scope():
            assert speak() == heard
        assert scope(speak)() == scope()(speak)() == heard
        assert asyncio.run(both(scope()(speak_later))) == [heard] * 2
    assert said() == ["root"]


def test_append_clear_and_events(model):
    heard = []
    with lm.listen(heard.append):
        talk.append(talk.Message("user", "<b>hi</b>"), talk.Message("assistant", "yes"))
    assert [event.message for event in heard] == said() == ["<b>hi</b>", "yes"]
    assert "&lt;b&gt;hi" in talk.messages()._repr_mimebundle_()["text/html"]
    talk.clear()
    with pytest.raises(lm.InputError, match="nothing to answer"):
        talk.assistant()


@dataclass
class Swatch:
    name: str
    level: int


class Palette(pydantic.BaseModel):
    swatches: list[Swatch]


@pytest.mark.parametrize(
    ("schema", "text", "value"),
    [
        (bool, '{"value": true}', True),
        (bool, "false", False),
        (Literal["a", "b"], 'Sure:\n```json\n{"value": "b"}\n```', "b"),
        (list[int], '{"value": [1, 2]}', [1, 2]),
        (Swatch, '<think>{x}</think>{"name": "teal", "level": 3}', Swatch("teal", 3)),
        (Palette, '{"swatches": [{"name": "a", "level": 1}]}', Palette(swatches=[Swatch("a", 1)])),
    ],
)
def test_a_structured_reply_is_a_value(model, schema, text, value):
    model.says(text)
    talk.user("Well?")
    assert talk.assistant(schema) == value


def test_a_reply_that_does_not_fit_is_retried_with_the_error_and_then_refused(model):
    model.says('{"name": "teal"}', '{"name": "teal", "level": 3}', "no")
    talk.user("A swatch?")
    assert talk.assistant(Swatch).level == 3
    assert "level: Field required" in model.prompt(1)
    assert len(said()) == 2
    with pytest.raises(lm.ModelError, match="no valid reply in 3 tries"):
        talk.assistant(Swatch)
    assert len(said()) == 2


def test_tools_are_called_until_there_is_an_answer(model):
    async def mix(parts: int) -> dict:
        return {"grams": parts * 10}

    model.says(
        tool_call("mix", {"parts": "many"}),
        tool_call("stir", {}),
        tool_call("mix", {"parts": 2}),
        "done",
    )
    talk.user("Mix it.")
    assert talk.assistant(tools=[mix]) == "done"
    wrong, missing, right = (each.content for each in talk.messages() if each.role == "tool")
    assert "valid integer" in wrong
    assert (missing, right) == ("There is no tool called stir.", '{"grams":20}')


def test_an_image_goes_only_to_a_model_that_sees(model, monkeypatch):
    model.says("grey")
    talk.user("What is it?", np.zeros((8, 8, 3), np.uint8))
    with pytest.raises(lm.ModelError, match="LIMINAL_VISION_MODELS"):
        talk.assistant()
    monkeypatch.setenv("LIMINAL_VISION_MODELS", "custom:fake")
    talk.assistant()
    (request,) = model.requests
    assert request.body["messages"][0]["content"][1]["image_url"]["url"].startswith(
        "data:image/jpeg"
    )


def test_a_stream_arrives_in_parts_and_leaving_it_closes_the_request(model):
    model.says("x" * 120, Stall("y" * 60))
    talk.user("Go.")
    assert [len(part) for part in talk.stream()] == [50, 50, 20]
    for _ in talk.stream():
        break
    until(lambda: model.hung_up == 1)
    assert said() == ["Go.", "x" * 120]


def test_a_stream_that_breaks_is_not_started_over(model):
    model.says(chat_stream("half", finish=None), "whole")
    talk.user("Go.")
    with pytest.raises(lm.ModelError, match="stopped before the end"):
        list(talk.stream())


def test_cancelling_an_await_closes_the_request(model):
    model.says(Stall())
    talk.user("Go.")
    with pytest.raises(TimeoutError):
        asyncio.run(asyncio.wait_for(talk.assistant_async(), 0.5))
    until(lambda: model.hung_up == 1)


def test_each_role_has_its_model_and_temperature(model, monkeypatch):
    monkeypatch.setenv("LIMINAL_EVALUATOR_MODEL", "custom:judge")
    model.says("ok")
    talk.user("Go.")
    for role in ("generator", "evaluator", "harness"):
        with talk.branch(role=role):
            talk.assistant()
    sent = [(each.body["model"], each.body["temperature"]) for each in model.requests]
    assert sent == [("fake", 0.7), ("judge", 0.2), ("fake", 0.5)]


def test_the_patterns(model):
    model.says("b", "c", '{"value": "up"}')
    assert talk.refine("a", rounds=2) == "c"
    assert talk.route("Hi", {"down": str.lower, "up": str.upper}) == "HI"
    model.says(
        lambda body: next(line[0] for line in echo(body).splitlines() if line.endswith("teal"))
    )
    assert talk.vote("Which?", ["red", "teal", "tan"]) == "teal"
    assert said() == []


SONGS = """
L = lm.conversation
L.user("song")
def sing(number):
    L.user(str(number))
    return L.assistant()
"""


def test_fifty_branches_in_a_kernel_run_at_once_and_stay_apart(model, start_kernel):
    def once_all_are_waiting(body):
        until(lambda: len(model.requests) >= 50)
        time.sleep((50 - int(body["messages"][-1]["content"])) / 500)  # The last answers first.
        return echo(body)

    model.says(once_all_are_waiting)
    kernel = start_kernel()
    kernel.run(f"{SONGS}songs = L.branches(sing, range(50))")
    assert kernel.value("songs") == str([f"song {number}" for number in range(50)])
    model.says(echo)
    kernel.run("L.user('later'); await L.assistant_async()")
    assert (
        kernel.value("[each.content for each in L.messages()]") == "['song', 'later', 'song later']"
    )


def test_interrupt_closes_every_branchs_request(model, start_kernel):
    model.says(Stall())
    kernel = start_kernel()
    request = kernel.send(f"{SONGS}L.branches(sing, range(5))")
    until(lambda: len(model.requests) == 5)
    kernel.manager.interrupt_kernel()
    assert "KeyboardInterrupt" in kernel.collect(request).error
    until(lambda: model.hung_up == 5)
    assert len(model.requests) == 5
