"""Texts as vectors, from all-MiniLM-L6-v2 under onnxruntime."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from liminal_nb import settings
from liminal_nb.core import LiminalError

_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
_LONGEST_TOKENS = 256


def install_model() -> Path:
    """Downloads the model (23 MB), unless it is here and loads."""
    folder = settings.embedding_folder()
    if not can_search_by_meaning():
        from huggingface_hub import hf_hub_download

        try:
            for name in _FILES:
                hf_hub_download(_REPOSITORY, name, local_dir=folder, force_download=True)
        except Exception as error:  # Its errors come from several HTTP libraries.
            cause = str(error).partition("\n")[0]
            raise LiminalError(f"{_REPOSITORY} could not be downloaded ({cause}).") from None
    return folder


def can_search_by_meaning() -> bool:
    try:
        _load(settings.embedding_folder())
    except Exception:  # It is missing or damaged, or onnxruntime does not load on this system.
        return False
    return True


def embed(texts: Sequence[str]) -> NDArray[np.float32]:
    """A unit vector for each text."""
    return np.array([_vector(text, settings.embedding_folder()) for text in texts])


@cache
def _load(folder: Path) -> tuple[Any, Any]:
    model, vocabulary = ((folder / name).resolve(strict=True) for name in _FILES)
    import onnxruntime
    from tokenizers import Tokenizer, Truncation

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # The browser has the other cores.
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    tokenizer = Tokenizer.from_file(str(vocabulary))
    tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=_LONGEST_TOKENS)
    return session, tokenizer.compile()


@lru_cache(maxsize=4096)
def _vector(text: str, folder: Path) -> Any:
    # One at a time: the model is quantised by batch, so a text's neighbours would change it.
    session, tokenizer = _load(folder)
    ids = np.array([tokenizer.encode(text).ids], np.int64)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
    mean = session.run(None, inputs)[0][0].mean(axis=0)
    return mean / np.linalg.norm(mean)
