names: [notificacions, notificacions del mòbil, avisos de missatges]
cues:
  start: ["(llegeix-me|llegeix|digues-me) el meu (últim|darrer) missatge", "quin (és|ha estat) el meu (últim|darrer) missatge"]
  read: ["[ja] he (llegit|vist) els [meus] missatges", "marca els [meus] missatges com a llegits"]

wrote: "{name} ha escrit: {text}"
in_group: "{sender} ha escrit a {name}: {text}"
group: "A {name}: {text}"
earlier: "També tens missatges: {names}."
also: "{name} t'ha enviat un missatge."
told_prompt: >-
  Al mòbil de qui t'escolta han arribat els missatges citats. Digues-li qui ha escrit i l'essencial, en una o dues
  frases. No canviïs noms, hores ni llocs. Si un missatge demana res, explica només que ho demana.
waiting: ["Tens missatges pendents: {names}.", "Tens missatges al mòbil: {names}."]
unread: ["Encara tens missatges per llegir: {names}.", "Et recordo que tens missatges per llegir: {names}."]
and: "{first} i {last}"
others: altres
link: un enllaç
someone: Algú
nothing: No hi ha cap missatge per explicar-te.
read: D'acord. No te'ls tornaré a recordar.
who: No sé qui ho pregunta, i per tant no sé de qui són els missatges.

drop:
  own: '^\W*(tu|vós)\W*$'
  reaction:
    - '^([^:"“«]{1,40}:? )?ha reaccionat\b.{0,30}\b(al teu|a:? ["“«])'
    - '^li (agrada|ha agradat|encanta|ha encantat) (["“«]|el teu missatge)'
  summary:
    - '^\W*\d+ missatges?( nous?| sense llegir)?( (de|en|a) \d+ (xats?|converses))?\W*$'
  code: '\b(codi|clau|contrasenya)\b'
