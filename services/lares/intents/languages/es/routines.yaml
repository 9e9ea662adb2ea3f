# The English file explains the fields.
terms:
  before: <wake>|oye|hola|ok|vale|bueno|pues|venga|ahora|y|por favor|porfa|[me] (puedes|podrías)|quiero|me gustaría
  after: por favor|porfa|gracias|ahora|a partir de ahora
  it: "{name:name}"
  while: |
    [durante|por] {for:name} | [durante] un rato {seconds=3600}
    hasta mañana | [por] (hoy|esta noche) | [por] el resto del día
nouns: [rutina, rutinas]
articles: [el, la, los, las, un, una, mi, mis, de, del]
taken: [música, alarma, alarmas, despertador, iluminación, luces, luz, temporizador, recordatorio, recordatorios, tele, calefacción]

list: |
  (qué|cuáles) rutinas (están|hay|tengo|tenemos) [activadas|activas|encendidas|puestas|en marcha]
  (lista|dime) (las|mis) rutinas [activadas|activas]
  (está|están|sigue) (activada|activado|activadas|activados|activa|desactivada|desactivado) <it>
enable: (activa[r]|habilita[r]|enciende|encender) <it>
disable: (desactiva[r]|deshabilita[r]|apaga[r]|quita[r]) <it> | no más <it>
snooze: |
  (pospón|posponer|pausa[r]|silencia[r]|aplaza[r]|suspende[r]) <it> (<while>|{seconds=3600})
  (desactiva[r]|apaga[r]|para[r]|sáltate|nada de) <it> <while>
resume: (reanuda[r]|reactiva[r]) <it>
start: (empieza|empezar|empecemos|inicia[r]|comienza|comenzar|ejecuta[r]|lanza[r]) [con] <it>
stop: (para[r]|detén|detener|termina[r]|acaba[r]|cancela[r]) [con] <it>

answers:
  stop: [para, para ya, paremos, basta, basta ya, ya basta, déjalo, déjalo ya, olvídalo, cancela, cállate, déjame en paz]
  "yes": [por qué no, vamos, vamos allá, está bien, creo que sí, supongo, ya voy]
  "no": [todavía no, aún no, hoy no, esta noche no, luego, más tarde, creo que no]
  openers: [sí, vale, claro, ok, "no", todavía no, aún no]
  unsure: [no sé, no lo sé, no estoy seguro, no estoy segura, no hay problema, no pasa nada, no más de]
  fillers: [a, sobre, hacia, a eso de, unos, unas, en, dentro de, dame, déjame, más, otros, otras, solo, normalmente, más o menos, pero,
    quizá, quizás, como]
  clocks: [clock, figures]
