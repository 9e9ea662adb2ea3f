# The keys, and what the brackets mean, are explained in en.yaml.

phrases:
  not_understood: Perdona, no lo he entendido.
  not_heard: Perdona, no te he oído bien.
  approved: Eso ya se ha aprobado y enviado.
  some_private: He omitido lo que es privado.
  pin_too_soon: Pídemelo primero, y di el PIN solo cuando te lo pida.
  no_house: No llego a ningún dispositivo. Revisa la conexión con la casa y qué está expuesto a Assist.
  okay: Vale.
  too_long: Eso es demasiado largo para mí. Dilo con menos palabras, por favor.
  trouble: Lo siento, algo ha fallado.
  disk_full: Tengo el disco lleno y no he podido terminar. Libera espacio, por favor.
  unreachable: Ahora mismo no puedo conectar con el modelo de lenguaje.
  empty: Lo siento, no he dado con una respuesta.
  bluffed: Lo siento, no he hecho nada. Dilo de otra manera, por favor.
  wrong_pin: Ese no es el PIN. Prueba otra vez.
  not_a_pin: Di solo las cifras del PIN, por favor.
  locked_out: Demasiados intentos fallidos. Aún puede aprobarlo alguien con la sesión iniciada.
  lapsed: Ya es tarde para eso. Pídelo otra vez, por favor.
  denied: Vale, no lo haré.
  nothing_to_undo: No hay nada que deshacer.
  private: Lo siento, eso es privado y no puedo ayudarte.
  unpaid: Ahora mismo no tengo el visto bueno del presupuesto. Prueba otra vez en un momento.
  spent: El presupuesto de hoy se ha agotado, así que hasta medianoche solo atiendo órdenes sencillas.
  unfinished: Lo siento, no he podido terminarlo.
  unsearched: Ahora mismo no puedo buscarlo.
  tainted: Acabo de leer texto de fuera, así que tengo que preguntarlo.
  left_out: Acabo de leer texto de fuera, así que no he guardado ni programado nada. Vuelve a pedirlo en un minuto.

cast:
  greeting: Aquí {name}. ¿En qué puedo ayudarte?
  hello: Hola. Si aún no me conoces, pregúntame qué puedo hacer.
  help: >-
    Puedo manejar tus dispositivos y decirte cómo están, poner temporizadores, recordatorios y reglas, y recordar cosas.
    Para conversar, necesito un modelo de lenguaje.
  thanks: De nada.
  introduction: Soy {name}.
  others: También puedes hablar con {names}.
  alone: Solo estoy yo.
  verbose: De acuerdo, me extenderé más.
  standard: De acuerdo, seré breve.
  humour: El humor está al {value}.
  honesty: La sinceridad está al {value}.
  directness: La concisión está al {value}.
  out_of_range: Eso va de 0 a 100, así que lo dejo como estaba.

budget:
  alert: Por cierto, el gasto de hoy ha llegado a {spent}.
  llm: El presupuesto de hoy se ha agotado, así que prescindo del modelo de pago hasta medianoche.
  tts: El presupuesto de hoy se ha agotado, así que uso mi voz local hasta medianoche.
  stt: El presupuesto de hoy se ha agotado, así que uso el reconocimiento de voz local hasta medianoche.

