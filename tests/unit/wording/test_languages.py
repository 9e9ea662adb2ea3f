from datetime import UTC, datetime
from string import Formatter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lares.dispatcher.clauses import Clauses
from lares.dispatcher.wording import Wording
from lares.runtime.data import packaged
from lares_contracts.house import Entity, Inventory, Outcome, Reading, Result, Room
from lares_contracts.understanding import Decline, Look, Tell

LANGUAGES = ("es", "ca")
# Tables whose keys are a language's own words, and the clock, which may have 12 hours or 24.
OWN = {"ordinals", "honesty.terms", "honesty.synonyms", "honesty.contradictions", "clock.time", "grammar"}


def shape(words, path=""):
    if path in OWN:
        return {path: None}
    if isinstance(words, dict):
        found = (shape(value, f"{path}.{key}".lstrip(".")) for key, value in words.items())
        return {key: fields for each in found for key, fields in each.items()}
    if isinstance(words, str) and not path.startswith("honesty"):
        return {path: {field for _, field, _, _ in Formatter().parse(words) if field}}
    return {path: None}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "package", ["dispatcher.wording", "dispatcher.clauses", "agent", "dispatcher.wording.loops"]
)
def test_every_language_has_the_same_keys_and_fields(package, language):
    english, other = (shape(packaged(f"lares.{package}", f"{each}.yaml")) for each in ("en", language))
    assert other == english


def house(language, *names, rooms=(), kind="light"):
    entities = [
        Entity(id=f"{kind}.e{n}", name=name, room=f"r{n % len(rooms)}" if rooms else None)
        for n, name in enumerate(names)
    ]
    places = [Room(id=f"r{n}", name=name) for n, name in enumerate(rooms)]
    return Wording(language, Inventory(entities=entities, rooms=places))


def came(count, state, grade="CONFIRMED", cause=None, service="light.turn_on", **more):
    ids = [f"{service.split('.')[0]}.e{n}" for n in range(count)]
    results = [
        Result(entity_id=each, grade=grade, cause=cause, reading=Reading(entity_id=each, state=state))
        for each in ids
    ]
    return [Outcome(service=service, results=results, **more)]


@pytest.mark.parametrize(
    ("language", "name", "state", "sentence"),
    [
        ("es", "Luz de la cocina", "on", "La luz de la cocina está encendida."),
        ("es", "Persianas", "closed", "Las persianas están cerradas."),
        ("es", "Focos Jardín", "off", "Los focos jardín están apagados."),
        ("es", "Lámpara de Ana", "on", "La lámpara de Ana está encendida."),
        ("es", "Lavavajillas", "on", "El lavavajillas está encendido."),
        ("es", "Agua caliente", "on", "El agua caliente está encendida."),
        ("es", "Sistema de riego", "off", "El sistema de riego está apagado."),
        ("es", "La tele", "off", "La tele está apagada."),
        ("es", "Kitchen Light", "on", "El kitchen light está encendido."),
        ("es", "{name} [a|b]", "on", "El {name} [a|b] está encendido."),
        ("ca", "Llum de la cuina", "on", "El llum de la cuina està encès."),
        ("ca", "Llums", "on", "Els llums estan encesos."),
        ("ca", "Finestres", "open", "Les finestres estan obertes."),
        ("ca", "Estufa", "off", "L'estufa està apagada."),
        ("ca", "Humidificador", "on", "L'humidificador està encès."),
        ("ca", "Il·luminació", "on", "La il·luminació està encesa."),
        ("ca", "Rentaplats", "off", "El rentaplats està apagat."),
        ("ca", "Termòstat", "off", "El termòstat està apagat."),
    ],
)
def test_a_sentence_agrees_with_the_first_noun_of_a_name(language, name, state, sentence):
    assert house(language, name).outcomes(came(1, state)) == sentence


def test_several_devices_agree_as_one_subject():
    assert house("es", "Lámpara", "Iluminación", "X").outcomes(came(2, "on")) == (
        "La lámpara y la iluminación están encendidas."
    )
    assert house("es", "Lámpara", "Foco", "X").outcomes(came(2, "on")) == (
        "La lámpara y el foco están encendidos."
    )
    assert house("es", "A", "B", rooms=["Salón"]).outcomes(came(2, "off")) == (
        "Las luces del salón están apagadas."
    )
    assert house("ca", "A", "B").outcomes(came(2, "off")) == "Tots els llums estan apagats."


