"""Home Assistant's own text to speech, for `tts`, which holds no token."""

from urllib.parse import urlsplit

from lares.home.acting import Acting
from lares.home.backend import Failed
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.speech import Dub, Dubbed

FORMAT = {"preferred_format": "wav", "preferred_sample_channels": 1, "preferred_sample_bytes": 2}
"""Home Assistant converts any engine's audio to this."""


def _only_from_the_host(url: str) -> bool:
    """`tts` may be in a container, where these addresses lead nowhere."""
    host = urlsplit(url).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.") or host.endswith(".local")


def dub_through_home_assistant(service: Service, acting: Acting) -> None:
    @service.answers(Dub)
    async def dub(request: Dub) -> Dubbed:
        if not (assistant := acting.assistant):
            raise Trouble("Home Assistant is not set up. Set ha.url and ha.token.")
        try:
            dialects = (await assistant.speakers(request.language)).get(request.engine)
        except Failed as error:
            raise Trouble(f"Home Assistant cannot speak: {error}") from error
        if dialects is None:
            raise Trouble(
                f"Home Assistant has no {request.engine}. Set the model to a tts entity's id.", "invalid"
            )
        if not dialects:
            raise Trouble(f"{request.engine} does not speak the language {request.language}.", "invalid")
        # A voice such as es_ES-davefx-medium settles which dialect is meant.
        dialect = next((one for one in dialects if (request.voice or "").startswith(one)), dialects[0])
        options = {**FORMAT, **({"voice": request.voice} if request.voice else {})}
        found = await assistant.dub(
            {"engine_id": request.engine, "message": request.text, "language": dialect, "options": options}
        )
        if not found:
            raise Trouble(
                f"Home Assistant would not speak with {request.engine}. Check the voice.", "invalid"
            )
        ours, its_own = found
        return Dubbed(url=its_own if _only_from_the_host(ours) else ours)
