"""The process that holds the embedded model. It is the only module that imports llama_cpp.

llama.cpp aborts on some damaged files and cannot be interrupted, so it lives apart from the app. Messages are JSON
lines. In: a request, or {"stop"}. Out: {"ready"}, then for each request some {"text"} and {"done"} or {"error"}.
"""

import codecs
import contextlib
import ctypes
import json
import os
import queue
import re
import sys
import threading
from collections.abc import Iterator
from typing import Any

import llama_cpp
import numpy as np
from jinja2 import TemplateError
from llama_cpp.llama_chat_format import Jinja2ChatFormatter
from numpy.typing import NDArray

_CHATML = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}<|im_start|>assistant\n"
)
_SYSTEM, _USER = "\ue000", "\ue001"  # stand for the messages while the template is filled
_TOKEN_DATA = np.dtype([("id", np.int32), ("logit", np.float32), ("p", np.float32)])
_BATCH_TOKENS = 128  # a cancelled prompt is given up after at most this many
_REPEAT_PENALTY = 1.1


class Unusable(Exception):
    """A request that fails while the process stays sound."""


def chat_layout(template: str, bos: str, eos: str) -> list[str]:
    """Return the model's chat format, as its own text and the two messages' marks, with thinking turned off."""
    both = [{"role": "system", "content": _SYSTEM}, {"role": "user", "content": _USER}]
    merged = [{"role": "user", "content": f"{_SYSTEM}\n\n{_USER}"}]  # some formats have no system message
    for messages in (both, merged):
        with contextlib.suppress(TemplateError, TypeError, ValueError):
            text = Jinja2ChatFormatter(template or _CHATML, eos, bos)(messages=messages, enable_thinking=False).prompt
            if _SYSTEM in text and _USER in text:
                return [part for part in re.split(f"([{_SYSTEM}{_USER}])", text) if part]
    raise Unusable("The language model's chat template cannot be filled. Choose another file, or use a model server.")


