from pathlib import Path

import pytest

from lares.runtime.trouble import Trouble
from lares.stt import checkpoint, pace


@pytest.mark.parametrize(
    ("to_be_had", "chosen"), [((pace.USUAL, pace.SMALLER), pace.SMALLER), ((pace.USUAL,), pace.USUAL)]
)
def test_a_slow_machine_that_is_offline_hears_with_the_model_that_it_has(monkeypatch, to_be_had, chosen):
    def ensure(name, progress):
        if name not in to_be_had:
            raise Trouble(f"Cannot download {name}.")
        return Path(name)

    monkeypatch.setattr(checkpoint, "ensure", ensure)
    monkeypatch.setattr(pace, "timing", lambda *_: 2 * pace.SLOW_MS)
    assert pace.suitable(print) == chosen
