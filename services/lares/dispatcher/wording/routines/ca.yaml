routines:
  noun: rutina
  named: la rutina «{name}»
  definite: la {name}
  enable: He activat {name}.
  enable_already: "{name} ja estava activada."
  disable: He desactivat {name}.
  disable_already: "{name} ja estava desactivada."
  snooze: "{name} queda en pausa fins a {time}."
  snooze_tomorrow: "{name} queda en pausa fins demà a {time}."
  snooze_day: "{name} queda en pausa fins {date}."
  resume: He reprès {name}.
  resume_already: "{name} no està en pausa."
  start: D'acord.
  start_already: "{name} ja està en marxa."
  stop: He aturat {name}.
  stop_already: "{name} no està en marxa."
  "off": "{name} està desactivada."
  idle: "{name} no s'inicia a mà. Funciona sola mentre està activada."
  unknown: Ja no trobo {name}.
  lacks: "{name} encara no pot funcionar."
  lacks_enabled: He activat {name}, però encara no pot funcionar.
  setting: "Cal configurar això al tauler: {names}."
  panel: El tauler indica què li falta.
  "on": "Rutines activades: {names}."
  snoozed: "En pausa: {names}."
  none: No hi ha cap rutina activada.
  residents_only: Ho sento, això només ho pot demanar qui viu aquí.
  who: És privat, i no sé qui m'ho demana.
  overheard: És privat, i ho podria sentir algú altre.
  theirs: "{name} és per a algú en concret. La pot canviar aquesta persona, o qui administra la casa."
  not_yours: Aquesta pregunta era per a una altra persona.
