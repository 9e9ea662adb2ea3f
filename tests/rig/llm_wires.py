"""How each provider frames a streamed reply. An instance is one reply, and each method gives its events."""

import json
import re
from typing import ClassVar


def _data(payload):
    return f"data: {json.dumps(payload)}\n\n"


def _pieces(arguments):
    return re.findall(".{1,12}", arguments, re.DOTALL)


class Wire:
    base, key_header, content_type = "", "Authorization", "text/event-stream"
    calls = 0

    @staticmethod
    def error(status, message):
        return {"error": {"message": message, "type": "error", "code": status}}

    def start(self, counted):
        return []


class OpenAi(Wire):
    model, base, path = "openai/stand-in", "/v1", "/v1/chat/completions"
    chunk: ClassVar = {
        "id": "chatcmpl-1",
        "object": "chat.completion.chunk",
        "created": 1,
        "model": "stand-in",
    }

    def _delta(self, delta, finish=None):
        return _data({**self.chunk, "choices": [{"index": 0, "delta": delta, "finish_reason": finish}]})

    def start(self, counted):
        return [self._delta({"role": "assistant", "content": ""})]

    def text(self, text):
        return [self._delta({"content": text})]

    def reasoning(self, text):
        return [self._delta({"reasoning_content": text})]

    def call(self, call):
        opening = {
            "id": f"call_{self.calls}",
            "type": "function",
            "function": {"name": call.name, "arguments": ""},
        }
        parts = [opening, *({"function": {"arguments": piece}} for piece in _pieces(call.arguments))]
        return [self._delta({"tool_calls": [{"index": self.calls, **part}]}) for part in parts]

    def end(self, counted):
        yield self._delta({}, "tool_calls" if self.calls else "stop")
        if counted:
            usage = {"prompt_tokens": counted.sent, "completion_tokens": counted.received}
            yield _data(
                {**self.chunk, "choices": [], "usage": {**usage, "total_tokens": sum(usage.values())}}
            )
        yield "data: [DONE]\n\n"


class OpenRouter(OpenAi):
    model, base, path = "openrouter/maker/stand-in", "/api/v1", "/api/v1/chat/completions"

    def start(self, counted):
        return [": OPENROUTER PROCESSING\n\n", *super().start(counted)]


class Ollama(Wire):
    model, path, content_type = "ollama_chat/stand-in", "/api/chat", "application/x-ndjson"

    @staticmethod
    def error(status, message):
        return {"error": message}

    def _line(self, message, **ending):
        line = {"model": "stand-in", "created_at": "2026-01-01T00:00:00Z", "done": False, **ending}
        return [json.dumps({**line, "message": {"role": "assistant", "content": "", **message}}) + "\n"]

    def text(self, text):
        return self._line({"content": text})

    def call(self, call):
        function = {"index": self.calls, "name": call.name, "arguments": json.loads(call.arguments)}
        return self._line({"tool_calls": [{"function": function}]})

    def end(self, counted):
        counts = {"prompt_eval_count": counted.sent, "eval_count": counted.received} if counted else {}
        return self._line({}, done=True, done_reason="stop", **counts)


class Anthropic(Wire):
    model, path, key_header = "anthropic/claude-haiku-4-5", "/v1/messages", "x-api-key"

    def _event(self, kind, **fields):
        return f"event: {kind}\n{_data({'type': kind, **fields})}"

    def start(self, counted):
        usage = {"input_tokens": counted.sent if counted else 1, "output_tokens": 1}
        message = {"id": "msg_1", "type": "message", "role": "assistant", "model": "claude-haiku-4-5"}
        yield self._event("message_start", message={**message, "content": [], "usage": usage})
        yield self._event("content_block_start", index=0, content_block={"type": "text", "text": ""})

    def text(self, text):
        return [self._event("content_block_delta", index=0, delta={"type": "text_delta", "text": text})]

    def call(self, call):
        index = self.calls + 1
        block = {"type": "tool_use", "id": f"toolu_{index}", "name": call.name, "input": {}}
        yield self._event("content_block_stop", index=index - 1)
        yield self._event("content_block_start", index=index, content_block=block)
        for piece in _pieces(call.arguments):
            delta = {"type": "input_json_delta", "partial_json": piece}
            yield self._event("content_block_delta", index=index, delta=delta)

    def end(self, counted):
        delta = {"stop_reason": "tool_use" if self.calls else "end_turn", "stop_sequence": None}
        yield self._event("content_block_stop", index=self.calls)
        yield self._event(
            "message_delta", delta=delta, usage={"output_tokens": counted.received if counted else 1}
        )
        yield self._event("message_stop")


class Gemini(Wire):
    model, base, key_header = "gemini/gemini-2.5-flash", "/v1beta", "x-goog-api-key"
    path = r"/v1beta/models/[\w.-]+:streamGenerateContent\?alt=sse"

    def _part(self, part, finish=None, **more):
        candidate = {"content": {"role": "model", "parts": [part]}, "index": 0}
        return [_data({"candidates": [candidate | ({"finishReason": finish} if finish else {})], **more})]

    def text(self, text):
        return self._part({"text": text})

    def call(self, call):
        return self._part({"functionCall": {"name": call.name, "args": json.loads(call.arguments)}})

    def end(self, counted):
        sent, received = (counted.sent, counted.received) if counted else (1, 1)
        usage = {
            "promptTokenCount": sent,
            "candidatesTokenCount": received,
            "totalTokenCount": sent + received,
        }
        return self._part({"text": ""}, "STOP", usageMetadata=usage)


WIRES = {wire.__name__.lower(): wire for wire in (OpenAi, OpenRouter, Ollama, Anthropic, Gemini)}
