names: [resumen del día, resumen diario, resumen de la mañana, resumen]
cues:
  start:
    - (dame|léeme|dime) (el|mi) resumen [del día|diario|de la mañana]
    - cómo (viene|se presenta) (el|mi) día
opening: ["Así viene el día{to}.", "Te pongo al día{to}."]
resuming: "Una cosa más{to}."
task: >-
  Lee a tu manera la parte citada de un resumen del día. Conserva cada dato, nombre, número y hora tal cual, y no
  añadas ninguno. Saluda solo si el texto lo hace. No hagas preguntas.
nothing: No hay novedades.
and: "{first} y {last}"
more: "{count} más"
weather:
  day: Hoy habrá {sky}.
  high: Hoy habrá {sky}, con una máxima de {high} grados.
  now: Ahora estamos a {degrees} grados.
  low: La mínima es de {degrees}.
  wet: La probabilidad de lluvia es del {chance}%.
skies:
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
open: {one: "Queda sin cerrar {names}.", many: "Quedan sin cerrar {names}."}
unlocked: {one: "{names} está sin llave.", many: "{names} están sin llave."}
calendar:
  today: "En la agenda: {events}."
  at: "{what} a las {time}"
  begun: "{what}, que ya ha empezado"
  all_day: "{what}"
  unread: No he podido leer el calendario.
todo: {items: "En {name}: {items}.", count: "En {name} hay {count} cosas."}
inbox:
  one: Tienes un aviso pendiente. Pregúntame qué te has perdido.
  many: Tienes {count} avisos pendientes. Pregúntame qué te has perdido.
