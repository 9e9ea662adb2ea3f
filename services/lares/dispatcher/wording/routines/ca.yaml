routines:
  enable: He activat la rutina «{name}».
  enable_already: La rutina «{name}» ja estava activada.
  disable: He desactivat la rutina «{name}».
  disable_already: La rutina «{name}» ja estava desactivada.
  snooze: La rutina «{name}» queda en pausa fins a {time}.
  snooze_tomorrow: La rutina «{name}» queda en pausa fins demà a {time}.
  snooze_day: La rutina «{name}» queda en pausa fins {date}.
  resume: He reprès la rutina «{name}».
  resume_already: La rutina «{name}» no està en pausa.
  start: D'acord.
  start_already: La rutina «{name}» ja està en marxa.
  stop: He aturat la rutina «{name}».
  stop_already: La rutina «{name}» no està en marxa.
  "off": La rutina «{name}» està desactivada.
  idle: La rutina «{name}» no s'inicia a mà. Funciona sola mentre està activada.
  unknown: Ja no trobo la rutina «{name}».
  lacks: La rutina «{name}» encara no pot funcionar.
  lacks_enabled: He activat la rutina «{name}», però encara no pot funcionar.
  setting: "Cal configurar això al tauler: {names}."
  panel: El tauler indica què li falta.
  "on": "Rutines activades: {names}."
  snoozed: "En pausa: {names}."
  none: No hi ha cap rutina activada.
  residents_only: Ho sento, això només ho pot demanar qui viu aquí.
  who: És privat, i no sé qui m'ho demana.
  overheard: És privat, i ho podria sentir algú altre.
  not_yours: Aquesta pregunta era per a una altra persona.
