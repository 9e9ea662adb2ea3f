# The keys, and what the brackets mean, are explained in en.yaml.

phrases:
  not_understood: Perdona, no ho he entès.
  not_heard: Perdona, no t'he sentit bé.
  approved: Això ja s'ha aprovat i enviat.
  some_private: He omès el que és privat.
  pin_too_soon: Demana-m'ho primer, i digues el PIN només quan te'l demani.
  no_house: No arribo a cap dispositiu. Revisa la connexió amb la casa i què està exposat a Assist.
  okay: D'acord.
  too_long: Això és massa llarg per a mi. Digues-ho amb menys paraules, si us plau.
  trouble: Ho sento, alguna cosa ha fallat.
  disk_full: Tinc el disc ple i no he pogut acabar. Allibera-hi espai, si us plau.
  unreachable: Ara mateix no puc connectar amb el model de llenguatge.
  empty: Ho sento, no he trobat cap resposta.
  bluffed: Ho sento, no he fet res. Digues-ho d'una altra manera, si us plau.
  wrong_pin: Aquest no és el PIN. Torna-ho a provar.
  not_a_pin: Digues només les xifres del PIN, si us plau.
  locked_out: Massa intents fallits. Encara ho pot aprovar algú amb la sessió iniciada.
  lapsed: Ja és massa tard. Torna-ho a demanar, si us plau.
  denied: D'acord, no ho faré.
  nothing_to_undo: No hi ha res per desfer.
  private: Ho sento, això és privat i no et puc ajudar.
  unpaid: Ara mateix no tinc el vistiplau del pressupost. Torna-ho a provar d'aquí a un moment.
  spent: El pressupost d'avui s'ha esgotat, així que fins a mitjanit només atenc ordres senzilles.
  unfinished: Ho sento, no ho he pogut acabar.
  unsearched: Ara mateix no ho puc cercar.
  tainted: Acabo de llegir text de fora, així que ho he de preguntar.
  left_out: Acabo de llegir text de fora, així que no he desat ni programat res. Torna-ho a demanar d'aquí a un minut.

cast:
  greeting: Aquí {name}. En què et puc ajudar?
  hello: Hola. Si encara no em coneixes, pregunta'm què puc fer.
  help: >-
    Puc controlar els teus dispositius i dir-te com estan, posar temporitzadors, recordatoris i regles, i recordar coses.
    Per conversar, necessito un model de llenguatge.
  thanks: De res.
  introduction: Em dic {name}.
  others: També pots parlar amb {names}.
  alone: Només hi soc jo.
  verbose: D'acord, m'estendré més.
  standard: D'acord, seré breu.
  humour: L'humor està al {value}.
  honesty: La sinceritat està al {value}.
  directness: La concisió està al {value}.
  out_of_range: Això va de 0 a 100, així que ho deixo com estava.

budget:
  alert: Per cert, la despesa d'avui ha arribat a {spent}.
  llm: El pressupost d'avui s'ha esgotat, així que prescindeixo del model de pagament fins a mitjanit.
  tts: El pressupost d'avui s'ha esgotat, així que faig servir la meva veu local fins a mitjanit.
  stt: El pressupost d'avui s'ha esgotat, així que faig servir el reconeixement de veu local fins a mitjanit.

memory:
  stored: "Ho recordaré: {text}"
  known: "Ja ho sabia: {text}"
  replaces: "Això substitueix: {text}"
  personal: És només per a tu.
  couple: És per a tu i per a la teva parella.
  household: M'ho pot preguntar qualsevol que visqui aquí.
  theirs: Ho guardo per a {name}.
  you_said: "Em vas dir: {text}"
  they_said: "{name} em va dir: {text}"
  noted: "Tinc això: {text}"
  more: N'hi ha {count} més.
  forgotten: "[Ho he oblidat.|He oblidat {count} coses.]"
  fits: "[Hi encaixa una cosa|Hi encaixen {count} coses]: {text}"
  forget_all: "[L'oblido?|Les oblido totes {count}?]"
  which: No he canviat res. Digues-me quina vols dir.
  none: No recordo res així.
  none_shared: No recordo res així per a tota la casa, i no sé qui ho pregunta.
  who: Qui parla? Digues «soc» i el teu nom.
  unknown: No sé qui ho pregunta, així que no puc ajudar amb res personal.
  no_partner: No sé qui és la teva parella, així que no ho he guardat.
  not_yours: Això no ho pots canviar tu.
  junk: No he canviat el que recordo. Digues «recorda que» o «oblida que», i després la dada.
  secret: Això podria ser el PIN, així que no ho guardo.
  full: Tinc la memòria plena, així que no ho he guardat.
  welcome: Hola, {name}.
  unconvinced: Hola. Em temo que això no canvia per qui et prenc.