def test_articles_contract_and_elide():
    silent = came(1, "off", "UNCONFIRMED", "silent")
    assert house("es", "Foco").outcomes(silent) == "Aún no hay respuesta del foco."
    assert house("ca", "Llums").outcomes(silent) == "Encara no hi ha resposta dels llums."
    which = Decline(reason="ambiguous", candidates=["light.e0", "light.e1"])
    assert house("ca", "Llum", "Llum", rooms=["Entrada", "Menjador"]).decline(which) == (
        "El llum de l'entrada o el llum del menjador?"
    )


def test_a_challenge_is_asked_in_the_language():
    held = came(1, "locked", "FAILED", "guarded", "lock.unlock", challenge="c")
    assert house("es", "Puerta", kind="lock").challenge(held, "yes") == "¿Quieres desbloquear la puerta?"
    assert house("ca", "Porta", kind="lock").challenge(held, "pin") == (
        "Per desbloquejar la porta, digues el PIN."
    )


@pytest.mark.parametrize(
    ("scope", "states", "sentence"),
    [
        ("any", ("off", "off"), "No, ninguna de las luces está encendida."),
        ("count", ("on", "off"), "Hay una encendida."),
        ("count", ("on", "on"), "Hay 2 encendidas."),
    ],
)
def test_a_count_agrees_with_what_is_counted(scope, states, sentence):
    readings = [Reading(entity_id=f"light.e{n}", state=state) for n, state in enumerate(states)]
    look = Look(entities=["light.e0", "light.e1"], state="on", scope=scope)
    assert house("es", "A", "B").answer(look, readings) == sentence


def test_the_clock_has_24_hours():
    def tell(language, subject, hour):
        return house(language).tell(Tell(subject=subject), datetime(2027, 4, 1, hour, 5, tzinfo=UTC))

    assert [tell("es", "time", 1), tell("ca", "time", 22)] == ["Es la 1:05.", "Són les 22:05."]
    assert tell("ca", "date", 1) == "És dijous, 1 d'abril."


def spoken(language, text):
    clauses = Clauses(language)
    return " ".join(clause.text for clause in clauses.feed(text) + clauses.finish())


@pytest.mark.parametrize(
    ("language", "written", "said"),
    [
        ("es", "Hace -0,5 °C.", "Hace menos cero coma cinco grados."),
        ("es", "Hace 21.5 °C.", "Hace veintiuno coma cinco grados."),
        ("es", "21 °C y 21 %", "veintiún grados y veintiuno por ciento"),
        ("es", "1 hora y 1 minuto", "una hora y un minuto"),
        ("es", "200 luces en 1 día", "doscientas luces en un día"),
        ("es", "Radio 1 está al 30 %", "Radio uno está al treinta por ciento"),
        ("es", "Es la 1:05.", "Es la una y cinco."),
        ("es", "a las 21:00 h", "a las veintiuna en punto"),
        ("es", "1.200.000 W", "un millón doscientos mil vatios"),
        ("es", "21,50 € o 1 £", "veintiún euros con cincuenta o una libra"),
        ("es", "el 1 de enero de 2027", "el uno de enero de dos mil veintisiete"),
        ("es", "la 2.ª planta", "la segunda planta"),
        ("es", "¿La luz? ¡Sí!", "¿La luz? ¡Sí!"),
        ("ca", "2 hores i 2 minuts", "dues hores i dos minuts"),
        ("ca", "Són les 22:01.", "Són les vint-i-dues i un."),
        ("ca", "2 m, 2 dies i 1 %", "dos metres, dos dies i un per cent"),
        ("ca", "el 11 d'abril", "l'onze d'abril"),
        ("ca", "a falta de 1 hora", "a falta d'una hora"),
        ("ca", "3,20 €", "tres euros amb vint"),
        ("ca", "Cancel·lat: 20,5 °C", "Cancel·lat: vint coma cinc graus"),
    ],
)
def test_numbers_are_read_as_a_speaker_would(language, written, said):
    assert spoken(language, written) == said


@settings(derandomize=True)
@given(st.sampled_from(LANGUAGES), st.text("0123456789.,:-/ %€°ºhamè", max_size=14))
def test_no_digit_is_left_to_the_voice(language, text):
    assert not any(map(str.isdigit, spoken(language, text)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_stock_sentences_hold_nothing_of_their_templates(language):
    for sentence in house(language, "Luz", "Focos", rooms=["Sala"]).stock():
        assert sentence.isprintable()
        assert not set(sentence) & set("{}[]|‿")