memory:
  stored: "Lo recordaré: {text}"
  known: "Ya lo sabía: {text}"
  replaces: "Eso sustituye a: {text}"
  personal: Es solo para ti.
  couple: Es para ti y para tu pareja.
  household: Me lo puede preguntar cualquiera que viva aquí.
  theirs: Lo guardo para {name}.
  you_said: "Me dijiste: {text}"
  they_said: "{name} me dijo: {text}"
  noted: "Tengo esto: {text}"
  more: Hay {count} más.
  forgotten: "[Lo he olvidado.|He olvidado {count} cosas.]"
  fits: "[Encaja una cosa|Encajan {count} cosas]: {text}"
  forget_all: "[¿La olvido?|¿Olvido las {count}?]"
  which: No he cambiado nada. Dime a cuál te refieres.
  none: No recuerdo nada así.
  none_shared: No recuerdo nada así para toda la casa, y no sé quién pregunta.
  who: ¿Quién habla? Di «soy» y tu nombre.
  unknown: No sé quién pregunta, así que no puedo ayudar con nada personal.
  no_partner: No sé quién es tu pareja, así que no lo he guardado.
  not_yours: Eso no lo puedes cambiar tú.
  junk: No he cambiado lo que recuerdo. Di «recuerda que» u «olvida que», y luego el dato.
  secret: Eso podría ser el PIN, así que no lo guardo.
  full: Tengo la memoria llena, así que no lo he guardado.
  welcome: Hola, {name}.
  unconvinced: Hola. Me temo que eso no cambia por quién te tomo.

joining:
  sentence: "{text}."
  question: ¿{text}?
  comma: ", "
  and: "{first} y {last}"
  or: "{first} o {last}"
  also: "{first}, y {last}"
  but: "{first}, pero {last}"
  more: "{count} más"

naming:
  definite: "[el|los|la|las] {name}"
  place: "[el|los|la|las] {name}"
  placed: "{name} de {place}"
  every: "[todos los|todos los|todas las|todas las] {kind}"
  counted: "{count} {kind}"
  unknown: ese dispositivo

