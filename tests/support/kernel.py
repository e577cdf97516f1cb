"""A real kernel, without a front end."""

import os
from dataclasses import dataclass, field

from jupyter_client.manager import start_new_kernel


@dataclass
class Result:
    text: str = ""
    displays: list = field(default_factory=list)
    error: str | None = None


class Kernel:
    def __init__(self, folder, environment):
        inherited = {name: value for name, value in os.environ.items() if name != "LIMINAL_HOME"}
        self.manager, self.client = start_new_kernel(cwd=str(folder), env=inherited | environment)
        self.run("%load_ext liminal_nb\nimport liminal_nb as lm")

    def send(self, code, cell=None):
        content = {"code": code, "silent": False, "stop_on_error": False}
        request = self.client.session.msg("execute_request", content, metadata={"cellId": cell})
        self.client.shell_channel.send(request)
        return request["header"]["msg_id"]

    def collect(self, request):
        result = Result()
        while True:
            message = self.client.get_iopub_msg(timeout=60)
            kind, content = message["msg_type"], message["content"]
            if message["parent_header"].get("msg_id") != request:
                continue
            if kind == "stream":
                result.text += content["text"]
            elif kind in ("display_data", "execute_result"):
                result.displays.append(content["data"])
            elif kind == "clear_output":
                result.displays.clear()
            elif kind == "error":
                result.error = "\n".join(content["traceback"])
            elif content.get("execution_state") == "idle":
                return result

    def run(self, code, cell=None):
        result = self.collect(self.send(code, cell))
        assert result.error is None, result.error
        return result

    def value(self, expression):
        return self.run(f"print({expression}, end='')").text

    def close(self):
        self.client.stop_channels()
        if self.manager.is_alive():
            self.manager.shutdown_kernel()
