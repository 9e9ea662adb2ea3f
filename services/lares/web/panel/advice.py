"""The API's advice is written for a terminal. Here it names the page that does the same."""

import re

PLACES = {
    "approvals": "Talk",
    "budget": "Budget",
    "config": "Settings",
    "doctor": "Health",
    "engines": "Settings",
    "inbox": "Inbox",
    "kasa": "Devices > Kasa",
    "log": "Devices > Log",
    "loops": "Loops",
    "people": "People",
    "personas": "Personas",
    "presence": "People > Sensors",
    "rooms": "Rooms",
    "satellites": "Rooms",
    "status": "Health",
}
DEEDS = {
    r"[Rr]un `lares satellites remove [^`]*`": "remove it under Rooms",
    r"[Rr]un `lares satellites test [^`]*`": "test it under Rooms",
    r"[Rr]un `lares satellites set \S+ --key`": "edit it under Rooms",
    r"[Rr]un `lares people enrol[^`]*`": "use Voice under People",
    r"[Ww]ait with `lares status[^`]*`": "give it a moment",
}
_POINTER = re.compile(r"\b([Ss]ee|with|from) `lares (\w+)[^`]*`")
_FLAG = re.compile(r" \(--[a-z-]+\)")


def reworded(text: str) -> str:
    """A command that no page stands for is left as it is. A flag in brackets is dropped."""

    def place(found: re.Match[str]) -> str:
        lead, command = found.groups()
        return f"{'under' if lead == 'with' else lead} {PLACES[command]}" if command in PLACES else found[0]

    for command, deed in DEEDS.items():
        for said in re.findall(command, text):
            text = text.replace(said, deed[0].upper() + deed[1:] if said[0].isupper() else deed)
    return _FLAG.sub("", _POINTER.sub(place, text))


def quoted(text: str) -> str:
    return re.sub(r"`([^`]*)`", r"“\1”", text)
