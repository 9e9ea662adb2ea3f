import getpass
import io
import sys

import pytest

from lares.cli.consent import unseen
from lares.runtime.trouble import Trouble


def test_a_secret_piped_in_as_utf_16_is_refused_in_words(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("key".encode("utf-16")), "utf-8"))
    with pytest.raises(Trouble, match="not UTF-8"):
        unseen("Key")


def test_ctrl_d_in_place_of_a_secret_changes_nothing(monkeypatch):
    def ended(prompt):
        raise EOFError

    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(getpass, "getpass", ended)
    with pytest.raises(Trouble, match="nothing was changed"):
        unseen("Key")