grammar:
  bare: (?i)^(el|la|los|las|mis?|tus?|nuestr[oa]s?|the|my)\s|^\S+['’]s\s|^(arriba|abajo|fuera|dentro)$
  # Number and gender are those of the first noun. One that fits no pattern is masculine.
  plural: |-
    (?i)^(?:(?:el|la|los|las|mis?|tus?|nuestr[oa]s?|the|my)\s)?+
    (?!(?:gas|mes|lares|microondas|lava\w+|toca\w+|quita\w+|corta\w+|cumpleaños|lunes|martes|miércoles|jueves|viernes|sonos|carlos|marcos|lucas)\b)
    \w+(?<![siuáéíóú])s\b
  feminine: |-
    (?i)^(?:las?\s|(?!el\s|los\s)(?:(?:mis?|tus?|nuestr[oa]s?)\s)?+
    (?!(?:día|clima|sistema|programa|mapa|aroma|problema|tema|spa|pijama|microonda|lavavajilla)s?\b)
    (?:\w+(?:as?|[cs]ión|[cs]iones|xión|dad|dades|tud|umbre)
    |luz|luces|(?:tele|tv|radio|calle|llave|torre|noche|tarde|fuente|nube|base|nave|suite|moto|foto|corriente)s?|(?:red|pared|señal|imagen)(?:es)?)\b)
  joints:
    - ['\bla ‿(?=(?:agua|aula|área|ala|arca)\b)', 'el ']
    - ['\b(a|de) ‿el ', '\1l ']
    - ['\by ‿(?=(?i:h?[ií](?![aeo])))', 'e ']
    - ['\bo ‿(?=(?i:h?[oó]))', 'u ']

kinds:
  other: dispositivos
  light: luces
  switch: interruptores
  switch.outlet: enchufes
  fan: ventiladores
  cover: cierres
  cover.awning: toldos
  cover.blind: persianas
  cover.curtain: cortinas
  cover.door: puertas
  cover.garage: puertas de garaje
  cover.gate: portones
  cover.shade: estores
  cover.shutter: persianas
  cover.window: ventanas
  valve: válvulas
  lock: cerraduras
  climate: termostatos
  water_heater: calentadores
  humidifier: humidificadores
  media_player: reproductores
  media_player.speaker: altavoces
  media_player.tv: televisores
  remote: mandos
  vacuum: aspiradoras
  lawn_mower: robots cortacésped
  siren: sirenas
  scene: escenas
  script: scripts
  button: botones
  sensor: sensores
  binary_sensor: sensores
  binary_sensor.door: puertas
  binary_sensor.garage_door: puertas de garaje
  binary_sensor.window: ventanas

# Each completes "está ...".
states:
  other:
    "on": encendid[o|os|a|as]
    "off": apagad[o|os|a|as]
    open: abiert[o|os|a|as]
    closed: cerrad[o|os|a|as]
    opening: abriéndose
    closing: cerrándose
    stopped: parad[o|os|a|as]
    locked: cerrad[o|os|a|as] con llave
    unlocked: desbloquead[o|os|a|as]
    locking: bloqueándose
    unlocking: desbloqueándose
    jammed: atascad[o|os|a|as]
    playing: reproduciendo
    paused: en pausa
    idle: inactiv[o|os|a|as]
    buffering: cargando
    cleaning: limpiando
    mowing: cortando el césped
    docked: en la base
    armed: armad[o|os|a|as]
    disarmed: desarmad[o|os|a|as]
    arming: armándose
    disarming: desarmándose
    starting: arrancando
    stopping: apagándose
    triggered: sonando
    home: en casa
    unavailable: fuera de servicio
    unknown: sin datos
    standby: en espera
    returning: volviendo a la base
    error: dando un error
    not_home: fuera
    problem: indicando un problema
  climate:
    heat: en modo calor
    cool: en modo frío
    heat_cool: en modo calor o frío
    auto: en modo automático
    dry: en modo seco
    fan_only: en modo ventilador
  water_heater:
    eco: en modo eco
    electric: en modo eléctrico
    gas: en modo gas
    heat_pump: en modo bomba de calor
    high_demand: en modo de alta demanda
    performance: en modo rendimiento
  alarm_control_panel:
    armed_away: armad[o|os|a|as] en modo ausente
    armed_home: armad[o|os|a|as] en modo casa
    armed_night: armad[o|os|a|as] en modo noche
    armed_vacation: armad[o|os|a|as] en modo vacaciones
    armed_custom_bypass: armad[o|os|a|as] con excepciones
    pending: en cuenta atrás
  timer: {active: en marcha}
  script: {"on": en marcha, "off": "parad[o|os|a|as]"}
  sun: {above_horizon: sobre el horizonte, below_horizon: bajo el horizonte}
  update: {"on": "[pendiente|pendientes] de instalar", "off": al día}
  binary_sensor.battery: {"on": "baj[o|os|a|as]", "off": bien}
  binary_sensor.battery_charging: {"on": cargando, "off": sin cargar}
  binary_sensor.carbon_monoxide: {"on": detectando monóxido de carbono, "off": sin detectar nada}
  binary_sensor.cold: {"on": "frí[o|os|a|as]", "off": a temperatura normal}
  binary_sensor.connectivity: {"on": "conectad[o|os|a|as]", "off": "desconectad[o|os|a|as]"}
  binary_sensor.door: &opening {"on": "abiert[o|os|a|as]", "off": "cerrad[o|os|a|as]"}
  binary_sensor.garage_door: *opening
  binary_sensor.opening: *opening
  binary_sensor.window: *opening
  binary_sensor.gas: {"on": detectando gas, "off": sin detectar nada}
  binary_sensor.heat: {"on": "[caliente|calientes]", "off": a temperatura normal}
  binary_sensor.light: {"on": detectando luz, "off": a oscuras}
  binary_sensor.lock: {"on": "desbloquead[o|os|a|as]", "off": "cerrad[o|os|a|as] con llave"}
  binary_sensor.moisture: {"on": "mojad[o|os|a|as]", "off": "sec[o|os|a|as]"}
  binary_sensor.motion: {"on": detectando movimiento, "off": sin detectar nada}
  binary_sensor.moving: {"on": en movimiento, "off": "quiet[o|os|a|as]"}
  binary_sensor.occupancy: {"on": detectando a alguien, "off": sin detectar a nadie}
  binary_sensor.plug: {"on": "enchufad[o|os|a|as]", "off": "desenchufad[o|os|a|as]"}
  binary_sensor.power: {"on": con corriente, "off": sin corriente}
  binary_sensor.presence: {"on": en casa, "off": fuera}
  binary_sensor.problem: {"on": indicando un problema, "off": bien}
  binary_sensor.running: {"on": en marcha, "off": "parad[o|os|a|as]"}
  binary_sensor.safety: {"on": indicando peligro, "off": sin peligro}
  binary_sensor.smoke: {"on": detectando humo, "off": sin detectar nada}
  binary_sensor.sound: {"on": detectando sonido, "off": en silencio}
  binary_sensor.tamper: {"on": detectando una manipulación, "off": sin detectar nada}
  binary_sensor.update: {"on": sin actualizar, "off": al día}
  binary_sensor.vibration: {"on": detectando vibración, "off": "quiet[o|os|a|as]"}

aspects:
  level: al {value}
  opening: abiert[o|os|a|as] al {value}
  tilt: inclinad[o|os|a|as] al {value}
  target: ajustad[o|os|a|as] a {value}
  range: ajustad[o|os|a|as] entre {low} y {high}
  volume: al {value} de volumen
  mode: en modo {value}
  warmth: a {value} kelvin
  colour: en {value}
  some_colour: en ese color
  other_colour: en otro color
  muted: silenciad[o|os|a|as]
  unmuted: con sonido
  oscillating: oscilando
  steady: sin oscilar
  shuffling: en modo aleatorio
  in_order: sin modo aleatorio
  repeat_all: en repetición
  repeat_one: repitiendo esta pista
  repeat_off: sin repetición
  playing: reproduciendo {value}

colours:
  white: blanco
  black: negro
  red: rojo
  orange: naranja
  yellow: amarillo
  green: verde
  blue: azul
  purple: morado
  violet: violeta
  pink: rosa
  brown: marrón
  turquoise: turquesa
  gold: dorado

quantities:
  decimal_mark: ","
  percent: "{value} %"
  measure: "{value} {unit}"
  degrees: "{value}°"

outcomes:
  is: "{name} [está|están] {state}"
  still: "{name} [sigue|siguen] {state}"
  instead: "{name} en cambio [está|están] {state}"
  done: "{name} lo [ha|han] hecho"
  missed: "{name} no lo [ha|han] hecho"
  unconfirmed: orden enviada a {name}
  failed: no ha funcionado con {name}
  stuck: no he podido dejar {name} como [estaba|estaban]
  restored: "{name} [vuelve|vuelven] a estar como antes"
  output: "{name} [ha|han] respondido: «{text}»"
  found: "he encontrado esto en internet: «{text}»"
  complained: "{name} [ha|han] fallado con este mensaje: «{text}»"

causes:
  unknown: no encuentro {name}
  unavailable: "{name} no [está disponible|están disponibles]"
  guarded: eso requiere confirmación, así que no he tocado {name}
  private: "{name} [es|son] privad[o|os|a|as], así que no l[o|os|a|as] he tocado"
  unsupported: "{name} no [puede|pueden] hacer eso"
  rejected: "{name} lo [ha|han] rechazado"
  unreachable: no puedo conectar con {name}
  cancelled: no he tocado {name}
  moving: "{name} [está|están] en ello"
  silent: aún no hay respuesta de {name}
  timeout: "{name} no lo [ha|han] confirmado"
  impostor: no puedo asegurar que el equipo sea el tuyo, así que no he enviado nada a {name}

confirmed:
  cover.stop_cover: &stopped "{name} se [ha|han] parado"
  cover.stop_cover_tilt: *stopped
  valve.stop_valve: *stopped
  media_player.media_next_track: "{name} [ha|han] pasado a la siguiente"
  media_player.media_previous_track: "{name} [ha|han] vuelto a la anterior"
  scene.turn_on: "{name} [está|están] activad[o|os|a|as]"
  script.turn_on: "{name} se [ha|han] puesto en marcha"
  button.press: &pressed "he pulsado {name}"
  input_button.press: *pressed
  todo.add_item: he añadido {item} a {name}
  todo.remove_item: he quitado {item} de {name}
  todo.update_item: he actualizado {item} en {name}
  todo.remove_completed_items: he quitado lo completado de {name}
  calendar.create_event: he añadido {item} a {name}
  tool.call: "{name} lo [ha|han] hecho"

sent:
  scene: he pedido {name}
  script: he pedido ejecutar {name}
  button: &press pulsación enviada a {name}
  input_button: *press

# Infinitives.
deeds:
  other: ejecutar {action} en {name}
  adjust: ajustar {name}
  set: ajustar {name} a {value}
  with: "{deed}, con el valor {value}"
  turn_on: encender {name}
  turn_off: apagar {name}
  toggle: cambiar el estado de {name}
  lock: cerrar con llave {name}
  unlock: desbloquear {name}
  open: &open abrir {name}
  open_cover: *open
  open_valve: *open
  close_cover: &close cerrar {name}
  close_valve: *close
  stop: &stop parar {name}
  stop_cover: *stop
  stop_valve: *stop
  media_stop: *stop
  start: &start poner en marcha {name}
  start_mowing: *start
  media_play: *start
  pause: &pause pausar {name}
  media_pause: *pause
  dock: &dock mandar {name} a la base
  return_to_base: *dock
  press: pulsar {name}
  scene.turn_on: activar {name}
  script.turn_on: ejecutar {name}
  alarm_disarm: desarmar {name}
  alarm_arm_away: armar {name} en modo ausente
  alarm_arm_home: armar {name} en modo casa
  alarm_arm_night: armar {name} en modo noche
  add_item: añadir algo a {name}
  remove_item: quitar algo de {name}
  script.turn_on with: ejecutar {name} con «{text}»
  tool.call: usar {name}
  tool.call with: usar {name} con «{text}»
  todo.add_item with: añadir «{text}» a {name}

proposals:
  remember: recordaría «{text}»
  correct: cambiaría lo que recuerdo por «{text}»
  forget: olvidaría «{text}»
  ask: ¿Lo hago?

challenges:
  "yes": quieres {deeds}
  pin: para {deeds}, di el PIN
  approval: necesito aprobación para {deeds}. Puede darla alguien con la sesión iniciada

why:
  no_evidence: No me consta haber hecho nada.
  unavailable: "{name} no [está disponible|están disponibles] desde {when}"
  never: no me consta que se me haya pedido cambiar {name}
  asked: se me pidió {deed} a {when}
  routine_word: rutina
  routine: la rutina {routine} me hizo {deed}, a {when}
  ruled: la regla {number} me hizo {deed}, a {when}
  asked_in: se me pidió {deed} a {when}, en {room}
  obeyed: se me pidió {deed} a {when}, y lo [confirmó|confirmaron]
  tried: intenté {deed} a {when}, pero {ending}

changes:
  routine: "{name} [está|están] {state}: l[o|os|a|as] cambió la rutina {routine} a {when}"
  lares: "{name} [está|están] {state}: l[o|os|a|as] cambié yo a {when}"
  user: "{name} [está|están] {state}: alguien l[o|os|a|as] cambió a {when}"
  automation: "{name} [está|están] {state}: una automatización l[o|os|a|as] cambió a {when}"
  unknown: "{name} [está|están] {state} desde {when}, y no sé por qué"

endings:
  unknown: no l[o|os|a|as] encontré
  unavailable: no [estaba disponible|estaban disponibles]
  guarded: antes hacía falta confirmarlo
  private: "[es|son] privad[o|os|a|as]"
  unsupported: no [puede|pueden] hacer eso
  rejected: lo [rechazó|rechazaron]
  unreachable: no pude conectar
  cancelled: se canceló
  unreadable: no puedo comprobar si funcionó
  moving: no [había|habían] terminado cuando miré
  silent: no [respondió|respondieron]
  timeout: no lo [confirmó|confirmaron]
  MISMATCH: no [hizo|hicieron] lo que pedí
  UNCONFIRMED: no lo [confirmó|confirmaron]
  FAILED: no funcionó
  impostor: el equipo no mostró su clave fijada

answers:
  "yes": sí, {text}
  "no": no, {text}
  none: ningun[o|os|a|as] de {name} está {state}
  none_seen: ningun[o|os|a|as] que yo pueda ver está {state}
  count: hay [uno|{count}|una|{count}] {state}
  value: "{name} [marca|marcan] {value}"
  reads: "{name} [marca|marcan] {value}"
  no_temperature: "{name} no [indica|indican] la temperatura"
  no_humidity: "{name} no [indica|indican] la humedad"
  temperature_outside: fuera hace {value}
  humidity_outside: la humedad exterior es del {value}
  weather: hace {value}, con {condition}
  condition: hay {condition}
  items: en {name} hay {items}
  one_item: en {name} hay un elemento
  item_count: en {name} hay {count} elementos
  no_items: "{name} [está|están] vací[o|os|a|as]"
  event: "lo próximo en {name} es {item}: {when}"
  no_event: no hay nada previsto en {name}
  events: "{day}, en {name} hay {items}"
  free_day: "{day} no hay nada en {name}"
  event_at: "{item} a {when}"
  event_on: "{item} el {when}"
  untitled: un evento

forecast:
  both: "{day} se prevé un día de {condition}, con {details}"
  condition: "{day} se prevé un día de {condition}"
  details: la previsión para {day} es de {details}
  none: no tengo previsión para {day}
  temperature: una máxima de {value}
  templow: una mínima de {value}
  precipitation_probability: un {value} de probabilidad de precipitación

# Nouns.
weather:
  sunny: sol
  cloudy: nubes
  windy: viento
  clear-night: cielo despejado
  exceptional: tiempo extremo
  fog: niebla
  hail: granizo
  lightning: tormenta eléctrica
  lightning-rainy: tormenta
  partlycloudy: nubes y claros
  pouring: lluvia intensa
  rainy: lluvia
  snowy: nieve
  snowy-rainy: aguanieve
  windy-variant: viento y nubes

declines:
  past_time: Esa hora ya ha pasado. Repítelo con otra hora.
  impossible_time: No puedo programar nada para un momento así. Repítelo con otra hora.
  who: No sé qué persona eres. Repítelo con tu nombre.
  no_device: No encuentro ningún dispositivo así.
  unsupported: Todavía no puedo hacer eso.
  incapable: "{name} no [puede|pueden] hacer eso."
  which: ¿Cuál?
  which_room: ¿En qué habitación?

clock:
  tell_time: "[Es|Son] {when}."
  tell_date: Es {when}.
  today: hoy
  tomorrow: mañana
  days_ahead: dentro de {count} días
  time: "[la|las] {hour}:{minute:02}"
  date: "{weekday}, {day} de {month}"
  moment: "{time} del {date}"
  halves: [a. m., p. m.]
  weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
  months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]

timers:
  days: "{count} [día|días]"
  hours: "{count} [hora|horas]"
  minutes: "{count} [minuto|minutos]"
  seconds: "{count} [segundo|segundos]"
  only: el temporizador
  named: el temporizador de {name}
  measured: el temporizador de {length}
  started: "{timer} sonará en {left}"
  cancelled: "{timer} está cancelado"
  cancelled_many: he cancelado {count} temporizadores
  resumed: "{timer} vuelve a contar, y sonará en {left}"
  running: "{timer} sonará en {left}"
  paused: "{timer} está en pausa, a falta de {left}"
  ringing: "{timer} ha terminado"
  none: No hay ningún temporizador así.
  ambiguous: ¿Te refieres a {names}? Repítelo con el que quieras.
  full: Ya hay demasiados temporizadores.
  inaudible: No puedo poner un temporizador, porque no tengo ningún satélite donde hacerlo sonar.
