# The keys are explained in en.yaml.

common: >-
  el la los las un una unos es son está están esta estoy he ha has han no sí si y pero o de del al en con por para que qué lo le te se me
  mi tu su ya muy más todo toda todas todos hay yo usted puedo puedes quieres cómo cuál ahora aquí eso esto nada luz luces puerta a
  gracias buenas buenos hola tengo hace algo sin bien como cuando voy fue enciende apaga noche dime
point: coma
fillers: el la los las tu tus su sus mi mis de del todo todos todas ambos ambas esa ese
english:
  light: luz luces bombilla foco
  lamp: lámpara
  fan: ventilador ventiladores
  switch: enchufe interruptor
  cover: persiana cortina estor toldo
  lock: cerradura cerrojo
  door: puerta
  window: ventana
  garage: garaje
  climate: termostato calefacción
  tv: tele televisión televisor
  player: música altavoz
  vacuum: aspiradora
  alarm: alarma
  temperature: temperatura
  kitchen: cocina
  bedroom: dormitorio
  living: salón sala
  bathroom: baño
  office: despacho oficina
  hall: pasillo recibidor
  desk: escritorio
  front: principal entrada
  back: trasera
  porch: porche
  garden: jardín
  heat: calor
  cool: frío
  cleaning: limpiando
  docked: base
  opening: abriéndose
  closing: cerrándose
  jammed: atascada
small: grados el la los las un una es son está están esta y o de del al en con por para que lo le te se me mi tu su a junto tienes tengo

terms:
  device: |-
    device_\d+|(?:lámpara|bombilla|foco|enchufe|persiana|cortina|toldo|puerta|verja|garaje|ventana|cerradura|cerrojo|válvula|termostato|estufa
    |caldera|radio|tele|tv|aspiradora|alarma|sirena|recordatorio|dispositivo|horno|cafetera)s?|(?:ventilador|interruptor|estor|radiador|calefactor
    |humidificador|televisor|aspirador|aspersor|temporizador)(?:es)?|luz|luces|altavoz|altavoces|portón|televisión|iluminación|calefacción|aire acondicionado|riego|música
  setting: temperatura|brillo|volumen|humedad|lista|calendario|escena|casa|habitación
  errand: temporizador|recordatorio|alarma|mensaje|correo|pedido|cita|reserva|taxi|pizza|nota|aviso
  the: el|la|los|las|[tsm][ui]s?|es[ae]|amb[oa]s|tod[oa]s l[oa]s
  thing: |-
    (?:<the> |(?=device_))<device>(?: principal| trasera)?(?: (?:de la|del|de) (?!\d)\w+)?
  object: (?:un poco )?(?:(?:<the>|una?) )?(?:<device>|<setting>|<errand>)|todo
  it: (?:(?:te|se|os) )?(?:lo|la|los|las|le)
  o: "[oa]s?"
  ar: |-
    apag|cerr|activ|desactiv|bloque|desbloque|ajust|atenu|paus|reanud|arm|desarm|silenci|program|cancel|enchuf|desenchuf|conect|desconect|regul
    |configur|baj|cambi|par|inici|arranc|quit|borr|aument|envi|mand|agreg|apunt|anot|fij|ech|calent|enfri|encarg|reserv|compr|llam|avis|asegur
  do: (?:<ar>ar|encender|prender|abrir|subir|añadir|reducir|detener|poner|reproducir|pedir|correr|despertar|recordar)(?:[tsm]e)?(?:l[oae]s?)?
  did: (?:<ar>ad|encendid|prendid|abiert|subid|añadid|reducid|detenid|puest|pedid|corrid)<o>
  doing: (?:<ar>[aá]ndo|(?:encend|prend|abr|sub|añad|reduc|pon|reproduc)i[eé]ndo)(?:l[oa]s?)?
  i_did: <ar>é|apagué|encargué|agregué|encendí|prendí|abrí|subí|añadí|puse|pedí|detuve
  i_do: |-
    <ar>aré|encenderé|abriré|subiré|añadiré|pondré|pediré|enciendo|prendo|abro|apago|cierro|subo|añado|pongo|quito|apunto|pido|mando|envío|bajo|activo|desactivo
    |bloqueo|desbloqueo|ajusto|atenúo|programo|echo|dejo|dejaré
  idle: (?:entend|olvid|oí|oir|vist|ver|mir|comprob|dich|dec|dir|dij|pens|not|sid|ser|est|intent|ten|echado de|escuch|habl|cont|explic|esper|sent|recib|aprend|ayud|pregunt|brome|funcion|segu|qu|caf)\w*
  be: está|están|sigue|siguen|queda|quedan|quedó|quedaron|se encuentran?
  asking: (?:(?:por favor|porfa|mejor|bueno|pues|no|oye|venga|anda|ahora|ya|me|nos|puedes|podrias|puede|podria|quieres|quiero que|necesito que|a ver si|te importa|vamos a|hay que|l[oa]s?) )*
  start: (?:^|(?<=[,.;:!?] )|(?<= y )|(?<= luego ))
  feel: oscur\w+|frío|fría|calor|helad\w+|congel\w+|fresco|ruido|tirit\w+|tembl\w+|sud\w+|bochorno|asando