joining:
  sentence: "{text}."
  question: "{text}?"
  comma: ", "
  and: "{first} i {last}"
  or: "{first} o {last}"
  also: "{first}, i {last}"
  but: "{first}, però {last}"
  more: "{count} més"

naming:
  definite: "[el|els|la|les] {name}"
  place: "[el|els|la|les] {name}"
  placed: "{name} de {place}"
  every: "[tots els|tots els|totes les|totes les] {kind}"
  counted: "{count} {kind}"
  unknown: aquest dispositiu

grammar:
  bare: (?i)^(el|la|els|les|the|my)\s|^l['’]|^\S+['’]s\s|^(dalt|baix|fora|dins)$
  # Number and gender are those of the first noun. One that fits no pattern is masculine.
  plural: |-
    (?i)^(?:(?:els|les)\s|(?!(?:el|la)\s)
    (?!(?:gas|mes|pis|temps|lares|microones|renta\w+|toca\w+|talla\w+|dilluns|dimarts|dimecres|dijous|divendres|sonos)\b)
    \w+(?<![sàèéíòóú])s\b)
  feminine: |-
    (?i)^(?:(?:la|les)\s|(?!els?\s)(?:l['’])?+
    (?!(?:dia|dies|(?:clim|sistem|program|map|problem|tem|pijam)(?:a|es)|spa|lares|microones|rentavaixelles|tallagespa|centres|quadres|\w+(?:atg|otx|metr)es)\b)
    (?:[\w·]+(?:a|es|[csx]ió|[csx]ions|[ielrn]tats?|tud)
    |(?:tele|tv|ràdio|clau|nit|torre|llar|font|paret|base|suite|moto|foto|sal|llet|imatge)s?)\b)
  joints:
    - ['\bel ‿(?=(?i:h?(?:[aeoàèéíòóú]|[iu](?![aeo]))))', "l'"]
    # A feminine keeps its article before an unstressed i or u.
    - ['\bla ‿(?=(?i:h?[aeoàèéíòóú]|illa\b|urna\b|ungla\b))', "l'"]
    - ['\b(a|de) ‿el(s?) ', '\1l\2 ']
    - ['\bde ‿(?=(?i:h?(?:[aeoàèéíòóú]|[iu](?![aeo]))))', "d'"]

kinds:
  other: dispositius
  light: llums
  switch: interruptors
  switch.outlet: endolls
  fan: ventiladors
  cover: tancaments
  cover.awning: tendals
  cover.blind: persianes
  cover.curtain: cortines
  cover.door: portes
  cover.garage: portes de garatge
  cover.gate: portals
  cover.shade: estors
  cover.shutter: persianes
  cover.window: finestres
  valve: vàlvules
  lock: panys
  climate: termòstats
  water_heater: escalfadors
  humidifier: humidificadors
  media_player: reproductors
  media_player.speaker: altaveus
  media_player.tv: televisors
  remote: comandaments
  vacuum: aspiradores
  lawn_mower: robots tallagespa
  siren: sirenes
  scene: escenes
  script: scripts
  button: botons
  sensor: sensors
  binary_sensor: sensors
  binary_sensor.door: portes
  binary_sensor.garage_door: portes de garatge
  binary_sensor.window: finestres

# Each completes "està ...".
states:
  other:
    "on": "[encès|encesos|encesa|enceses]"
    "off": apaga[t|ts|da|des]
    open: obert[|s|a|es]
    closed: tanca[t|ts|da|des]
    opening: obrint-se
    closing: tancant-se
    stopped: atura[t|ts|da|des]
    locked: tanca[t|ts|da|des] amb clau
    unlocked: desbloqueja[t|ts|da|des]
    locking: bloquejant-se
    unlocking: desbloquejant-se
    jammed: encalla[t|ts|da|des]
    playing: reproduint
    paused: en pausa
    idle: en repòs
    buffering: carregant
    cleaning: netejant
    mowing: tallant la gespa
    docked: a la base
    armed: arma[t|ts|da|des]
    disarmed: desarma[t|ts|da|des]
    arming: armant-se
    disarming: desarmant-se
    starting: arrencant
    stopping: apagant-se
    triggered: sonant
    home: a casa
    unavailable: fora de servei
    unknown: sense dades
    standby: en espera
    returning: tornant a la base
    error: donant un error
    not_home: fora
    problem: indicant un problema
  climate:
    heat: en mode calor
    cool: en mode fred
    heat_cool: en mode calor o fred
    auto: en mode automàtic
    dry: en mode sec
    fan_only: en mode ventilador
  water_heater:
    eco: en mode eco
    electric: en mode elèctric
    gas: en mode gas
    heat_pump: en mode bomba de calor
    high_demand: en mode d'alta demanda
    performance: en mode rendiment
  alarm_control_panel:
    armed_away: arma[t|ts|da|des] en mode absent
    armed_home: arma[t|ts|da|des] en mode casa
    armed_night: arma[t|ts|da|des] en mode nit
    armed_vacation: arma[t|ts|da|des] en mode vacances
    armed_custom_bypass: arma[t|ts|da|des] amb excepcions
    pending: en compte enrere
  timer: {active: en marxa}
  script: {"on": en marxa, "off": "atura[t|ts|da|des]"}
  sun: {above_horizon: sobre l'horitzó, below_horizon: sota l'horitzó}
  update: {"on": "[pendent|pendents] d'instal·lar", "off": al dia}
  binary_sensor.battery: {"on": "baix[|os|a|es]", "off": bé}
  binary_sensor.battery_charging: {"on": carregant, "off": sense carregar}
  binary_sensor.carbon_monoxide: {"on": detectant monòxid de carboni, "off": sense detectar res}
  binary_sensor.cold: {"on": "fred[|s|a|es]", "off": a temperatura normal}
  binary_sensor.connectivity: {"on": "connecta[t|ts|da|des]", "off": "desconnecta[t|ts|da|des]"}
  binary_sensor.door: &opening {"on": "obert[|s|a|es]", "off": "tanca[t|ts|da|des]"}
  binary_sensor.garage_door: *opening
  binary_sensor.opening: *opening
  binary_sensor.window: *opening
  binary_sensor.gas: {"on": detectant gas, "off": sense detectar res}
  binary_sensor.heat: {"on": "calent[|s|a|es]", "off": a temperatura normal}
  binary_sensor.light: {"on": detectant llum, "off": a les fosques}
  binary_sensor.lock: {"on": "desbloqueja[t|ts|da|des]", "off": "tanca[t|ts|da|des] amb clau"}
  binary_sensor.moisture: {"on": "moll[|s|a|es]", "off": "eixut[|s|a|es]"}
  binary_sensor.motion: {"on": detectant moviment, "off": sense detectar res}
  binary_sensor.moving: {"on": en moviment, "off": "quiet[|s|a|es]"}
  binary_sensor.occupancy: {"on": detectant algú, "off": sense detectar ningú}
  binary_sensor.plug: {"on": "endolla[t|ts|da|des]", "off": "desendolla[t|ts|da|des]"}
  binary_sensor.power: {"on": amb corrent, "off": sense corrent}
  binary_sensor.presence: {"on": a casa, "off": fora}
  binary_sensor.problem: {"on": indicant un problema, "off": bé}
  binary_sensor.running: {"on": en marxa, "off": "atura[t|ts|da|des]"}
  binary_sensor.safety: {"on": indicant perill, "off": sense perill}
  binary_sensor.smoke: {"on": detectant fum, "off": sense detectar res}
  binary_sensor.sound: {"on": detectant so, "off": en silenci}
  binary_sensor.tamper: {"on": detectant una manipulació, "off": sense detectar res}
  binary_sensor.update: {"on": sense actualitzar, "off": al dia}
  binary_sensor.vibration: {"on": detectant vibració, "off": "quiet[|s|a|es]"}

aspects:
  level: al {value}
  opening: obert[|s|a|es] al {value}
  tilt: inclina[t|ts|da|des] al {value}
  target: ajusta[t|ts|da|des] a {value}
  range: ajusta[t|ts|da|des] entre {low} i {high}
  volume: al {value} de volum
  mode: en mode {value}
  warmth: a {value} kelvins
  colour: de color {value}
  some_colour: d'aquest color
  other_colour: d'un altre color
  muted: silencia[t|ts|da|des]
  unmuted: amb so
  oscillating: oscil·lant
  steady: sense oscil·lar
  shuffling: en mode aleatori
  in_order: sense mode aleatori
  repeat_all: en repetició
  repeat_one: repetint aquesta pista
  repeat_off: sense repetició
  playing: reproduint {value}

colours:
  white: blanc
  black: negre
  red: vermell
  orange: taronja
  yellow: groc
  green: verd
  blue: blau
  purple: lila
  violet: violeta
  pink: rosa
  brown: marró
  turquoise: turquesa
  gold: daurat

quantities:
  decimal_mark: ","
  percent: "{value} %"
  measure: "{value} {unit}"
  degrees: "{value}°"

outcomes:
  is: "{name} [està|estan] {state}"
  still: "{name} encara [està|estan] {state}"
  instead: "{name} en canvi [està|estan] {state}"
  done: "{name} ho [ha|han] fet"
  missed: "{name} no ho [ha|han] fet"
  unconfirmed: ordre enviada a {name}
  failed: no ha funcionat amb {name}
  stuck: no he pogut deixar {name} com [estava|estaven]
  restored: "{name} [torna|tornen] a estar com abans"
  output: "{name} [ha|han] respost: «{text}»"
  found: "he trobat això a internet: «{text}»"
  complained: "{name} [ha|han] fallat amb aquest missatge: «{text}»"

causes:
  unknown: no trobo {name}
  unavailable: "{name} no [està disponible|estan disponibles]"
  guarded: això s'ha de confirmar, així que no he tocat {name}
  private: "{name} [és|són] priva[t|ts|da|des], així que no hi he fet res"
  unsupported: "{name} no [pot|poden] fer això"
  rejected: "{name} ho [ha|han] rebutjat"
  unreachable: no puc connectar amb {name}
  cancelled: no he tocat {name}
  moving: "{name} [està|estan] en procés"
  silent: encara no hi ha resposta de {name}
  timeout: "{name} no ho [ha|han] confirmat"
  impostor: no puc assegurar que l'equip sigui el teu, així que no he enviat res a {name}

confirmed:
  cover.stop_cover: &stopped "{name} [s'ha|s'han] aturat"
  cover.stop_cover_tilt: *stopped
  valve.stop_valve: *stopped
  media_player.media_next_track: "{name} [ha|han] passat a la següent"
  media_player.media_previous_track: "{name} [ha|han] tornat a l'anterior"
  scene.turn_on: "{name} [està|estan] activa[t|ts|da|des]"
  script.turn_on: "{name} [s'ha|s'han] engegat"
  button.press: &pressed "he premut {name}"
  input_button.press: *pressed
  todo.add_item: he afegit {item} a {name}
  todo.remove_item: he tret {item} de {name}
  todo.update_item: he actualitzat {item} a {name}
  todo.remove_completed_items: he tret els elements completats de {name}
  calendar.create_event: he afegit {item} a {name}
  tool.call: "{name} ho [ha|han] fet"

sent:
  scene: he demanat {name}
  script: he demanat executar {name}
  button: &press pulsació enviada a {name}
  input_button: *press

# Infinitives.
deeds:
  other: executar {action} a {name}
  adjust: ajustar {name}
  set: ajustar {name} a {value}
  with: "{deed}, amb el valor {value}"
  turn_on: encendre {name}
  turn_off: apagar {name}
  toggle: canviar l'estat de {name}
  lock: tancar amb clau {name}
  unlock: desbloquejar {name}
  open: &open obrir {name}
  open_cover: *open
  open_valve: *open
  close_cover: &close tancar {name}
  close_valve: *close
  stop: &stop aturar {name}
  stop_cover: *stop
  stop_valve: *stop
  media_stop: *stop
  start: &start engegar {name}
  start_mowing: *start
  media_play: *start
  pause: &pause posar en pausa {name}
  media_pause: *pause
  dock: &dock enviar {name} a la base
  return_to_base: *dock
  press: prémer {name}
  scene.turn_on: activar {name}
  script.turn_on: executar {name}
  alarm_disarm: desarmar {name}
  alarm_arm_away: armar {name} en mode absent
  alarm_arm_home: armar {name} en mode casa
  alarm_arm_night: armar {name} en mode nit
  add_item: afegir alguna cosa a {name}
  remove_item: treure alguna cosa de {name}
  script.turn_on with: executar {name} amb «{text}»
  tool.call: fer servir {name}
  tool.call with: fer servir {name} amb «{text}»
  todo.add_item with: afegir «{text}» a {name}

proposals:
  remember: recordaria «{text}»
  correct: canviaria el que recordo per «{text}»
  forget: oblidaria «{text}»
  ask: Ho faig?

challenges:
  "yes": vols {deeds}
  pin: per {deeds}, digues el PIN
  approval: necessito aprovació per {deeds}. La pot donar algú amb la sessió iniciada

why:
  no_evidence: No em consta que hagi fet res.
  unavailable: "{name} no [està disponible|estan disponibles] des de {when}"
  never: no em consta que se m'hagi demanat canviar {name}
  asked: se m'ha demanat {deed} a {when}
  routine_word: rutina
  routine: la rutina {routine} em va fer {deed}, a {when}
  ruled: la regla {number} em va fer {deed}, a {when}
  asked_in: se m'ha demanat {deed} a {when}, a {room}
  obeyed: se m'ha demanat {deed} a {when}, i ho [ha|han] confirmat
  tried: he intentat {deed} a {when}, però {ending}

changes:
  routine: "{name} [està|estan] {state}: [l'ha|els ha|l'ha|les ha] canviat la rutina {routine} a {when}"
  lares: "{name} [està|estan] {state}: [l'he|els he|l'he|les he] canviat jo a {when}"
  user: "{name} [està|estan] {state}: algú [l'ha|els ha|l'ha|les ha] canviat a {when}"
  automation: "{name} [està|estan] {state}: una automatització [l'ha|els ha|l'ha|les ha] canviat a {when}"
  unknown: "{name} [està|estan] {state} des de {when}, i no sé per què"

endings:
  unknown: no [l'he|els he|l'he|les he] trobat
  unavailable: no [estava disponible|estaven disponibles]
  guarded: abans calia confirmar-ho
  private: "[és|són] priva[t|ts|da|des]"
  unsupported: no [pot|poden] fer això
  rejected: ho [ha|han] rebutjat
  unreachable: no m'hi he pogut connectar
  cancelled: s'ha cancel·lat
  unreadable: no puc comprovar si ha funcionat
  moving: no [havia|havien] acabat quan ho he mirat
  silent: no [ha|han] respost
  timeout: no ho [ha|han] confirmat
  MISMATCH: no [ha|han] fet el que he demanat
  UNCONFIRMED: no ho [ha|han] confirmat
  FAILED: no ha funcionat
  impostor: l'equip no ha mostrat la seva clau fixada

answers:
  "yes": sí, {text}
  "no": no, {text}
  none: cap de {name} no està {state}
  none_seen: cap que jo pugui veure no està {state}
  count: n'hi ha [un|{count}|una|{count}] que [està|estan] {state}
  value: "{name} [marca|marquen] {value}"
  reads: "{name} [marca|marquen] {value}"
  no_temperature: "{name} no [indica|indiquen] la temperatura"
  no_humidity: "{name} no [indica|indiquen] la humitat"
  temperature_outside: a fora fa {value}
  humidity_outside: la humitat exterior és del {value}
  weather: fa {value}, amb {condition}
  condition: hi ha {condition}
  items: a {name} hi ha {items}
  one_item: a {name} hi ha un element
  item_count: a {name} hi ha {count} elements
  no_items: "{name} [està|estan] [buit|buits|buida|buides]"
  event: "a {name}, el següent és {item}: {when}"
  no_event: no hi ha res previst a {name}
  events: "{day}, a {name} hi ha {items}"
  free_day: "{day} no hi ha res a {name}"
  event_at: "{item} a {when}"
  event_on: "{item} el {when}"
  untitled: un esdeveniment

forecast:
  both: "{day} es preveu un dia de {condition}, amb {details}"
  condition: "{day} es preveu un dia de {condition}"
  details: la previsió per a {day} és de {details}
  none: no tinc previsió per a {day}
  temperature: una màxima de {value}
  templow: una mínima de {value}
  precipitation_probability: un {value} de probabilitat de precipitació

# Nouns.
weather:
  sunny: sol
  cloudy: núvols
  windy: vent
  clear-night: cel serè
  exceptional: temps extrem
  fog: boira
  hail: calamarsa
  lightning: tempesta elèctrica
  lightning-rainy: tempesta
  partlycloudy: núvols i clarianes
  pouring: pluja intensa
  rainy: pluja
  snowy: neu
  snowy-rainy: aiguaneu
  windy-variant: vent i núvols

declines:
  past_time: Aquesta hora ja ha passat. Torna-ho a dir amb una altra hora.
  impossible_time: No puc programar res per a un moment així. Torna-ho a dir amb una altra hora.
  who: No sé quina persona ets. Torna-ho a dir amb el teu nom.
  no_device: No trobo cap dispositiu així.
  unsupported: Encara no puc fer això.
  incapable: "{name} no [pot|poden] fer això."
  which: Quin?
  which_room: A quina habitació?

clock:
  tell_time: "[És|Són] {when}."
  tell_date: És {when}.
  today: avui
  tomorrow: demà
  days_ahead: d'aquí a {count} dies
  time: "[la|les] {hour}:{minute:02}"
  date: "{weekday}, {day} de {month}"
  moment: "{time} del {date}"
  halves: [a. m., p. m.]
  weekdays: [dilluns, dimarts, dimecres, dijous, divendres, dissabte, diumenge]
  months: [gener, febrer, març, abril, maig, juny, juliol, agost, setembre, octubre, novembre, desembre]

timers:
  days: "{count} [dia|dies]"
  hours: "{count} [hora|hores]"
  minutes: "{count} [minut|minuts]"
  seconds: "{count} [segon|segons]"
  only: el temporitzador
  named: el temporitzador de {name}
  measured: el temporitzador de {length}
  started: "{timer} sonarà d'aquí a {left}"
  cancelled: "{timer} està cancel·lat"
  cancelled_many: he cancel·lat {count} temporitzadors
  resumed: "{timer} torna a comptar, i sonarà d'aquí a {left}"
  running: "{timer} sonarà d'aquí a {left}"
  paused: "{timer} està en pausa, a falta de {left}"
  ringing: "{timer} s'ha acabat"
  none: No hi ha cap temporitzador així.
  ambiguous: Vols dir {names}? Torna-ho a dir amb el que vulguis.
  full: Ja hi ha massa temporitzadors.
  inaudible: No puc posar cap temporitzador, perquè no tinc cap satèl·lit on fer-lo sonar.
