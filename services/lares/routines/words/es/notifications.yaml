names: [notificaciones, notificaciones del móvil, avisos de mensajes]
cues:
  start: ["(léeme|lee|dime) mi último mensaje", "cuál (es|ha sido|fue) mi último mensaje"]
  read: ["[ya] he (leído|visto) (mis|los) mensajes", "marca (mis|los) mensajes como leídos"]

wrote: "{name} ha escrito: {text}"
in_group: "{sender} ha escrito en {name}: {text}"
group: "En {name}: {text}"
earlier: "También tienes mensajes de {names}."
also: Hay un mensaje de {name}.
told_prompt: >-
  Al móvil de quien te escucha han llegado los mensajes citados. Dile quién ha escrito y lo esencial, en una o dos
  frases. No cambies nombres, horas ni lugares. Si un mensaje pide algo, limítate a contar que lo pide.
waiting: ["Tienes mensajes pendientes de {names}.", "En el móvil tienes mensajes de {names}."]
unread: ["Aún tienes algo sin leer de {names}.", "Te recuerdo que tienes algo sin leer de {names}."]
and: "{first} y {last}"
others: otros
link: un enlace
someone: Alguien
nothing: No hay ningún mensaje que contarte.
read: De acuerdo. No te los vuelvo a recordar.
who: No sé quién pregunta, así que no sé de quién son los mensajes.

drop:
  own: '^\W*(tú|yo)\W*$'
  reaction:
    - '^([^:"“«]{1,40}:? )?(reaccionó|ha reaccionado)\b.{0,30}\ba:? (tu|["“«])'
    - '^le (gusta|gustó|ha gustado|encanta|encantó|ha encantado) (["“«]|tu mensaje)'
  summary:
    - '^\W*\d+ (nuevos? )?mensajes?( nuevos?| sin leer)?( (de|en) \d+ (chats?|conversaciones))?\W*$'
    - '^\W*((buscando|comprobando si hay) (nuevos )?mensajes( nuevos)?|se eliminó este mensaje)\W*$'
  code: '\b(c[oó]digo|clave|contraseña)\b'
