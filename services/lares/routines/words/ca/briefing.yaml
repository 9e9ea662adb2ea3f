names: [resum del dia, resum diari, resum del matí, resum]
cues:
  start:
    - (fes-me|dona'm|llegeix-me) el [meu] resum [del dia|diari|del matí]
    - com es presenta el dia
opening: ["Així es presenta el dia{to}.", "Et poso al dia{to}."]
resuming: "Una cosa més{to}."
task: >-
  Llegeix a la teva manera la part citada d'un resum del dia. Conserva cada dada, nom, número i hora tal com són, i
  no n'afegeixis cap. Saluda només si el text ho fa. No facis preguntes.
nothing: No hi ha novetats.
and: "{first} i {last}"
more: "{count} més"
weather:
  day: Avui hi haurà {sky}.
  high: Avui hi haurà {sky}, amb una màxima de {high} graus.
  now: Ara estem a {degrees} graus.
  low: La mínima és de {degrees}.
  wet: Hi ha un {chance}% de probabilitat de pluja.
skies:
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
open: {one: "Queda per tancar {names}.", many: "Queden per tancar {names}."}
unlocked: {one: "{names} no té la clau passada.", many: "{names} no tenen la clau passada."}
calendar:
  today: "A l'agenda: {events}."
  at: "{what} a les {time}"
  begun: "{what}, que ja ha començat"
  all_day: "{what}"
  unread: No he pogut llegir el calendari.
todo: {items: "A {name}: {items}.", count: "A {name} hi ha {count} coses."}
inbox:
  one: Tens un avís pendent. Pregunta'm què t'has perdut.
  many: Tens {count} avisos pendents. Pregunta'm què t'has perdut.
