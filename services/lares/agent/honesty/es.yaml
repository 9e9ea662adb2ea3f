terms:
  device: |-
    (?:NAMES|(?:lámpara|bombilla|foco|enchufe|persiana|cortina|toldo|puerta|verja|garaje|ventana|cerradura|cerrojo|válvula
    |termostato|estufa|caldera|radio|tele|tv|aspiradora|alarma|sirena|escena|script|recordatorio|dispositivo|horno|cafetera)s?
    |(?:ventilador|interruptor|estor|radiador|calefactor|calentador|humidificador|televisor|reproductor|aspirador|aspersor
    |temporizador|hervidor)(?:es)?|luz|luces|altavoz|altavoces|portón|televisión|iluminación|calefacción|aire acondicionado|aire
    |cortacésped|riego|música|reproducción|todo)\b
  setting: |-
    (?:temperatura|calor|brillo|volumen|color|velocidad|modo|lista|calendario|mensaje|correo|nota|casa|habitación)s?\b
  word: (?:[\w'-]+ )
  the: (?:el|la|los|las|tus?|sus?|amb[oa]s|tod[oa]s l[oa]s)
  it: (?:(?:te|se|os) )?(?:lo|la|los|las|le)
  object: <word>{0,5}?(?:<device>|<setting>)
  start: (?:^|[,;:] |\b(?:vale|claro|bien|pues|y) )(?:(?:ya|ahora|ahora mismo|enseguida) )?
  end: |-
    (?= ?(?:$|[,;:.!]|(?:ahora|ya|para ti|de nuevo|otra vez|y|como|también|correctamente|con éxito|con llave)\b))
  # Stems of the verbs that change a device, and of those that often mean something else.
  ar: |-
    (?:apag|apagu|cerr|activ|desactiv|bloque|desbloque|ajust|atenu|paus|reanud|arm|desarm|silenci|program|cancel|enchuf
    |desenchuf|conect|desconect|regul|configur)
  ar_loose: |-
    (?:baj|cambi|par|inici|arranc|arranqu|quit|elimin|borr|aument|puls|envi|mand|actualiz|actualic|agreg|agregu|apunt|anot|fij|ech|calent|enfri)
  did: (?:(?:<ar>ad|encendid|prendid|abiert)[oa]s?)\b
  did_loose: (?:(?:<ar_loose>ad|subid|añadid|reducid|detenid|puest|establecid|corrid|reproducid)[oa]s?)\b
  do: (?:<ar>ar|encender|prender|abrir)
  do_loose: (?:<ar_loose>ar|subir|añadir|reducir|detener|poner|establecer|reproducir)
  doing: (?:<ar>[aá]ndo|encendi[eé]ndo|prendi[eé]ndo|abri[eé]ndo)
  doing_loose: (?:<ar_loose>[aá]ndo|(?:sub|añad|reduc|deten|pon|establec|reproduc)i[eé]ndo)
  about_to: |-
    (?:voy a|vamos a|acabo de|acabamos de|procedo a|déjame|permíteme|he vuelto a|he podido|he conseguido|me encargo de)
  # In the first person: past, present and future.
  i_do: |-
    (?:(?:he|hemos) <did>|<about_to> <do>(?:l[oa]s?|tel[oa]s?)?|estoy <doing>(?:l[oa]s?)?|<ar>(?:é|aré)|encendí|prendí|abrí
    |encenderé|abriré|enciendo|prendo|abro|apago|cierro|desactivo|desbloqueo|atenúo|reanudo)\b
  i_do_loose: |-
    (?:(?:he|hemos) <did_loose>|<about_to> <do_loose>|estoy <doing_loose>|<ar_loose>(?:é|aré)|subí|añadí|reduje|detuve|puse
    |subiré|añadiré|pondré|detendré|subo|añado|pongo|quito|detengo|reproduzco|apunto|pauso)\b
  # These are also nouns or adjectives, so they count only at the start of a clause.
  i_do_maybe: (?:bajo|cambio|paro|activo|bloqueo|ajusto|programo|cancelo|silencio|armo|desarmo|envío)
  state: |-
    (?:encendid|prendid|apagad|abiert|cerrad|bloquead|desbloquead|pausad|armad|desarmad|activad|desactivad)
  is: (?:<state>[oa]s?)\b
  be: (?:está|están|sigue|siguen|queda|quedan|se encuentra|se encuentran)
  where: |-
    (?: (?:de la|del|de) \w+)?
  thing: (?:<the> |(?=NAMES))<device>
claims:
  - |-
    \b<i_do>
  - |-
    \b<i_do_loose> <object>
  - |-
    \b<it> <i_do_loose>
  - |-
    \b<about_to> <do_loose>(?:te)?l[oa]s?\b
  - |-
    <start>(?:<it> <i_do_maybe>\b|<i_do_maybe> <the> (?:<device>|<setting>))
  - |-
    \b(?:he|hemos) dejado (?:<object><where> )?(?:<is>|al? \d)
  - |-
    \b(?:ya|ahí|aquí) (?:<it> tienes|tienes <thing><where>) <did>
  - |-
    \b(?:lo (?:he hecho|hago|haré|hice)|me (?:encargo|ocupo|he encargado|he ocupado)|voy a hacerlo)\b
  - |-
    \bte (?:lo )?(?:recordaré|avisaré|despertaré|aviso (?:a|en|cuando)|recuerdo (?:a las|en \d))\b
  - |-
    <start>(?:<doing>|<doing_loose>)(?:l[oa]s?\b| ahora\b| (?:<the> |una? )?<object>(?![^,;]*\b(?:es|se|puedes?|ahorras?|ahorrarás|ayuda|gastas?|consigues)\b))
  - |-
    ^(?:\w+, )?(?:ahora )?reproduciendo\b
  - |-
    \bse (?:ha|han) <did>
  - |-
    \bse (?:(?:ha|han) <did_loose>|<ar>(?:ó|aron)|encendió|encendieron|abrió|abrieron) <object>
  - |-
    (?:<device>|<setting>) <word>{0,3}?(?:(?:ha|han) (?:sido|quedado)|fue|fueron|se (?:ha|han)) (?:<did>|<did_loose>)
  - |-
    <device> <word>{0,3}?se (?:(?:está|están) (?:<doing>|<doing_loose>)|<do>án?\b)
  - |-
    \b(?:ahora (?:ya )?<be>|ya quedan?|deberían? estar) (?:<did>|más \w+)
  - |-
    \b<be> (?:ahora <did>|<did> ahora\b)
  - |-
    \b(?:temporizador|recordatorio) <word>{0,4}?(?:está|queda) (?:puesto|programado|en marcha|listo|activado)
  - |-
    <start>(?:(?:ya )?está |todo |dalo por |eso está )?(?:hecho|listo|resuelto|solucionado)<end>
  - |-
    <start>(?:ya está|ya voy|marchando|ahora mismo|enseguida|de inmediato|a la orden|como desees|en ello|estoy en ello)[.!]*$
  - |-
    <start><did><end>
  - |-
    (?:^|[,;:] )(?!.*\b(?:<be>|estaban?|es|son|hay|con(?! llave)|sin|tienes?|quieres|dej\w+|mant\w+|no)\b|.*\?)<word>{0,2}?(?:<device>|<setting>)<where> (?:<did>|<did_loose>)(?:<end>| (?:al?|en|para)\b)
  - |-
    <start>(?:\w+ ){0,3}?<did_loose> (?:a|en|de) (?:la|tu) lista\b
claims_when_asked:
  - |-
    \b(?:he|hemos) (?!(?:entendido|oído|visto|podido|encontrado|mirado|comprobado|dicho|pensado|notado|sido|estado)\b)\w+(?:ado|ido|to|cho)\b
  - |-
    \b<i_do_loose>
  - |-
    \b(?:ROOM|<setting>|<device>) (?:está|están|estará|estarán|debería) <word>{0,4}?(?:ahora|enseguida|en un momento|en breve|iluminad[oa])<end>
description: \b<thing><where> (?:ya |ahora )?(?:<be>|ha|han|estará|estarán|debería|deberían) (?P<said>[^,;:]*)
denial: \b(?:no|nunca|ni|fuera de|sin|todavía|aún|cuál|qué|solo)\b|\?
level: \b<thing><where> (?:ya |ahora )?<be> (?:\w+ ){0,2}?(?:al?|en) (?P<number>\d+(?:[.,]\d+)?)
hedge: |-
  \b(?:no|nunca|ni) (?:<it> )?$|\b(?:si|cuando|hasta|antes|después|una vez|a menos|quieres|quiere|debería|podría|puedes|supón|significa|prueba)\b|¿
assent: |-
  (?:(?:ok|vale|claro que sí|claro|de acuerdo|por supuesto|desde luego|muy bien|entendido|perfecto|sin problema|con gusto|cómo no|ahí tienes|aquí tienes|ahí va|disfruta)[ ,.!]*)+
statement: |-
  (?P<subject>\b<thing><where>|(?:^|(?<=[,;:] ))(?=(?:ya |todavía |aún )?<be> ))(?: ?(?:ya |todavía |aún )?<be>|:)(?: (?:ya|todavía|aún|tod[oa]s))* (?P<state><state>)[oa]s?(?:<end>|(?= al? \d| (?:hasta|así que|pero|desde)\b))
pronouns: [""]
fillers: [el, la, los, las, tu, tus, su, sus, de, del, todo, todos, todas, ambos, ambas]
plural_ending: (?:e?s|e)$
synonyms:
  luz: light
  luces: light
  lámpara: light
  ventilador: fan
  enchufe: switch
  persiana: cover
  cerradura: lock
  termostato: climate
  calefacción: climate
  tele: tv
  televisión: tv
  aspiradora: vacuum
  reproduciendo: playing
  pausa: paused
  calor: heat
  frío: cool
  limpiando: cleaning
  base: docked
  abriéndose: opening
  cerrándose: closing
  atascada: jammed
  encendid: "on"
  prendid: "on"
  apagad: "off"
  abiert: open
  cerrad: closed
  bloquead: locked
  desbloquead: unlocked
contradictions:
  encendid: &on ["off", standby]
  prendid: *on
  activad: ["off", disarmed]
  apagad: ["on", playing, paused, idle, heat, cool, heat_cool, auto, dry, fan_only]
  desactivad: ["on", armed_away, armed_home, armed_night, armed_vacation, triggered]
  abiert: [closed, closing, locked]
  cerrad: [open, opening, closing, unlocked, unlocking, locking, jammed]
  bloquead: [unlocked, unlocking, locking, jammed, open]
  desbloquead: [locked, locking, unlocking, jammed]
  pausad: [playing, "off"]
  armad: [disarmed, arming]
  desarmad: [armed_away, armed_home, armed_night, armed_vacation, triggered]
