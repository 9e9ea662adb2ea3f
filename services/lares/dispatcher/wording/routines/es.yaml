routines:
  enable: He activado la rutina «{name}».
  enable_already: La rutina «{name}» ya estaba activada.
  disable: He desactivado la rutina «{name}».
  disable_already: La rutina «{name}» ya estaba desactivada.
  snooze: La rutina «{name}» queda en pausa hasta {time}.
  snooze_tomorrow: La rutina «{name}» queda en pausa hasta mañana a {time}.
  snooze_day: La rutina «{name}» queda en pausa hasta el {date}.
  resume: He reanudado la rutina «{name}».
  resume_already: La rutina «{name}» no está en pausa.
  start: Vale.
  start_already: La rutina «{name}» ya está en marcha.
  stop: He parado la rutina «{name}».
  stop_already: La rutina «{name}» no está en marcha.
  "off": La rutina «{name}» está desactivada.
  idle: La rutina «{name}» no se inicia a mano. Funciona sola mientras está activada.
  unknown: Ya no encuentro la rutina «{name}».
  lacks: La rutina «{name}» aún no puede funcionar.
  lacks_enabled: He activado la rutina «{name}», pero aún no puede funcionar.
  setting: "Hay que configurar esto en el panel: {names}."
  panel: El panel indica qué le falta.
  "on": "Rutinas activadas: {names}."
  snoozed: "En pausa: {names}."
  none: No hay ninguna rutina activada.
  residents_only: Lo siento, eso solo puede pedirlo quien vive aquí.
  who: Es privado, y no sé quién me lo pide.
  overheard: Es privado, y podría oírlo alguien más.
  not_yours: Esa pregunta era para otra persona.