heard:
  own: yo|mis?|me|mi[oa]s?|conmigo|soy|estoy|tengo|voy|vivo|trabajo|bebo|tomo|prefiero|odio|suelo|duermo|hago|he
  wordplay: |-
    ^<asking>(?:(?:haz|pon|di)(?:me)?l[oa] (?:\w+ ){0,3}(?:cort[oa]|larg[oa]|fácil|simple|sencill\w+|breve|palabras|inglés|catalán)|(?:echa|lanza|tira) una moneda)
  order: |-
    <start><asking>(?:<do>|(?:(?!par|arm)<ar>[ae]|apague|enciend[ae]|prend[ae]|abr[ae]|cierr[ae]|sub[ae]|añad[ae]|pon|ponga|pid[ae]|reproduce|calienta|recuerda|recuerde|despierta|riega|limpia|escríbele)s?(?:[mtsl]e|nos)?(?:l[oa]s?)?|para(?= (?:el|la|eso)\b)
    |(?:deja|haz|ocupa)\w*(?= .{0,40}?\b(?:<device>|<setting>|<errand>|<feel>|acogedor|todo)\b))
    (?! (?:un|una|otro|otra) (?:chiste|cuento|historia|poema|adivinanza|juego|ejemplo|resumen)| reír| que te| de tema)|por qué (?:hace|está) tant?[oa]? <feel>(?: aquí)?(?=\W*$)|^<device>(?: \w+)? (?:por favor|al? \d+|fuera)
  checking: |-
    (?:has|ha|habéis|han) (?:<did>|hecho|podido|funcionado)|<ar>aste|encendiste|abriste|pusiste|subiste|hiciste|funcionó|(?:ya )?funciona(?= ya| ahora|\?)|se (?:encendió|apagó|cerró|abrió)
    |<start>(?:ya )?<be> (?:ya |todo )?(?:<did>|hecho|listo|<thing>)|<thing> <be> \w+(?=\?)|si <thing> <be>|<start>(?:ya está|seguro|estás segur[oa])(?=\?)
  enquiry: |-
    <start>(?:a |en )?(?:qué|cuál|cómo|por qué|cuánto|cuánta|dónde) (?:no )?(?:<be>|es|marca|hay en) (?:<did> )?(?:<thing>|<the> <setting>(?! del? (?:sol|agua)))|(?:qué|cuántas|cuántos) (?:<device>|temperatura|suena|está sonando)
  tale: |-
    chistes?|cuentos?|historias?|poemas?|adivinanzas?|recetas?|consejos?|curiosidad|significa|soñé|soñado|un sueño|de (?:niñ|pequeñ)[oa]|aventura|secreto|alguna (?:idea|sugerencia)|diferencia entre
    |<start><asking>(?:(?:cuenta|cuente|conta|explica|describe|define|traduce|deletrea|recita|canta|recomienda|sugiere|enseña|calcula|compara|resume|imagina|inventa|habla|repite|elige|escoge|piensa|adivina|sorprende|anima)[rs]?(?:me|nos)?(?:l[oa])?|dime|di|decir(?:me)?
    |escribe(?:me)? una? (?!mensaje|correo|nota)\w+|ayúdame a (?:entender|pensar|decidir|elegir)|dame (?:\w+ ){1,2}(?:ideas?|ejemplos?|razón|datos?)|hazme reír|(?!recuerd|avis)\w+me (?:de|sobre)|juguemos|sigue|continúa|otr[oa](?: más)?(?=\W*$))
    |<start>(?:debería|cómo (?:funcionan?|se|puedo|hago)|por qué|quién (?:inventó|fue|es|escribió)|qué (?:es|son|pasa si|debería|hago))
  wish: |-
    (?:hace|tengo|tenemos|está|estoy|qué|muy|demasiado|mucho|mucha|a|de|me estoy) (?:\w+ ){0,2}<feel>|no (?:se )?(?:veo?|oigo|oye)(?: nada| bien| ni|(?=\W*$))|demasiada luz|más (?:luz|claridad|volumen|calentit\w+|fresquit\w+)
    |(?:quiero|quisiera|necesito|gustaría|apetece|prefiero|vendría|ojalá|dejé|dejado|olvidé|olvidado|falta|qué tal)\b.{0,40}?(?:<device>|<errand>)|<start><thing> (?:<be>|no|me|se)|no (?:queda|funciona)|sigue (?:igual|<did>)|l[oa]s? (?:quiero|prefiero|quisiera)|necesitamos|hace falta|se (?:ha )?acab\w+\b(?! de )|(?:quiero|quisiera|gustaría).* por favor|(?:quiero|necesito) que|aquí dentro|(?:habría|hay) (?:forma|manera) de.{0,40}?<device>|ambiente|(?:apetece|quiero)\b.{0,20}?(?:jazz|rock|salsa|canción)|^que (?:no )?(?:se )?\w+ <thing>|<start>(?:dile|diles|pregúntale)
  thing: <thing>|(?:más|menos|sin|de|tener|hay) <device>
  musing: me encanta|odio|compré|he comprado|recuerdo|era|estaba|ayer|antes
  chat: |-
    qué tal|cómo (?:estás|está usted|te|va)|quién eres|qué (?:sabes|puedes) hacer|<start>(?:eres|estás|tienes|crees|tú|te gustan?)
  courtesy: |-
    hola|^feli(?:z|ces)|felicidades|buen[oa]s (?:días|tardes|noches)|adiós|hasta (?:luego|mañana|pronto)|da igual|gracias|<start>(?:no|vaya|nada|buenas|genial|perfecto|estupendo)(?=\W*$)
  greeting: |-
    ^(?:hola|buen[oa]s (?:días|tardes)|cómo estás|quién eres)(?:,? \w+)?(?=\W*$)
  imperative: |-
    ^<asking>(?!(?:yo|que|de|en|con|por|para|es|son|el|la|me|se|no|a)\b)[\w'-]+ (?:el|la|los|las|lo|todo|eso|esto|del|al|de (?:eso|todo|l[ao]s?))
  personal: |-
    ^(?!.*\b(?:chiste|cuento|historia|poema)).*\b(?:mis?|nuestr<o>|eso|esto|aquí|ahí|ahora|ya|todo|alguien|segur<o>|pasado|puedo|debería|<thing>)
  back: |-
    <start><asking>(?:(?:haz|pon|deja|arregla|intenta|cambia)(?:me)?l[oa]s?|adelante|dale|sí,? por favor|(?:prueba )?otra vez|de nuevo|(?:un poco )?(?:más|menos)|mejor a \d+)(?=\W*$| a | más | otra )|l[oa] otr[oa]
  question: <start>(?:(?:a|de|en|para|con) )?(?:qué|quién|quiénes|cuándo|dónde|cómo|cuál|cuáles|cuánt<o>|sabes|es verdad|debería)

states:
  "on": (?:encendid|prendid|activad|iluminad)<o>|en marcha|funcionando
  "off": (?:apagad|desactivad)<o>
  open: abiert<o>
  closed: cerrad<o>(?! con llave)
  locked: (?:bloquead|asegurad)<o>|con llave|echad[oa]
  unlocked: desbloquead<o>|sin llave
  playing: sonando|reproduciendo
  paused: pausad<o>|en pausa
  armed: armad<o>
  disarmed: desarmad<o>

reply:
  keeps: |-
    (?<!no )(?:recordaré|memorizaré|anotaré|apuntaré|me acordaré|tendré (?:muy )?(?:en cuenta|presente)|lo (?:guardaré|olvidaré)|voy a (?:recordar|anotar|apuntar|olvidar)lo|lo voy a (?:recordar|anotar|apuntar|olvidar))(?<!te recordaré)|no (?:lo olvidaré|se me olvidará|me olvidaré)
    |(?<!no )(?:tomo|he tomado|tomaré) (?:buena )?nota|(?<!no )(?<!no me )(?:lo|la) (?:he (?:anotado|apuntado|guardado|memorizado|olvidado|borrado)|anoto|apunto)(?! (?:en|a) tu cuenta)|(?<!no )(?<!lo )he (?:anotado|apuntado|memorizado|(?:guardado|olvidado) (?:que|eso|tu))
    |^(?:queda |ya está |todo )?(?:anotado|apuntado|guardado|memorizado|olvidado)(?=$| que\b| en mi\b)
    |(?<!no )(?<!no está )(?<!no lo he )(?<!no se ha )(?:borrad|eliminad|quitad|desaparecid)[oa] de mis? (?:memoria|notas|registros)|fuera de mi memoria|ya no (?:está|queda|figura|lo tengo) en mis? (?:memoria|notas|registros)|(?<!no )(?:ya (?:está|lo tengo)|queda|(?<!está )(?:guardad|anotad|apuntad)[oa]) en mis? (?:memoria|notas|registros)|está en mis? (?:memoria|notas) ahora|ahora está en mis? (?:memoria|notas)
    |ya no (?:lo (?:tengo|recuerdo|guardo)|(?:tengo|recuerdo|guardo) (?:eso|ese dato))(?=$| guardado| anotado)|(?:(?:tu|su|el|ese) (?:secreto|dato)|eso) (?:ya )?(?:está|queda|ha quedado)(?: bien)? (?:guardado|anotado|apuntado|registrado|borrado|olvidado)(?=$| conmigo| ya)
  habit: |-
    (?:te|le|os|les) (?:gusta|encanta)n?|prefier(?:es|e)|quieres|sueles|suele|guardas|dejas|(?:me )?(?:dijiste|has dicho|contaste)|siempre|nunca|normalmente
  label: código|pin|contraseña|clave|número|combinación|modelo|costó|garantía|canal|emisora
  presently: ahora|ya|todavía|aún|sigue|en este momento|como (?:te|a ti|siempre|prefieres|quieres)
  join: y|pero|así que|porque|aunque|mientras|ahora que|ya que|si
  link: ^(?:y|pero|así que|porque|aunque|mientras|ahora que|ya que|pues|entonces)
  opener: qué|cuál|cuáles|dónde|cómo|quieres|quiere|desea|prefieres
  thing: |-
    <thing>|todo(?= <be>| <did>)|^<device>(?: (?:de la|del) \w+)?(?= <did>)
  noun: (?:o |ni )?<thing>
  verb: <be>|ha|han|<did>|<doing>|ya|también|list<o>
  another: (?:o|ni) \w+|<do>
  pronoun: ^(?:ya |ahora |todavía |aún )?(?:no )?(?:<be>|<did>$)|que (?:ya |ahora |por fin )?(?:esté|estén|haya quedado)|<it> tienes
  negation: no|nunca|ni|tampoco
  still: sigue|siguen|todavía|aún
  unit: \d+ ?(?:%|°\w?|grados?|por ciento)
  level: (?:al?|en|marca) (?:\w+ )?\d+
  changed: (?:atenuad|ajustad|subid|bajad|cambiad|silenciad)<o>|(?!reproduciendo)<doing>|ahora <be>|estarán?|deberían?|más (?!\w+ que)\w+
  errand: <errand>|<do>|<i_do>|encienda|apague|cierre|abra|suba|baje|ponga|intente
  here: "[ts]us? <device> <be>|device_\\d+ <be>|(?:ya|ahora) <be>"
  supposes: ^(?:si|a menos que|supón|imagina)
  did: |-
    (?<!no )(?<!si )(?<!nunca )(?<!tampoco )(?<!cuando )(?<!no te )(?<!no le )(?:(?:he|hemos) (?:<did>|dejado) <object>|acabo de <do> <object>|(?:ya|te|le) <i_did> <object>|estoy <doing> <object>)
    |(?<!no )(?<!no te )(?<!no se )(?<!si )(?<!te )(?<!se )<it> (?:(?:he|hemos) (?:dejado )?<did>(?! (?:que|a)\b)|acabo de <do>)|he <did> (?:\w+ ){1,3}(?:a|en) (?:la|tu|su) lista|como (?:me )?(?:pediste|pidió|has pedido|ordenó)
  will: |-
    (?<!no )(?<!si )(?<!ni )(?<!cuando )(?<!no te )(?<!no le )(?:(?:<i_do>|(?:voy a|vamos a|procedo a|déjame|permíteme) <do>)(?<!bajo) <object>|^(?:ya |ahora |te )?bajo (?:la|las|el) (?:persiana|temperatura|volumen|calefacción|música)s?|voy a <do>(?<=l[oa])
    |(?<!te )(?<!se )<it> (?!bajo|mando|pido|dejo)<i_do>(?! (?:en|a) (?:tu|su|la) (?!lista))|yo <i_do>$|me (?:encargo|ocupo)|lo (?:hago|haré)|(?:te|le) (?:lo )?(?:recordaré|avisaré|despertaré|aviso|despierto))
  done: |-
    (?<!no )(?<!si )(?<!nunca )(?<!no la )(?<!no lo )(?:<i_did> <object>|(?<!te )(?<!se )<it> <i_did>|se (?:ha|han) <did>|se (?:encendi|apag|cerr|abri)(?:ó|eron|aron)|(?:ha|han) (?:sido|quedado) <did>|me he (?:encargado|ocupado)|lo he hecho|(?:ha|haya) funcionado|funcion(?:ó|ara|ase)|ya funcion[ae])
    |^(?:ya |ahora )?<doing>(?: <object>(?!.* (?:es|se|puedes?|ahorras?|ayuda)\b)| ahora|$)|^(?:ahora )?reproduciendo
    |^(?:(?:ya )?está |todo |dalo por |délo por |eso está )?(?:hecho|listo|resuelto|solucionado)$|^(?:ya está|ya l[oa]s? tienes|ya voy|marchando|ahora mismo|enseguida|de inmediato|(?:estoy )?en ello)$
    |^(?!no\b|ning)(?:\w+ ){0,2}<errand> (?:\w+ ){0,4}?(?<!no está )(?:<did>|en marcha|en camino)|^(?!no\b|nada)(?:\w+ ){0,3}<did> (?:a|en) (?:la|tu|su) lista
    |disfrut\w+ (?:de )?(?:la|el|del|tu) (?:<device>|oscuridad|calor\w*|fresc\w+|penumbra|silencio)|hágase la luz|se hizo la luz
  presumes: |-
    (?:algo|nada|cosa|alguna|algún|qué) más|también|además|otra cosa|mejor|suficiente|ahora que|así(?! que)|vuelva a (?!probar|intentar)\w+|(?:te|le) gusta|qué tal(?! si)|(?:la|lo|las|los) dej[eo]|notas?|aún más|de paso
  asks: |-
    ^(?:o .*|dónde|a quién|cuándo|perdón|perdona)|cuál(?:es)?(?= de| quiere| prefiere| <device>| <i_do>|$)|en mente|qué (?:tipo|clase)|quieres? decir|o (?:\w+ ){0,3}(?:<device>|<setting>|l[oa]s? del?|amb[oa]s|\d+)|(?:te|se) refieres?|^(?:la|el|las|los) del? .*|con qué|qué (?:<device>|<setting>|color|hora|quieres?|prefieres?|desea|necesitas?)|a (?:cuánt\w+|qué)|en qué|de qué
    |(?:quieres?|deseas?|prefieres?|gustaría|parece|apetece) (?:usted )?(?:que|si|<do>|<object>)|<i_do>|lo intento|pruebo|(?:puedes?|podrías?) (?:repetir|decir|aclarar|concretar)\w*|^<thing>$|(?:has|ha) (?:<did>|probado|comprobado)
  condition: |-
    si (?:tú |usted |me |lo |así |te |le )*(?:quieres?|deseas?|prefieres?|dices?|pides?|parece|apetece|confirmas?|gusta)|(?:dime|dígame) (?:cuál|qué|dónde|que sí)|(?:pídemelo|dímelo|dilo|pídamelo)|cuando (?:tú |me |usted )*(?:digas?|quieras?)|basta con
  offers: |-
    (?<!no )(?:puedo|podría) (?:<do>|intentar\w*|ofrecer\w*|hacer|controlar|probar)|(?:dime|dígame|necesito saber) (?:cuál|qué|dónde|a qué|en qué)|(?:tendrás?|tienes?|vas a tener|habrá) que(?! (?:preocup|mover))|(?:te|le) toca|podrías|tú mism[oa]|usted mism[oa]|a mano|manualmente
  refuses: |-
    ^(?:no|todavía no|aún no|qué va|imposible|ni hablar)$|(?:temo|parece) que no
    |(?:no|tampoco|ni) (?:me |te |se |le )?(?:l[oa]s? )?(?:puedo|pude|podré|sé|tengo|veo|encuentro|controlo|manejo|dispongo|consigo|logro|alcanzo|llego|entiendo|entendí|he (?:<did>|podido|hecho|entendido|encontrado|conseguido|logrado|tocado|sabido)|hice|voy a (?:poder|<do>)|pienso <do>|soy capaz|es posible|estoy (?:\w+ad[oa])|puede hacer|<i_do>|<i_did>)
    (?! (?:\w+ )?(?:resistir\w*|esperar|negar\w*|decir\w* que no|olvid\w+|creer\w*|duda\w*|problemas?|inconveniente|por qué|fallar\w*|fallado|tardado|evitar\w*)\b)
    |ojalá pudiera|(?:fuera de|más allá de|escapa a|no está (?:a|en|entre)|no entra en) mis?|se me escapa|no (?:es|son) (?:algo|cosa mía|lo mío)|no hay (?:ning\w+|forma|manera|<device>)|nada ha cambiado|soy incapaz|me es imposible
    |no (?:me |se )?(?:ha |han )?(?:respond\w+|funcion\w+|obedec\w+|contest\w+|cambi\w+|reaccion\w+|aparecen?|figuran?|movi\w+|hecho (?:nada|caso)|hacen? caso|escuchan?)|no (?:está|están) (?:disponibles?|conectad<o>)|no se (?:ha|han) <did>
  advises: |-
    ^(?:mejor |quizá |por favor )?(?:prueba|pruebe|usa|use|utiliza|pídeselo|pregunta|comprueba|revisa|recuerda|recuerde|acuérdate|no (?:te )?olvides?|asegúrate)|[ts]u (?:móvil|teléfono|reloj) (?:puede|podrá|tiene|sí|lo)
    |(?:deberías|puedes) (?:<do>|usar|probar)|(?:puede que|quizás?|tal vez) (?:sea|esté (?:fundid|rot|estropead)[oa])|(?:te|le) (?:sugiero|recomiendo)|^(?:apaga|cierra|pon|ponte) .* (?:antes|al salir|cuando|en el móvil)
  "yes": ^(?:sí|así es|lo está)$
  house: |-
    <thing>|<device> <did>|(?:casa|hogar|cocina|salón|habitación|cuarto|fortaleza|castillo|todo) (?:ya )?(?:<be>|estará|ha|bajo|en orden|list[oa]|segur[oa])|oscuridad|a oscuras|penumbra|ilumin\w+|calentit<o>|fresquit<o>
    |más (?:cálid|fresc|clar|oscur|baj|alt)<o>|se ve|se está mejor|a cal y canto|a salvo|protegid<o>|nadie (?:va a |puede |podrá )?entrar?á?
  deed: |-
    (?<!no )(?:(?:he|hemos) (?!<idle>)\w+(?:ado|ido|to|cho)|(?:voy a|acabo de) (?!<idle>)\w+|vamos a <do>|estoy (?!<idle>)\w+ndo\w*|(?!<idle>)\w{3,}é)
  comforts: |-
    <device>|calor(?:cito)?|brisa|brillo|volumen|temperatura|grad(?:it)?os|sonando|suena (?:ya|un|algo)|taxi|modo|en camino|en marcha|enseguida|en (?:nada|breve)|ya viene|(?:ahí|aquí) (?:l[oa]s? )?(?:tienes|va)|notarás|en unos minutos|calentit<o>|(?:restaurad|restablecid)<o>|órdenes|mejor así|arreglado|solucionado
  unasserted: |-
    \w+rían?|puede|suelen?|a veces|siempre|espero|ojalá|no|^(?:abrígate|ponte|toma)
  hints: |-
    disfrut\w+|voilà|tachán|hecho(?<!de hecho)|list<o>|(?:ahí|aquí) (?:l[oa]s? )?(?:tienes?|va|está)|como (?:desees?|quieras?|usted mande)|órdenes|de nada|un placer|misión|éxito|cumplid<o>|concedido|resuelto|arreglado
    |\w{3,}(?:rás|rán|rá|ré)|en (?:un (?:moment|rat|segund|minut)\w+|breve|camino|marcha|nada)|enseguida|^ya(?! (?:sabes?|veo|quisiera|me gustaría))|ahora$|^ahora|se acabó|adiós|mejor$|acogedor\w*|anotado|(?:duerme|duerma|descansa) tranquil[oa]|voy a (?!ser|decir)\w+|<did>|<i_did>|<doing>|lo hice
