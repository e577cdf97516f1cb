"""Replays what a real model said to the conversations tutorial, for readers with no model.

To record again, run the tutorial with RECORD_FROM set to an Ollama server and RECORD_MODEL to a model.
"""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx

from liminal_nb import models, settings

FILE = Path(__file__).with_name("recording.json")
AUTHOR = "SmolLM2-1.7B-Instruct"
_replies = json.loads(FILE.read_text(encoding="utf-8")) if FILE.exists() else {}


class _Replay(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        asked = "\n".join(message["content"] for message in request["messages"])
        if asked not in _replies and (server := os.environ.get("RECORD_FROM")):
            request |= {"model": os.environ["RECORD_MODEL"], "stream": False}
            answer = httpx.post(f"{server}/api/chat", json=request, timeout=600).json()
            _replies[asked] = {name: answer[name] for name in ("message", "done", "done_reason")}
            FILE.write_text(json.dumps(_replies, indent=1) + "\n", encoding="utf-8")
        self.send_response(200 if asked in _replies else 400)
        self.end_headers()
        missing = "That is not in the recording. Pick a model of your own to ask new things."
        self.wfile.write(json.dumps(_replies.get(asked, missing)).encode())

    def log_message(self, *_: object) -> None:
        pass


def unless_a_model_is_named() -> None:
    if model := models.resolve(None):
        print(f"The answers below are from {model}.")
        return
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Replay)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}"
    models.providers.add(models.Provider("recording", url, wire=models.providers["ollama"].wire))
    settings.choose("recording_base_url", url)
    settings.choose("model", f"recording:{AUTHOR}")
    print(f"No model is named, so the answers below are a recording of {AUTHOR}.")