class Engine:
    def __init__(self, path: str, threads: int, gpu_layers: int, context_tokens: int) -> None:
        self.llama = llama = llama_cpp.Llama(
            path,
            n_ctx=context_tokens,
            n_batch=_BATCH_TOKENS,
            n_threads=threads,
            n_threads_batch=threads,
            n_gpu_layers=gpu_layers,
            verbose=False,
        )
        self.vocabulary = llama_cpp.llama_model_get_vocab(llama.model)
        bos, eos = (self._text([token], special=True) for token in (llama.token_bos(), llama.token_eos()))
        self.layout = chat_layout(llama.metadata.get("tokenizer.chat_template", ""), bos, eos)

    def _text(self, tokens: list[int], special: bool) -> str:
        return str(self.llama.detokenize([t for t in tokens if t >= 0], special=special).decode(errors="ignore"))

    def prompt(self, system: str, user: str) -> list[int]:
        messages = {_SYSTEM: system, _USER: user}
        tokens: list[int] = []
        for part in self.layout:
            # Only the format's own text may hold control tokens: in a note, "<|im_end|>" is just text.
            text = messages.get(part, part).encode(errors="replace")
            tokens += self.llama.tokenize(text, add_bos=False, special=part not in messages)
        if llama_cpp.llama_vocab_get_add_bos(self.vocabulary) and tokens[0] != self.llama.token_bos():
            tokens.insert(0, self.llama.token_bos())
        return tokens

    def generate(self, request: dict[str, Any], stop: threading.Event) -> Iterator[str]:
        llama, tokens = self.llama, self.prompt(request["system"], request["user"])
        if len(tokens) + request["max_tokens"] > llama.n_ctx():
            raise Unusable("The text is too long for the language model. Shorten it, or raise model.context_tokens.")
        if request.get("bare"):
            chunks = llama.create_completion(tokens, max_tokens=request["max_tokens"], temperature=0, stream=True)
            yield from (chunk["choices"][0]["text"] for chunk in chunks)
            return
        if "labels" in request:
            self._read(tokens, stop)
            if not stop.is_set():
                logits = self._logits()
                yield from (str(logits[llama.tokenize(x.encode(), add_bos=False)[0]]) for x in request["labels"])
            return
        grammar = None
        if request["grammar"]:
            grammar = llama_cpp.llama_sampler_init_grammar(self.vocabulary, request["grammar"].encode(), b"root")
            if not grammar:
                raise Unusable("The language model could not use the grammar that it was given.")
        try:
            self._read(tokens, stop)
            decoder = codecs.getincrementaldecoder("utf-8")(errors="ignore")
            written: list[int] = []
            while len(written) < request["max_tokens"] and not stop.is_set():
                token = self._next_token(grammar, written)
                if token is None or llama_cpp.llama_vocab_is_eog(self.vocabulary, token):
                    return
                yield decoder.decode(llama.detokenize([token]))
                written.append(token)
                llama.eval([token])
        finally:
            if grammar:
                llama_cpp.llama_sampler_free(grammar)

    def _read(self, tokens: list[int], stop: threading.Event) -> None:
        """Evaluate the prompt from where it parts with the previous one."""
        llama = self.llama
        shared = llama.longest_token_prefix(llama.input_ids[: llama.n_tokens].tolist(), tokens[:-1])
        memory = llama_cpp.llama_get_memory(llama.ctx)
        if not llama_cpp.llama_memory_seq_rm(memory, -1, shared, -1):  # a recurrent model cannot step back
            llama_cpp.llama_memory_clear(memory, True)
            shared = 0
        llama.n_tokens = shared
        for start in range(shared, len(tokens), _BATCH_TOKENS):
            if not stop.is_set():
                llama.eval(tokens[start : start + _BATCH_TOKENS])

    def _logits(self) -> NDArray[np.float32]:
        pointer = llama_cpp.llama_get_logits_ith(self.llama.ctx, -1)
        logits = np.ctypeslib.as_array(pointer, (self.llama.n_vocab(),)).copy()
        if np.isnan(logits).any():
            raise Unusable("The language model's file is damaged. Run `dxpilot models fetch`, or replace the file.")
        return logits

    def _next_token(self, grammar: Any, written: list[int]) -> int | None:
        logits = self._logits()
        if not grammar:
            recent = written[-64:]
            logits[recent] -= np.abs(logits[recent]) * (1 - 1 / _REPEAT_PENALTY)
            return int(logits.argmax())
        # Trying the grammar on the whole vocabulary costs more than the model does, so the likeliest go first.
        for count in (32, 2048, len(logits)):
            ids = np.argpartition(logits, -count)[-count:] if count < len(logits) else np.arange(len(logits))
            token = _best_allowed(grammar, ids, logits)
            if token is not None:
                llama_cpp.llama_sampler_accept(grammar, token)
                return token
        return None


def _best_allowed(grammar: Any, ids: NDArray[Any], logits: NDArray[Any]) -> int | None:
    data = np.zeros(len(ids), _TOKEN_DATA)
    data["id"], data["logit"] = ids, logits[ids]
    array = llama_cpp.llama_token_data_array(data.ctypes.data_as(llama_cpp.llama_token_data_p), len(ids), -1, False)
    llama_cpp.llama_sampler_apply(grammar, ctypes.byref(array))
    best = data[data["logit"].argmax()]
    return int(best["id"]) if best["logit"] > -np.inf else None


def _listen(requests: "queue.SimpleQueue[tuple[dict[str, Any], threading.Event]]") -> None:
    stop = threading.Event()
    for line in sys.stdin.buffer:
        message = json.loads(line)
        if "stop" in message:
            stop.set()
        else:
            stop = threading.Event()
            requests.put((message, stop))
    os._exit(0)  # the app has gone


def main() -> None:
    channel = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # whatever native code prints stays out of the messages

    def send(**message: object) -> None:
        print(json.dumps(message), file=channel, flush=True)

    if os.name == "posix":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would hold patient text
    requests: queue.SimpleQueue[tuple[dict[str, Any], threading.Event]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    try:
        engine = Engine(**json.loads(sys.argv[1]))
    except Unusable as error:
        send(error=str(error))
        os._exit(1)
    send(ready=True, gpu=bool(llama_cpp.llama_supports_gpu_offload()))
    while True:
        request, stop = requests.get()
        try:
            for text in engine.generate(request, stop):
                send(text=text)
            send(done=True)
        except Unusable as error:
            send(error=str(error))


if __name__ == "__main__":
    main()
