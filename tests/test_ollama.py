"""Three adapters and the loop, against a real Ollama."""

import os
from typing import Literal

import pytest

import liminal_nb as lm
from liminal_nb import conversation as talk
from liminal_nb import models

ADAPTERS = {"ollama": "", "custom": "/v1", "anthropic": ""}


class TestRealOllama:
    @pytest.fixture(autouse=True)
    def _server(self, monkeypatch):
        url = os.environ.get("LIMINAL_TEST_OLLAMA")
        if not url and not os.environ.get("CI"):
            pytest.skip("no Ollama server: run .ci/ollama and set LIMINAL_TEST_OLLAMA")
        monkeypatch.setenv("ANTHROPIC_API_KEY", "unused")
        for provider, path in ADAPTERS.items():
            monkeypatch.setenv(f"LIMINAL_{provider.upper()}_BASE_URL", url + path)

    @pytest.fixture(params=ADAPTERS)
    def _adapter(self, request):
        with talk.thread(model=f"{request.param}:smol-tools", temperature=0):
            yield

    @pytest.mark.usefixtures("_adapter")
    def test_it_streams(self):
        talk.user("What colour is grass? Answer in one short sentence.")
        parts = list(talk.stream())
        assert len(parts) > 1
        assert "green" in "".join(parts).lower()

    @pytest.mark.usefixtures("_adapter")
    def test_it_gives_a_structured_reply(self):
        talk.user("What colour is the sky?")
        talk.append(talk.Message("assistant", '{"value": "blue"}'))
        talk.user("What colour is grass?")
        assert talk.assistant(Literal["blue", "green"]) in ("blue", "green")

    @pytest.mark.usefixtures("_adapter")
    def test_it_calls_a_tool(self):
        asked = []

        def weather(city: str) -> str:
            """Gives the weather in a city."""
            asked.append(city)
            return "It is snowing."

        # A model this small has to be shown once.
        shown = models.ToolCall("c0", "weather", '{"city": "Rome"}')
        talk.user("What is the weather in Rome?")
        talk.append(
            talk.Message("assistant", "", (shown,)), talk.Message("tool", "It is sunny.", (shown,))
        )
        talk.append(talk.Message("assistant", "It is sunny in Rome."))
        talk.user("What is the weather in Oslo?")
        assert "snow" in talk.assistant(tools=[weather])
        assert asked == ["Oslo"]

    def test_a_prompt_that_does_not_fit_is_refused_and_not_cut(self):
        with talk.thread(model="ollama:smol-tools"):
            talk.user("one two three " * 4000)
            with pytest.raises(lm.ModelError, match="context"):
                talk.assistant()

    def test_the_loop_reports_what_the_model_really_wrote(self):
        # A model this small often fails. Either way, the verdict must hold up.
        try:
            run = lm.create(
                "a red sun over blue hills", "svg", model="ollama:smol-tools", max_iterations=2
            ).run
        except lm.CreationError as error:
            run = error.run
        assert run.calls >= len(run.attempts) >= 1
        assert run.tokens > 100
        assert (run.outcome == "failed") == (run.best is None)
        if run.best:
            assert lm.critique(lm.sketch(run.best.code, "svg")).works
