"""The forms, as HTML. Whatever was typed goes in escaped."""

from collections.abc import Sequence
from html import escape

from lares.web.passwords import LONGEST, SHORTEST
from lares_contracts.settings import Person

NAME = 'autocomplete="username" autocapitalize="words" spellcheck="false" maxlength="60"'
COMMAND = "<code>lares login link</code>"
IN_DOCKER = "With Docker, put <code>docker compose exec web</code> before it."


def _page(title: str, about: str, content: str) -> str:
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Lares</title>
<link rel="icon" href="/front/lares.svg">
<link rel="stylesheet" href="/front/panel.css">
<link rel="stylesheet" href="/front/front.css">
<script defer src="/front/front.js"></script>
</head>
<body>
<main class="card stack">
<header><img src="/front/lares.svg" alt=""><h1>{title}</h1><p class="quiet">{about}</p></header>
{content}
</main>
</body>
</html>"""


def _field(name: str, label: str, attributes: str, value: str = "", hint: str = "") -> str:
    return f"""<div class="entry" id="{name}-entry"><label for="{name}">{label}</label>
<input id="{name}" name="{name}" value="{escape(value)}" {attributes} aria-describedby="{name}-hint" required>
<span class="hint" id="{name}-hint">{hint}</span></div>"""


def _form(action: str, error: str, verb: str, *fields: str) -> str:
    alert = f'<p class="alert negative" role="alert">{escape(error)}</p>' if error else ""
    return f"""<form class="stack" method="post" action="{action}">{alert}{"".join(fields)}
<label class="choice quiet" hidden><input type="checkbox" id="reveal"> Show the password</label>
<button>{verb}</button></form>"""


def login(wanted: str, name: str = "", error: str = "") -> str:
    form = _form(
        "/login",
        error,
        "Log in",
        f'<input type="hidden" name="next" value="{escape(wanted)}">',
        _field("name", "Name", NAME + " autofocus" * (not name), name),
        _field(
            "password",
            "Password",
            'type="password" autocomplete="current-password"' + " autofocus" * bool(name),
        ),
    )
    lost = f"""<details class="hint"><summary>Forgotten your password?</summary>
<p>An owner can reset it under Account.
If you are the owner, run {COMMAND} on the hub. {IN_DOCKER}</p></details>"""
    return _page("Log in", "Welcome home.", form + lost)


def welcome(code: str = "", name: str = "", error: str = "", people: Sequence[Person] = ()) -> str:
    """`people` are offered only to someone who has given the code."""
    choices = [*((each.id, each.name) for each in people), ("+", f"Someone new: {name}")]
    radios = "".join(
        f'<label class="choice"><input type="radio" name="person" value="{value}" required>'
        f"{escape(label)}</label>"
        for value, label in choices
    )
    form = _form(
        "/welcome",
        error,
        "Make my login",
        _field(
            "code",
            "One-time code",
            'autocomplete="off" autocapitalize="none" spellcheck="false" maxlength="100"',
            code,
            f"Lares prints it as it starts. {COMMAND} prints a new one.",
        ),
        _field("name", "Your name", NAME, name, "Lares calls you this, and you log in with it."),
        f"<fieldset><legend>Which of these are you?</legend>{radios}</fieldset>" if people else "",
        _field(
            "password",
            "Choose a password",
            f'type="password" autocomplete="new-password" minlength="{SHORTEST}" maxlength="{LONGEST}"',
            hint=f"At least {SHORTEST} characters. A few words make a good one.",
        ),
    )
    return _page("Welcome to Lares", "Make the owner's login. Then Lares helps you set up the house.", form)


def spent() -> str:
    advice = (
        f"<p>Run {COMMAND} on the hub, and open the link that it prints.</p><p class='hint'>{IN_DOCKER}</p>"
    )
    return _page("Nobody has a login yet", "The one-time code has been used.", advice)
