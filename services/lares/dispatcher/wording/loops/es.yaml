rule:
  will: "{when}, voy a {deeds}"
  would: "{when}, tendría que {deeds}"
  when: cuando {conditions}
  next_time: la próxima vez que {conditions}
  held: "{conditions} durante {span}"
  changes: "[cambie|cambien] {name}"
  part: el valor {attribute} de {name}
  one_of: cualquiera de {name}
  daily: "{days} a {times}"
  sun: "{days} {when}"
  sunrise: el amanecer
  sunset: el atardecer
  at_sun: con {event}
  before_sun: "{span} antes de {event}"
  after_sun: "{span} después de {event}"
  every: cada {span}
  in: dentro de {span}
  today: a {time}
  tomorrow: mañana a {time}
  on_date: el {date} a {time}
  in_year: el {date} de {year} a {time}
  every_day: todos los días
  weekdays: entre semana
  weekends: los fines de semana
  on_days: los {days}
  after: después de {hour}
  before: antes de {hour}
  between: entre {first} y {last}
  if: si {conditions}
  cooldown: como mucho una vez cada {span}
  rung: "{span} después, si sigue igual, voy a {deeds}"
  rung_regardless: "{span} después, voy a {deeds}"
  rung_unanswered: "{span} después, si no me paras, voy a {deeds}"
  rungs: ese paso se da {count} veces en total
  tell: avisarte
  remind: "recordarte esto: {text}"
  say: "decir: {text}"
  ring: sonar
  judge: "valorar esto: {text}"
  raise: subir {name}
  lower: bajar {name}
  days: [lunes, martes, miércoles, jueves, viernes, sábados, domingos]

becomes:
  is: "{name} [esté|estén] {state}"
  is_not: "{name} no [esté|estén] {state}"
  above: "{name} [esté|estén] por encima de {low}"
  below: "{name} [esté|estén] por debajo de {high}"
  between: "{name} [esté|estén] entre {low} y {high}"
stands:
  is: "{name} [está|están] {state}"
  is_not: "{name} no [está|están] {state}"
  above: "{name} [está|están] por encima de {low}"
  below: "{name} [está|están] por debajo de {high}"
  between: "{name} [está|están] entre {low} y {high}"

edges:
  light: &switched {"on": "{name} se [encienda|enciendan]", "off": "{name} se [apague|apaguen]"}
  switch: *switched
  fan: *switched
  cover: {open: &opens "{name} se [abra|abran]", closed: &closes "{name} se [cierre|cierren]"}
  binary_sensor.door: &opening {"on": *opens, "off": *closes}
  binary_sensor.garage_door: *opening
  binary_sensor.opening: *opening
  binary_sensor.window: *opening
  binary_sensor.motion: {"on": "{name} [detecte|detecten] movimiento"}
  person: {home: "{name} [llegue|lleguen] a casa", not_home: "{name} [salga|salgan] de casa"}

labels:
  rule: la regla {number}
  reminder: el recordatorio {number}
  alarm: la alarma {number}
  timer: el temporizador {number}

loops:
  entry: "{label}: {text}"
  entry_paused: "{label}, en pausa: {text}"
  entry_unconfirmed: "{label}, sin confirmar: {text}"
  entry_ringing: "{label}, sonando ahora: {text}"
  more: Hay {count} más.
  nothing: No hay nada así.
  nothing_listed: Ahora mismo no hay nada así.
  ambiguous: Hay varias opciones. Repítelo con el número.
  silenced: La he parado, y sigue puesta para la próxima vez.
  uneditable: No puedo cambiar esa parte, así que lo dejo como estaba.
  pause: "{label} está en pausa"
  resume: "{label} vuelve a estar en marcha"
  delete: "he borrado {label}. Decía: {text}"
  snooze: volveré a sonar a {time}
  pause_many: he puesto {count} en pausa
  resume_many: he reanudado {count}
  delete_many: he borrado {count}
  snooze_many: he pospuesto {count}
  holds: Eso ya se cumple, así que esperaré a la próxima vez.
  never_fired: La semana pasada no habría saltado.
  would_have: La semana pasada habría saltado [una vez|{count} veces].
  fired: Ha saltado [una vez|{count} veces], la última {when}.
  unfired: Todavía no ha saltado.
  next: La próxima vez será {when}.
  later: permitir a esta regla {deeds}
  warranted: Confirmado. La regla está lista.
  was_off: No lo he encontrado en marcha, así que no lo encenderé después.
  unreversed: No he podido programar la vuelta atrás, así que se quedará como está.
  unstarted: No he podido programar la vuelta atrás, así que no lo he hecho.
  taken_back: Vale, lo he cancelado.
  untold: Ya no te avisaré. Lo demás sigue igual.
  idle: No está sonando, así que lo dejo como estaba.
  muted: "{label} no saltará antes de {time}"
  skipped: Me saltaré el {date}. Los demás días siguen igual.
  skipped_until: Queda en pausa hasta el {date}.
  caught_up: No te has perdido nada.

objections:
  unknown_device: No encuentro ese dispositivo, así que no he programado nada.
  unsupported: "{name} no [puede|pueden] hacer eso, así que no he programado nada."
  impossible: "{name} nunca [puede|pueden] estar así, de modo que no he programado nada."
  private: Eso es privado, así que no he programado nada.
  no_sun: No sé a qué hora sale y se pone el sol aquí, así que no he programado nada.
  needs_llm: Para eso hace falta un modelo de lenguaje, y no tengo ninguno, así que no he programado nada.
  inaudible: No tengo ningún satélite donde sonar, así que no he programado nada.
  full: Ya hay demasiadas reglas, así que no he programado nada.
  duplicate: Eso ya está programado.

ailments:
  unavailable: "{name} no [está disponible|están disponibles], así que no puedo [vigilarlo|vigilarlos|vigilarla|vigilarlas]"
  missing: "{label} depende de un dispositivo que ya no está"
  failing: "{label} no ha podido hacer su trabajo"
  unjudged: no he podido conectar con el modelo de lenguaje para valorar {label}, así que no he hecho nada
  runaway: "{label} no paraba de saltar o de hacer saltar otra regla, así que está en pausa"
  guarded: "{label} ahora necesita confirmación, así que no ha hecho nada. Vuelve a pedírmelo"
  no_sun: "{label} no puede funcionar, porque no sé a qué hora sale y se pone el sol aquí"

items:
  dated: "{when}: {text}"
  ran: ha saltado {label}
  held: "{name} [lleva|llevan] {span} {state}"
  reminder: "Recordatorio: {text}"
  timer: Tu temporizador ha terminado.
  timer_named: Tu temporizador de {name} ha terminado.
  alarm: Suena tu alarma de {time}.
  alarm_named: "Suena tu alarma de {time}: {name}."
  missed: era demasiado tarde para {deeds}, así que no lo he hecho
  unsure: me interrumpieron cuando iba a {deeds}. No sé si llegó a hacerse, y no lo he repetido
  late: Tocaba {when}.
  again: Puede que ya lo haya dicho.
  repeated: Ha pasado {count} veces.
  devices: "{count} dispositivos vigilados"
  waiting: Hay algo privado en la bandeja de entrada.
