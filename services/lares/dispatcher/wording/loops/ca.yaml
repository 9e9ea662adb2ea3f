rule:
  will: "{when}, m'encarregaré de {deeds}"
  would: "{when}, hauria de {deeds}"
  when: quan {conditions}
  next_time: la propera vegada que {conditions}
  held: "{conditions} durant {span}"
  changes: "[canviï|canviïn] {name}"
  part: el valor {attribute} de {name}
  one_of: qualsevol de {name}
  daily: "{days} a {times}"
  sun: "{days} {when}"
  sunrise: la sortida del sol
  sunset: la posta de sol
  at_sun: a {event}
  before_sun: "{span} abans de {event}"
  after_sun: "{span} després de {event}"
  every: cada {span}
  in: d'aquí a {span}
  today: a {time}
  tomorrow: demà a {time}
  on_date: el {date} a {time}
  in_year: el {date} de {year} a {time}
  every_day: cada dia
  weekdays: entre setmana
  weekends: els caps de setmana
  on_days: els {days}
  after: després de {hour}
  before: abans de {hour}
  between: entre {first} i {last}
  if: si {conditions}
  cooldown: com a molt un cop cada {span}
  rung: "{span} després, si continua igual, m'encarregaré de {deeds}"
  rung_regardless: "{span} després, m'encarregaré de {deeds}"
  rung_unanswered: "{span} després, si no m'atures, m'encarregaré de {deeds}"
  rungs: aquest pas es fa {count} cops en total
  tell: avisar-te
  remind: "recordar-te això: {text}"
  say: "dir: {text}"
  ring: sonar
  judge: "valorar això: {text}"
  raise: apujar {name}
  lower: abaixar {name}
  days: [dilluns, dimarts, dimecres, dijous, divendres, dissabtes, diumenges]

becomes:
  is: "{name} [estigui|estiguin] {state}"
  is_not: "{name} no [estigui|estiguin] {state}"
  above: "{name} [estigui|estiguin] per sobre de {low}"
  below: "{name} [estigui|estiguin] per sota de {high}"
  between: "{name} [estigui|estiguin] entre {low} i {high}"
stands:
  is: "{name} [està|estan] {state}"
  is_not: "{name} no [està|estan] {state}"
  above: "{name} [està|estan] per sobre de {low}"
  below: "{name} [està|estan] per sota de {high}"
  between: "{name} [està|estan] entre {low} i {high}"

edges:
  light: &switched {"on": "{name} [s'encengui|s'encenguin]", "off": "{name} [s'apagui|s'apaguin]"}
  switch: *switched
  fan: *switched
  cover: {open: &opens "{name} [s'obri|s'obrin]", closed: &closes "{name} es [tanqui|tanquin]"}
  binary_sensor.door: &opening {"on": *opens, "off": *closes}
  binary_sensor.garage_door: *opening
  binary_sensor.opening: *opening
  binary_sensor.window: *opening
  binary_sensor.motion: {"on": "{name} [detecti|detectin] moviment"}
  person: {home: "{name} [arribi|arribin] a casa", not_home: "{name} [surti|surtin] de casa"}

labels:
  rule: la regla {number}
  reminder: el recordatori {number}
  alarm: l'alarma {number}
  timer: el temporitzador {number}

loops:
  entry: "{label}: {text}"
  entry_paused: "{label}, en pausa: {text}"
  entry_unconfirmed: "{label}, sense confirmar: {text}"
  entry_ringing: "{label}, sonant ara: {text}"
  more: N'hi ha {count} més.
  nothing: No hi ha res així.
  nothing_listed: Ara mateix no hi ha res així.
  ambiguous: Hi ha diverses opcions. Torna-ho a dir amb el número.
  silenced: L'he aturada, i continua posada per a la propera vegada.
  uneditable: No puc canviar aquesta part, així que ho deixo com estava.
  pause: "{label} està en pausa"
  resume: "{label} torna a estar en marxa"
  delete: "he esborrat {label}. Deia: {text}"
  snooze: tornaré a sonar a {time}
  pause_many: n'he posat {count} en pausa
  resume_many: n'he reprès {count}
  delete_many: n'he esborrat {count}
  snooze_many: n'he ajornat {count}
  holds: Això ja es compleix, així que esperaré la propera vegada.
  never_fired: La setmana passada no hauria saltat.
  would_have: La setmana passada hauria saltat [un cop|{count} cops].
  fired: Ha saltat [un cop|{count} cops], l'últim {when}.
  unfired: Encara no ha saltat.
  next: La propera vegada serà {when}.
  later: permetre a aquesta regla {deeds}
  warranted: Confirmat. La regla està a punt.
  was_off: No ho he trobat en marxa, així que no ho encendré després.
  unreversed: No he pogut programar la marxa enrere, així que es quedarà com està.
  unstarted: No he pogut programar la marxa enrere, així que no ho he fet.
  taken_back: D'acord, ho he cancel·lat.
  untold: Ja no t'avisaré. La resta continua igual.
  idle: No està sonant, així que ho deixo com estava.
  muted: "{label} no saltarà abans de {time}"
  skipped: Em saltaré {date}. Els altres dies continuen igual.
  skipped_until: Queda en pausa fins {date}.
  caught_up: No t'has perdut res.

objections:
  unknown_device: No trobo aquest dispositiu, així que no he programat res.
  unsupported: "{name} no [pot|poden] fer això, així que no he programat res."
  impossible: "{name} mai no [pot|poden] estar així, de manera que no he programat res."
  private: Això és privat, així que no he programat res.
  no_sun: No sé a quina hora surt i es pon el sol aquí, així que no he programat res.
  needs_llm: Per a això cal un model de llenguatge, i no en tinc cap, així que no he programat res.
  inaudible: No tinc cap satèl·lit on sonar, així que no he programat res.
  full: Ja hi ha massa regles, així que no he programat res.
  duplicate: Això ja està programat.

ailments:
  unavailable: "{name} no [està disponible|estan disponibles], així que no [el|els|la|les] puc vigilar"
  missing: "{label} depèn d'un dispositiu que ja no hi és"
  failing: "{label} no ha pogut fer la seva feina"
  unjudged: no he pogut connectar amb el model de llenguatge per valorar {label}, així que no he fet res
  runaway: "{label} no parava de saltar o de fer saltar una altra regla, així que està en pausa"
  guarded: "{label} ara necessita confirmació, així que no ha fet res. Torna-m'ho a demanar"
  no_sun: "{label} no pot funcionar, perquè no sé a quina hora surt i es pon el sol aquí"

items:
  dated: "{when}: {text}"
  ran: ha saltat {label}
  held: fa {span} que {name} [està|estan] {state}
  reminder: "Recordatori: {text}"
  timer: El temporitzador s'ha acabat.
  timer_named: El temporitzador {name} s'ha acabat.
  alarm: Sona l'alarma de {time}.
  alarm_named: "Sona l'alarma de {time}: {name}."
  missed: era massa tard per {deeds}, així que no ho he fet
  unsure: m'han interromput quan anava a {deeds}. No sé si s'ha arribat a fer, i no ho he repetit
  late: Tocava {when}.
  again: Potser ja ho he dit.
  repeated: Ha passat {count} cops.
  devices: "{count} dispositius vigilats"
  waiting: Hi ha alguna cosa privada a la safata d'entrada.
