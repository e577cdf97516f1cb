"""A model server on loopback that says what it is told to."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Raw:
    """An exact HTTP answer. With no status, the connection is dropped."""

    body: str
    status: int | None = 200
    headers: dict = field(default_factory=lambda: {"Content-Type": "text/event-stream"})


@dataclass
class Stall:
    """Says this much, and then nothing until the client hangs up."""

    text: str = ""


def sse(*chunks):
    return "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks)


def chat_stream(text, finish="stop", field="content"):
    deltas = [{"choices": [{"delta": {field: text[i : i + 50]}}]} for i in range(0, len(text), 50)]
    ending = [{"choices": [{"delta": {}, "finish_reason": finish}]}] if finish else []
    usage = {"choices": [], "usage": {"prompt_tokens": 100, "completion_tokens": 20}}
    return Raw(sse(*deltas, *ending, usage))


class FakeModel(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script = []
        self.requests = []
        self.hung_up = 0

    def says(self, *replies):
        """Its next replies. It repeats the last one. A function is given the request's body."""
        self.script = list(replies)

    def prompt(self, index):
        return "\n".join(
            message["content"] or "" for message in self.requests[index].body["messages"]
        )

    def results(self):
        """Of every tool call in its longest conversation."""
        messages = max((each.body["messages"] for each in self.requests), key=len)
        return [each["content"] for each in messages if each["role"] == "tool"]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        script = self.server.script
        step = script.pop(0) if len(script) > 1 else script[0]
        self.server.requests.append(self)
        step = step(self.body) if callable(step) else step
        reply = chat_stream(step) if isinstance(step, str) else step
        if isinstance(step, Stall):
            reply = chat_stream(step.text, finish=None)
        if reply.status is None:
            return
        self.send_response(reply.status)
        for header in reply.headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(reply.body.encode())
        if isinstance(step, Stall):
            self.rfile.read(1)
            self.server.hung_up += 1

    def log_message(self, *_):
        pass


def calls(*listed):
    """One reply that calls several tools, each a name and its arguments."""
    parts = [
        {
            "index": index,
            "id": f"c{index}",
            "function": {"name": name, "arguments": json.dumps(arguments)},
        }
        for index, (name, arguments) in enumerate(listed)
    ]
    return Raw(sse({"choices": [{"delta": {"tool_calls": parts}, "finish_reason": "tool_calls"}]}))


def tool_call(name, arguments):
    parts = [{"id": "c1", "function": {"name": name}}]
    text = json.dumps(arguments)
    parts += [{"function": {"arguments": text[i : i + 7]}} for i in range(0, len(text), 7)]
    deltas = [{"choices": [{"delta": {"tool_calls": [{"index": 0, **part}]}}]} for part in parts]
    return Raw(sse(*deltas, {"choices": [{"delta": {}, "finish_reason": "tool_calls"}]}))
