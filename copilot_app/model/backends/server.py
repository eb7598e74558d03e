"""A model behind an OpenAI-compatible server on the site's network."""

import json
import threading
import time
from collections.abc import Iterator, Sequence
from typing import Any

import httpx

from copilot_app.model.backends.streaming import Stopped, relay
from copilot_app.model.installation.catalog import known_models
from copilot_app.model.settings import ModelSettings
from kg_builder.runtime.download import trusted_certificates
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.network import check_address

_LIKELIEST_TOKENS = 20  # the most that vLLM gives
_UNLISTED_LOG = -12.0
_ADVICE = {
    401: "Check the setting model.server_key.",
    403: "Check the setting model.server_key.",
    404: "Check the settings model.server_url and model.server_model.",
}


class ServerModel:
    def __init__(self, settings: ModelSettings) -> None:
        check_address(settings.server_url)
        base = settings.server_url.rstrip("/").removesuffix("/chat/completions")
        self._url = base if httpx.URL(base).path.strip("/") else f"{base}/v1"
        self._settings = settings
        self._no_thinking: dict[str, Any] = {"chat_template_kwargs": {"enable_thinking": False}}
        # No proxy and no redirect: either could carry a prompt to an address that was never checked.
        self._client = httpx.Client(
            headers={"Authorization": f"Bearer {settings.server_key}"} if settings.server_key else {},
            timeout=httpx.Timeout(settings.timeout_s, connect=min(5.0, settings.timeout_s)),
            verify=trusted_certificates(),
            trust_env=False,
            follow_redirects=False,
        )
        self._model = settings.server_model or self._first_model()
        file = self._model.rsplit("/", 1)[-1]
        # A known model has one name however it is served, so that its measured weight applies.
        self.name = next((m.title for m in known_models().values() if m.gguf == file), file.removesuffix(".gguf"))

    def generate(
        self,
        system: str,
        user: str,
        *,
        grammar: str | None = None,
        max_tokens: int,
        cancel: threading.Event | None = None,
        owner: str = "",
    ) -> Iterator[str]:
        body = self._body(system, user, max_tokens)
        if grammar:
            body |= {"grammar": grammar, "structured_outputs": {"grammar": grammar}}  # llama.cpp's name, and vLLM's

        def texts(stopped: Stopped) -> Iterator[str]:
            return (str(text) for choice in self._choices(body, stopped, self._no_thinking) if (text := _text(choice)))

        return relay(texts, cancel)

    def first_token(
        self, system: str, user: str, labels: Sequence[str], *, cancel: threading.Event | None = None, owner: str = ""
    ) -> list[float]:
        body = self._body(system, user, 1) | {"logprobs": True, "top_logprobs": _LIKELIEST_TOKENS}

        def logs(stopped: Stopped) -> Iterator[str]:
            choices = list(self._choices(body, stopped, self._no_thinking))
            likeliest = _likeliest_tokens(choices)
            if not stopped():
                yield from (str(likeliest.get(label, _UNLISTED_LOG)) for label in labels)

        return list(map(float, relay(logs, cancel)))

    def _body(self, system: str, user: str, max_tokens: int) -> dict[str, Any]:
        # Servers read control tokens such as <|im_end|> anywhere in a message.
        user = user.replace("<|", "< |").encode(errors="replace").decode()
        messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
        return {"model": self._model, "messages": messages, "max_tokens": max_tokens, "temperature": 0, "stream": True}

    def close(self) -> None:
        self._client.close()

    def _first_model(self) -> str:
        try:
            response = self._client.get(f"{self._url}/models", timeout=min(10.0, self._settings.timeout_s))
            _require_success(response)
            return str(response.json()["data"][0]["id"])
        except (httpx.HTTPError, ValueError, LookupError, TypeError) as error:
            raise _notice(error) from None

    def _choices(self, body: dict[str, Any], stopped: Stopped, thinking: dict[str, Any]) -> Iterator[dict[str, Any]]:
        check_address(self._url)  # a name can come to mean another address
        try:
            with self._client.stream("POST", f"{self._url}/chat/completions", json=body | thinking) as response:
                if response.status_code == 400 and thinking:  # as vLLM answers for Mistral's models
                    yield from self._choices(body, stopped, {})
                    self._no_thinking = {}  # only now, since a 400 can have other causes
                    return
                _require_success(response)
                last_text = time.monotonic()
                for line in response.iter_lines():
                    data = line.removeprefix("data:").strip() if line.startswith("data:") else ""
                    if stopped() or data == "[DONE]":
                        return
                    for choice in json.loads(data)["choices"][:1] if data else ():
                        last_text = time.monotonic() if _text(choice) else last_text
                        yield choice
                        if choice.get("finish_reason"):
                            return
                    if time.monotonic() - last_text > self._settings.timeout_s:
                        raise httpx.ReadTimeout("only keep-alive lines")
                raise httpx.ReadError("no end")
        except (httpx.HTTPError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise _notice(error) from None  # the cause can quote the prompt


def _text(choice: dict[str, Any]) -> object:
    return choice.get("delta", {}).get("content")


def _likeliest_tokens(choices: list[dict[str, Any]]) -> dict[str, float]:
    """Return the log-probabilities of the first token. From a server that gives none, the token itself has them all."""
    try:
        for choice in choices:
            for token in (choice.get("logprobs") or {}).get("content") or ():
                rising = sorted(token["top_logprobs"], key=lambda each: each["logprob"])
                return {each["token"].strip(): float(each["logprob"]) for each in rising}
    except (LookupError, TypeError, AttributeError) as error:
        raise _notice(error) from None
    return {"".join(str(_text(choice) or "") for choice in choices).strip(): 0.0}


def _require_success(response: httpx.Response) -> None:
    if response.status_code != 200:
        advice = _ADVICE.get(response.status_code, "See the server's log.")
        raise DxPilotError(f"The model server answered HTTP {response.status_code}. {advice}")


def _notice(error: Exception) -> DxPilotError:
    if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout):
        return DxPilotError("The model server cannot be reached. Start it, or check the setting model.server_url.")
    if isinstance(error, httpx.TimeoutException):
        return DxPilotError("The model server gave nothing in time. Check it, or raise the setting model.timeout_s.")
    if isinstance(error, httpx.HTTPError):
        return DxPilotError("The model server stopped in mid-answer. See the server's log.")
    return DxPilotError("The model server's answer could not be read. Check the setting model.server_url and its log.")
