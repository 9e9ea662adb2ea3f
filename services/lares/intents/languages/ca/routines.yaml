# The English file explains the fields.
terms:
  before: <wake>|ei|hola|ok|va|vinga|bé|doncs|ara|i|si us plau|sisplau|[em] (pots|podries)|vull|m'agradaria
  after: si us plau|sisplau|gràcies|ara|a partir d'ara
  it: "{name:name}"
  while: |
    [durant|per] {for:name} | [durant] una estona {seconds=3600}
    fins [a] demà | [per] (avui|aquesta nit) | [per] la resta del dia
nouns: [rutina, rutines]
articles: [el, la, els, les, l, un, una, meu, meva, meus, meves, de, del, dels, d]
taken: [música, alarma, alarmes, despertador, il·luminació, llums, llum, temporitzador, recordatori, recordatoris, tele, calefacció]

list: |
  quines rutines (estan|hi ha|tinc|tenim) [activades|actives|enceses|posades|en marxa]
  (llista|digues'm|digue'm) les [meves] rutines [activades|actives]
  (està|estan) (activada|activat|activades|activats|desactivada|desactivat) <it>
enable: (activa[r]|habilita[r]|encén|encendre) <it>
disable: (desactiva[r]|deshabilita[r]|apaga[r]|treu|treure) <it> | no més <it>
snooze: |
  (posposa[r]|pausa[r]|silencia[r]|ajorna[r]|suspèn|suspendre) <it> (<while>|{seconds=3600})
  (desactiva[r]|apaga[r]|atura[r]|para[r]|salta't|res de) <it> <while>
resume: (reprèn|reprendre|reactiva[r]) <it>
start: (comença[r]|comencem|inicia[r]|executa[r]|engega[r]) [amb] <it>
stop: (atura[r]|para[r]|acaba[r]|cancel·la[r]) [amb] <it>

answers:
  stop: [atura, "atura't", para, parem, prou, ja prou, "ja n'hi ha prou", deixa-ho, deixa-ho estar, deixa-ho córrer, oblida-ho, cancel·la, calla,
    "deixa'm estar"]
  "yes": [per què no, som-hi, està bé, crec que sí, suposo, ja vaig]
  "no": [encara no, avui no, aquesta nit no, després, més tard, crec que no]
  openers: [sí, "d'acord", ok, "no", encara no]
  unsure: [no sé, no ho sé, "no n'estic segur", "no n'estic segura", no passa res, no més de]
  fillers: [a, cap a, sobre, uns, unes, en, "d'aquí a", "d'aquí", "dona'm", "deixa'm", més, només, normalment, més o menys, però, potser, com]
  clocks: [clock, figures]
