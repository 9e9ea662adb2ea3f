routines:
  noun: rutina
  named: la rutina «{name}»
  definite: la {name}
  enable: He activado {name}.
  enable_already: "{name} ya estaba activada."
  disable: He desactivado {name}.
  disable_already: "{name} ya estaba desactivada."
  snooze: "{name} queda en pausa hasta {time}."
  snooze_tomorrow: "{name} queda en pausa hasta mañana a {time}."
  snooze_day: "{name} queda en pausa hasta el {date}."
  resume: He reanudado {name}.
  resume_already: "{name} no está en pausa."
  start: Vale.
  start_already: "{name} ya está en marcha."
  stop: He parado {name}.
  stop_already: "{name} no está en marcha."
  "off": "{name} está desactivada."
  idle: "{name} no se inicia a mano. Funciona sola mientras está activada."
  unknown: Ya no encuentro {name}.
  lacks: "{name} aún no puede funcionar."
  lacks_enabled: He activado {name}, pero aún no puede funcionar.
  setting: "Hay que configurar esto en el panel: {names}."
  panel: El panel indica qué le falta.
  "on": "Rutinas activadas: {names}."
  snoozed: "En pausa: {names}."
  none: No hay ninguna rutina activada.
  residents_only: Lo siento, eso solo puede pedirlo quien vive aquí.
  who: Es privado, y no sé quién me lo pide.
  overheard: Es privado, y podría oírlo alguien más.
  theirs: "{name} es para alguien en concreto. Puede cambiarla esa persona, o quien administra la casa."
  not_yours: Esa pregunta era para otra persona.
