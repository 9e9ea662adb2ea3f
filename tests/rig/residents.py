"""People and tokens on the shared hub, which is left as it was found."""

from contextlib import contextmanager


@contextmanager
def living(hub, *people):
    """Each is a name, or the body of `POST /people`. The memory starts and ends empty."""

    def clear():
        for person in hub.api.get("/people").json():
            hub.api.delete(f"/people/{person['id']}", params={"yes": True}).raise_for_status()
        forget_everything(hub)

    clear()
    try:
        for person in people:
            hub.api.post(
                "/people", json={"name": person} if isinstance(person, str) else person
            ).raise_for_status()
        yield hub
    finally:
        clear()


def facts(hub, **query):
    return hub.api.get("/memory", params=query).raise_for_status().json()["facts"]


def texts(hub, **query):
    return [fact["text"] for fact in facts(hub, **query)]


def keep(hub, text, person=None, **fields):
    query = {"person": person} if person else {}
    added = hub.api.post("/memory", params=query, json={"text": text, **fields})
    return added.raise_for_status().json()["facts"][0]["id"]


def login(hub, person):
    """The headers of a new token of theirs."""
    made = hub.api.post("/tokens", json={"name": f"phone of {person}", "person": person}).raise_for_status()
    return {"Authorization": f"Bearer {made.json()['token']}"}


def holding(hub, phrase):
    """The files of the data folder, and the log, that hold a phrase."""
    files = (path for path in (hub.log, *hub.data.rglob("*")) if path.is_file())
    return [path.name for path in files if phrase.encode() in path.read_bytes()]


def forget_everything(hub):
    hub.api.post("/memory/forget?everyone=true", json={"all": True}).raise_for_status()
