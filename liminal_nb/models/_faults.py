"""What a provider's failure means: whether to try again, when, and what to tell the user."""

import re
import time
from email.utils import parsedate_to_datetime

import httpx

from liminal_nb.core import ModelError

from ._model import Model

_PASSING_STATUSES = (408, 409, 429)
_TOO_LONG = re.compile(
    r"context.{0,30}(?:length|size|window)|too long|exceeds? the (?:max|context)", re.I
)
_NO_CREDIT = re.compile(r"insufficient.(?:quota|balance|credit)|credit balance", re.I)


class PassingError(ModelError):
    """A failure that may be gone by the next try. `delay` is how long the server asked for."""

    def __init__(self, message: str, delay: float | None = None) -> None:
        super().__init__(message)
        self.delay = delay


class RefusalError(ModelError):
    """The model declined. Asking another would be going behind its provider's back."""


def http_failure(model: Model, response: httpx.Response, body: str) -> ModelError:
    status = response.status_code
    message = f"HTTP {status}: {' '.join(body.split())[:400]}"
    if response.is_redirect:
        return ModelError(
            f"HTTP {status}. Redirects are not followed. Set the new address yourself."
        )
    if status in (401, 403) or "API_KEY_INVALID" in body:
        return ModelError(f"{message} Check {model.key_variable or 'its key'}.")
    if status == 402 or _NO_CREDIT.search(body):
        return ModelError(f"{message} Check the account's credit.")
    if status == 404:
        return ModelError(f"{message} Check the model's name, and that the server has it.")
    if status != 429 and _TOO_LONG.search(body):
        return ModelError(f"{message} Shorten the conversation, or use a larger context.")
    if status in _PASSING_STATUSES or status >= 500:
        return PassingError(message, _delay(response.headers, body))
    return ModelError(message)


def _delay(headers: httpx.Headers, body: str) -> float | None:
    in_body = re.search(r'"retryDelay":\s*"([\d.]+)s"', body)  # Gemini
    number = r"\d+(?:\.\d+)?"
    if re.fullmatch(number, milliseconds := headers.get("retry-after-ms", "")):
        return float(milliseconds) / 1000
    if re.fullmatch(number, after := headers.get("retry-after", in_body[1] if in_body else "")):
        return float(after)
    try:
        return max(0.0, float(parsedate_to_datetime(after).timestamp()) - time.time())
    except ValueError:
        return None
