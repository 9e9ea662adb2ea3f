# The keys are explained in en.yaml.

common: >-
  el la els les un una uns és són està estan estic he ha has han no sí si i però o de del al en amb per que què ho li et es em hi l d s n m t
  meu meva teu teva ja molt més tot tota totes tots jo vostè puc pots vols com quin quina ara aquí això res llum llums porta a gràcies bon
  bona hola tinc fa sense bé quan vaig va encén apaga nit cap cosa tanca obre fet
point: coma
fillers: el la els les l teu teva teus teves seu seva meu meva de del d tot tots totes
english:
  light: llum bombeta
  lamp: làmpada làmpades
  switch: endoll
  cover: persianes cortines tendal
  lock: pany
  door: porta portes
  window: finestra finestres
  garage: garatge
  climate: termòstat calefacció
  tv: televisió
  player: altaveu
  kitchen: cuina
  bedroom: dormitori
  living: saló menjador
  bathroom: bany lavabo
  office: despatx
  hall: passadís rebedor
  desk: escriptori
  porch: porxo
  garden: jardí
  cool: fred
  cleaning: netejant
  jammed: encallada
small: graus el la els les un una és són està estan i o de del al a en amb per que ho li et es em hi l d s n m t costat tens tinc

terms:
  device: |-
    device_\d+|(?:llum|ventilador|endoll|interruptor|estor|tendal|portal|garatge|pany|termòstat|radiador|calefactor|humidificador|altaveu|ràdio|tele|tv
    |televisor|aspirador|aspersor|temporitzador|recordatori|dispositiu|forn)s?|(?:làmpad|bombet|persian|cortin|port|finestr|vàlvul|estuf|calder|aspirador
    |alarm|siren|cafeter)(?:a|es)|televisió|il·luminació|calefacció|aire condicionat|reg|música
  setting: temperatura|brillantor|volum|humitat|llista|calendari|escena|casa|habitació
  errand: temporitzador|recordatori|alarma|missatge|correu|comanda|cita|reserva|taxi|pizza|nota|avís
  the: (?:tots |totes )?(?:el |la |els |les |l'|aquest |aquesta )(?:[mts](?:eu|eva|eus|eves) )?
  thing: |-
    (?:<the>|(?=device_))<device>(?: principal)?(?: (?:de la |de l'|del |de |d')(?!\d)\w+)?
  object: (?:una mica )?(?:<the>|una? )?(?:<device>|<setting>|<errand>)|tot
  it: (?:te |t'|us |li )?(?:el |la |els |les |l'|ho )
  clitic: (?:-(?:te|me|li|lo|la|los|les|ho|m'ho|t'ho)|'(?:ls?|m|t))*
  ed: ats?|ada|ades
  ar: |-
    apag|tanc|engeg|activ|desactiv|bloquej|desbloquej|ajust|atenu|paus|arm|desarm|silenci|program|cancel·l|endoll|desendoll|connect|desconnect|regul
    |configur|abaix|apuj|baix|puj|canvi|atur|inici|esborr|augment|envi|apunt|anot|pos|escalf|refred|encarreg|reserv|compr|truc|avis|assegur|deman
  do: (?:<ar>ar|encendre|obrir|afegir|reduir|reproduir|treure|despertar|recordar)<clitic>
  did: <ar><ed>|encès|encesos|encesa|enceses|obert(?:s|a|es)?|(?:afegi|reduï)(?:ts?|da|des)
  doing: (?:<ar>ant|encenent|obrint|afegint|reproduint)<clitic>
  i_do: <ar>(?:o|aré)|encenc|encendré|obro|obriré|afegeixo|afegiré|deixo|deixaré
  idle: (?:ent[eè]|oblid|sent|vist|veur|mir|comprov|di[tr]|pens|not|est|ser|intent|ting|tind|trob|escolt|parl|explic|esper|reb|apr[eè]|ajud|pregunt|funcion|segu)\w*
  be: està|estan|és|són|continua|continuen|segueix|segueixen|queda|queden
  asking: (?:(?:si us plau|sisplau|millor|doncs|no|escolta|va|vinga|ara|ja|em|ens|pots|podries|pot|podria|vols|vull que|necessito que|a veure si|cal|el|la|els|les|ho) |[ml]')*
  start: (?:^|(?<=[,.;:!?] )|(?<= i )|(?<= després ))
  feel: fosc\w*|fosques|fred|calor|gelad\w+|gelat|glaç\w+|congel\w+|fresca|tremol\w+|suant|soroll|xafogor

heard:
  own: jo|mi|em|m|meu|meva|meus|meves|soc|estic|tinc|vaig|visc|treballo|bec|prenc|prefereixo|odio|dormo|faig|he
  wordplay: |-
    ^<asking>(?:(?:fes|posa|digues)<clitic> (?:\w+ ){0,3}(?:curta?|llarga?|fàcil|simple|senzill\w*|breu|paraules|anglès|castellà)|(?:tira|llança) una moneda)
  order: |-
    <start><asking>(?:<do>|(?:(?!arm)<ar>(?:a|es|is)|apaguis|tanquis|tanques|encén|encens|encenguis|obre|obres|obris|afegeix|treu|reprodueix|recorda|desperta|rega|neteja)<clitic>|para(?= (?:el|la)\b)|passa la clau
    |(?:deixa|fes|ocupa)<clitic>(?= .{0,40}?\b(?:<device>|<setting>|<errand>|<feel>|acollidora?|tot)\b))
    (?![-'\w]* (?:(?:un|una) (?:altre |altra )?(?:acudit|conte|història|poema|endevinalla|joc|exemple|resum)|riure|de tema))|per què (?:fa|està|és) tant?a? <feel>(?: aquí)?(?=\W*$)|^<device>(?: \w+)? (?:si us plau|al? \d+|fora)
  checking: |-
    (?:has|ha|heu|han) (?:<did>|fet|pogut|funcionat)|vas (?:<do>|fer)|va funcionar|(?:ja )?funciona(?= ja| ara|\?)
    |<start>(?:que )?(?:ja )?<be> (?:ja |tot )?(?:<did>|fet|llest|<thing>)|<thing> <be> \w+(?=\?)|si <thing> <be>|<start>(?:ja està|segur|n'estàs segura?)(?=\?)
  enquiry: |-
    <start>(?:a |en )?(?:què|quin|quina|com|per què|quant|on) (?:no )?(?:<be>|marca|hi ha a) (?:<did> )?(?:<thing>|<the><setting>(?! del? (?:sol|aigua)))|(?:quins?|quina|quines|quants|quantes) (?:<device>|temperatura)|què sona
  tale: |-
    acudits?|contes?|història|històries|poemes|poema|endevinalla|recepta|consells?|curiositat|vol dir|significa|somiat|somiar|un somni|de petita?|aventura|secret|alguna idea|diferència entre
    |<start><asking>(?:(?:explica|conta|descriu|defineix|tradueix|lletreja|recita|canta|recomana|suggereix|ensenya|calcula|compara|resumeix|imagina|inventa|parla|repeteix|tria|pensa|endevina|anima)r?<clitic>|expliques|digues|dir
    |escriu<clitic> una? (?!missatge|correu|nota)\w+|ajuda'm a (?:entendre|pensar|decidir|triar)|dona'm (?:\w+ ){1,2}(?:idea|idees|exemples?|raó)|fes-me riure|juguem|continua|una? altr[ea](?=\W*$))
    |<start>(?:hauria de|com (?:funciona|funcionen|es|puc|ho faig)|per què|qui (?:va|era|és)|què (?:és|són|passa si|hauria|faig))
  wish: |-
    (?:fa|tinc|tenim|està|és|estic|quin|quina|molt|massa|molta|a les|de) (?:\w+ ){0,2}<feel>|no (?:s'|m')?(?:hi )?(?:veig|veu|sento)(?: res| gens| bé| ni|(?=\W*$))|massa llum|més (?:llum|claror|volum|calentet|fresquet)
    |(?:vull|voldria|necessito|agradaria|ve de gust|prefereixo|aniria|tant de bo|deixat|oblidat|falta)\b.{0,40}?(?:<device>|<errand>)|<start><thing> (?:<be>|no|em|es|encara)|no (?:queda|funciona)|(?:continua|segueix) (?:igual|<did>)|(?:el|la|ho) (?:vull|prefereixo|voldria)|necessitem|s'ha acabat|(?:vull|voldria|agradaria).* si us plau|(?:vull|necessito) que|aquí dins|hi (?:hauria|ha) manera de.{0,40}?<device>|ambient|(?:ve de gust|vull)\b.{0,20}?(?:jazz|rock|cançó)|^que (?:no )?(?:es )?\w+ <thing>|<start>(?:digues|pregunta)(?:-li| a)
  thing: <thing>|(?:més|menys|sense|de|tenir|ha) <device>
  musing: m'encanta|odio|he comprat|recordo|era|estava|ahir|abans
  chat: |-
    què tal|com (?:estàs|va|et|anem)|qui ets|què (?:saps|pots) fer|<start>(?:ets|estàs|tens|creus|tu|t'agrad\w+)
  courtesy: |-
    hola|^bon \w+|bona (?:tarda|nit)|felicitats|adéu|fins (?:després|demà|aviat|ara)|tant és|gràcies|merci|<start>(?:no|vaja|res|genial|perfecte|fantàstic)(?=\W*$)
  greeting: |-
    ^(?:hola|bon dia|bona tarda|com estàs|qui ets)(?:,? \w+)?(?=\W*$)
  imperative: |-
    ^<asking>(?!(?:jo|que|de|en|amb|per|es|son|el|la|em|no|a)\b)[\w'-]+ (?:el|la|els|les|l|tot|aixo|del|al|de (?:tot|la|les))
  personal: |-
    ^(?!.*\b(?:acudit|conte|història|poema)).*\b(?:meus?|meva|meves|nostr\w+|això|aquí|ara|ja|tot|algú|segura?|passat|puc|hauria|<thing>)
  back: |-
    <start><asking>(?:(?:fes|deixa|arregla|prova)-(?:ho|l[oa]|l[oe]s)|endavant|sí,? (?:si us plau|sisplau)|torna-hi|un altre cop|(?:una mica )?(?:més|menys)|millor a \d+)(?=\W*$| a | més | un )|l'altr[ea]
  question: <start>(?:(?:a|de|en|per|amb) )?(?:què|qui|quan|on|com|quins?|quina|quines|quant\w*|saps|és veritat|hauria)

states:
  "on": encès|encesos|encesa|enceses|(?:engeg|activ|il·lumin)<ed>|en marxa|funcionant
  "off": (?:apag|desactiv)<ed>
  open: obert(?:s|a|es)?
  closed: tanc<ed>(?! amb clau)
  locked: (?:bloquej|assegur)<ed>|amb clau
  unlocked: desbloquej<ed>|sense clau
  playing: sonant|reproduint
  paused: paus<ed>|en pausa
  armed: arm<ed>
  disarmed: desarm<ed>

reply:
  keeps: |-
    (?<!no )(?<!no ho )(?:recordaré|memoritzaré|anotaré|apuntaré|tindré (?:molt )?(?:en compte|present)|ho (?:desaré|guardaré|oblidaré))(?<!et recordaré)|no (?:ho|me n')\ ?oblidaré
    |(?<!no )(?<!no en )(?:prenc|he pres|prendré) (?:bona )?nota|(?<!no )(?<!no m')ho (?:he (?:anotat|apuntat|desat|guardat|memoritzat|oblidat|esborrat)|anoto|apunto)(?! al compte)|(?<!no )(?<!ho )he (?:anotat|apuntat|memoritzat|(?:desat|oblidat) (?:que|això))
    |^(?:queda |ja està |tot )?(?:anotat|apuntat|desat|guardat|memoritzat|oblidat)(?=$| que\b)
    |(?<!no )(?<!no està )(?<!no ho he )(?<!no s'ha )(?:esborrat|eliminat|tret|desaparegut) de (?:la meva memòria|les meves notes)|fora de la meva memòria|ja no (?:és|està|queda|ho tinc) a (?:la meva memòria|les meves notes)|(?<!no )(?:(?:ja|ara) (?:és|està|ho tinc)|queda|(?<!està )(?:desat|guardat|anotat|apuntat)) a (?:la meva memòria|les meves notes)
    |ja no (?:ho (?:tinc|recordo|guardo)|(?:tinc|recordo|guardo) (?:això|aquesta dada))(?=$| desat| guardat)|(?:(?:teu|seu|el|aquest) secret|això) (?:ja )?(?:està|queda|ha quedat)(?: ben)? (?:desat|guardat|anotat|apuntat|registrat|esborrat|oblidat)(?=$| amb mi| ja)
  habit: |-
    (?:t'|li |us )(?:agrada|agraden|encanta)|prefereix(?:es)?|vols|sols|acostumes|guardes|deixes|(?:em )?vas dir|m'has dit|sempre|mai|normalment
  label: codi|pin|contrasenya|número|combinació|model|garantia|canal|emissora
  presently: ara|ja|encara|continua|en aquest moment|com (?:t'\w+|a tu|sempre|prefereixes|vols)
  join: i(?! tant)|però|així que|perquè|encara que|mentre|ara que|ja que|si(?! us plau)
  link: ^(?:i(?! tant)|però|així que|perquè|encara que|mentre|ara que|ja que|doncs|llavors)
  opener: què|quin|quina|quins|quines|on|com|vols|vol|voleu|prefereixes|et refereixes|<i_do>
  thing: |-
    <thing>|tot(?= <be>| <did>)|^<device>(?: (?:de la|del) \w+)?(?= <did>)
  noun: (?:o |ni )?<thing>
  verb: <be>|ha|han|<did>|<doing>|ja|també|llest\w*
  another: (?:o|ni) \w+|<do>
  pronoun: ^(?:ja |ara |encara )?(?:no )?(?:<be>|<did>$)|que (?:ja |ara |per fi )?(?:estigui|estiguin|hagi quedat)|<it>tens
  negation: no|mai|ni|tampoc
  still: continua|continuen|segueix|segueixen|encara
  unit: \d+ ?(?:%|°\w?|graus?|per cent)
  level: (?:al?|en|marca) (?:\w+ )?\d+
  changed: (?:atenu|ajust|apuj|abaix|puj|baix|canvi|silenci)<ed>|(?!reproduint)<doing>|ara <be>|estarà|estaran|hauria|haurien|més (?!(?:de )?\w+ que)\w+
  errand: <errand>|<do>|<i_do>|encengui|apagui|tanqui|obri|apugi|abaixi|posi|provi
  here: "[ts](?:eu|eva|eus|eves) <device> <be>|device_\\d+ <be>|(?:ja|ara) (?:està|estan)"
  supposes: ^(?:si(?! us plau)|tret que|suposa|imagina)
  did: |-
    (?<!no )(?<!si )(?<!mai )(?<!tampoc )(?<!quan )(?<!no t')(?<!no li )(?:(?:he|hem) (?:<did>|deixat) <object>|acabo d(?:e |')<do> <object>|estic <doing> <object>)
    |(?<!no )(?<!no te )(?<!no t')(?<!si )(?<!te )<it>(?:(?:he|hem) (?:deixat )?<did>(?! (?:que|a)\b)|acabo d(?:e |')<do>)|he <did> (?:\w+ ){1,3}a la (?:teva )?llista|com (?:m')?(?:has|ha) demanat
  will: |-
    (?<!no )(?<!si )(?<!ni )(?<!quan )(?<!no et )(?<!no t')(?:(?:<i_do>|(?:vaig a|procedeixo a|deixa'm) <do>) <object>|(?<!te )<it>(?!deman|deix)<i_do>(?! (?:al|a la) (?!llista))|jo <i_do>$|me n'(?:encarrego|ocupo)|m'(?:encarrego|ocupo)|ho (?:faig|faré)
    |(?:t'|et |t'ho |l')(?:recordaré|avisaré|despertaré|aviso|desperto))
  done: |-
    (?<!no )(?<!si )(?<!mai )(?:vaig <do> <object>|s'(?:ha|han) <did>|(?:ha|han) (?:estat|quedat) <did>|me n'he (?:encarregat|ocupat)|ho he fet|(?:ha|hagi) funcionat|ja funcion[ai])
    |^(?:ja |ara )?<doing>(?: <object>(?!.* (?:és|es|pots?|estalvies|ajuda)\b)| ara|$)|^(?:ara )?reproduint
    |^(?:(?:ja )?està |tot |dona-ho per |això està )?(?:fet|llest|resolt|solucionat|enllestit)$|^(?:ja està|ja (?:ho|el|la) tens|ja hi vaig|marxant|ara mateix|de seguida|immediatament|m'hi poso)$
    |^(?!no\b|cap)(?:\w+[ ']){0,2}<errand> (?:\w+ ){0,4}?(?<!no està )(?:<did>|en marxa|en camí)|^(?!no\b|res)(?:\w+ ){0,3}<did> a la (?:teva )?llista
    |gaud\w+ (?:de la |del |de l'|la |el )(?:<device>|foscor|escalfor|caloreta|fresc\w+|penombra|silenci)|que es faci la llum|s'ha fet la llum
  presumes: |-
    (?:res|cosa|alguna|algun|què) més|també|a més|altra cosa|millor|prou|ara que|així(?! que)|torni a (?!provar|intentar)\w+|(?:t'|li )agrada|què tal(?! si)|(?:la|el|les|els|ho) deix[io]|notes|encara més|de passada
  asks: |-
    ^(?:o .*|on|a qui|quan|perdó|perdona)|quin(?:a|s|es)?(?= de| vol| prefereix| <device>| <setting>| <i_do>| mena| tipus|$)\w*|al cap|o (?:\w+[ ']){0,3}(?:<device>|<setting>|(?:el|la) del?|totes|tots|\d+)|(?:et|es) refereix\w*|vols dir|^(?:la|el|les|els) del? .*|amb què|què (?:vols?|prefereix\w*|necessit\w+)|a quant\w*
    |(?:vols?|voleu|desitja|prefereix\w*|agradaria|sembla|ve de gust) (?:que|si|<do>|<object>)|<i_do>|ho provo|(?:pots?|podri\w+) (?:repetir|dir|aclarir|concretar)|^<thing>$|(?:has|ha) (?:<did>|provat|comprovat)
  condition: |-
    si (?:tu |vostè |m'ho |ho |em |et |li )*(?:vols?|voleu|desitja|prefereix\w*|dius|diu|demanes|sembla|ve de gust|confirmes|cal)|(?:digues|digui)(?:-me|'m) (?:quin\w*|què|on|que sí)|(?:demana|digues)-m'ho|quan (?:tu |m'ho |em )*(?:diguis|vulguis)|només cal
  offers: |-
    (?<!no )(?:puc|podria) (?:<do>|intentar|oferir|fer(?!-ho$)|controlar|provar)|(?:digues-me|digui'm|necessito saber) (?:quin\w*|què|on|a quin\w*)|(?:hauràs|haurà|has) d(?:e|'\w+)(?! (?:patir|preocup|moure))|(?:et|li) toca|podries|tu mateixa?|vostè mateixa?|a mà|manualment
  refuses: |-
    ^(?:no|encara no|impossible|ni parlar-ne|de cap manera)$|(?:temo|sembla) que no
    |(?:no|tampoc|ni) (?:em |et |te |li |t'|m')?(?:el |la |els |les |l'|ho |hi |en |n')?(?:puc|podré|sé|tinc|veig|trobo|controlo|disposo|aconsegueixo|arribo|entenc|he (?:<did>|pogut|fet|entès|trobat|aconseguit|tocat|sabut)|faig (?:això|res)|penso <do>|soc capaç|és possible|estic \w+at|es pot fer|<i_do>)
    (?! (?:\w+ )?(?:resistir|esperar|negar|dir que no|oblid\w+|creure|dubtes?|problema|inconvenient|per què|fallar|fallat|trigat|evitar)\b)
    |tant de bo pogués|(?:fora del?|més enllà del?|no és al|no està al|no entra en|no és entre) (?:les |els )?me\w+|se m'escapa|no (?:és|són) (?:cosa meva|una cosa)|no hi ha (?:cap (?!problema)\w+|manera|<device>)|res no ha canviat|soc incapaç|m'és impossible
    |no (?:em |m'|s'|es )?(?:ha |han )?(?:respo\w+|funcion\w+|obe\w+|contest\w+|canvi\w+|reaccion\w+|apareix\w*|surt|mogut|fet (?:res|cas)|fan? cas|escolt\w+)|no (?:està|estan) (?:disponibles?|connect<ed>)|no s'(?:ha|han) <did>
  advises: |-
    ^(?:millor |potser |si us plau )?(?:prova|provi|fes servir|faci servir|utilitza|demana|pregunta|comprova|revisa|recorda|recordi|no (?:t')?oblidis|assegura't)|(?:teu|seu) (?:mòbil|telèfon|rellotge) (?:pot|podrà|té|sí|ho)
    |(?:hauries d(?:e |')|pots )(?:<do>|fer servir|provar)|potser (?:és|està (?:fosa|trencad?a?|espatllad?a?))|(?:et|li) (?:suggereixo|recomano)|^(?:apaga|tanca|posa)<clitic> .* (?:abans|en sortir|quan|al mòbil)
  "yes": ^(?:sí|així és|ho està)$
  house: |-
    <thing>|<device> <did>|(?:casa|llar|cuina|sala|habitació|fortalesa|castell|tot) (?:ja )?(?:<be>|estarà|ha|sota|en ordre|a punt|llest|segur)|foscor|a les fosques|penombra|il·lumin\w+|calentet\w*|fresquet\w*
    |més (?:càlid|fresc|clar|fosc|baix|alt)a?|s'hi veu|s'hi està millor|pany i forrellat|protegi\w+|ningú (?:no )?(?:hi )?(?:pot |podrà )?entrar?à?
  deed: |-
    (?<!no )(?:(?:he|hem) (?!<idle>)\w+(?:at|it|ut|et|ès|ert|ada)|(?:vaig a |acabo de |acabo d')(?!<idle>)\w+|anem a <do>|estic (?!<idle>)\w+[aei]nt|(?!<idle>)\w{2,}ré)
  comforts: |-
    <device>(?<!porta)|calor(?:eta)?|escalfor\w*|brisa|volum|temperatura|grau(?:et)?s|sonant|taxi|mode|en camí|en marxa|de seguida|en breu|ja ve|aquí (?:ho |el |la )?(?:tens|va)|notaràs|(?:d'aquí a|en) uns minuts|calent(?:ó|ona)|restaur<ed>|ordres|millor així|arreglat|solucionat
  unasserted: |-
    \w+ri(?:a|en)|pot|sol|solen|de vegades|sempre|espero|tant de bo|no|^(?:abriga't|posa't|pren)
  hints: |-
    gaud\w+|voilà|fet(?<!de fet)|llest\w*|a punt|aquí (?:ho |el |la )?(?:tens|té)|com (?:vulguis|vulgui|mani)|ordres|de res|un plaer|missió|èxit|complert\w*|concedit|resolt|arreglat
    |\w{3,}(?:ràs|ran|rà|ré)|en (?:un (?:moment|segon|minut)\w*|breu|camí|marxa)|de seguida|^ja(?! (?:saps?|ho veig|veig|voldria|m'agradaria))|ara$|^ara|s'ha acabat|adéu|millor$|acollidor\w*|(?:dorm|dormi|descansa) tranquil\S*|vaig a \w+|<did>|<doing>
