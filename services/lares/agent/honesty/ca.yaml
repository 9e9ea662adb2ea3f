terms:
  device: |-
    (?:NAMES|(?:llum|ventilador|endoll|interruptor|estor|tendal|portal|garatge|pany|termòstat|radiador|calefactor|escalfador
    |humidificador|altaveu|ràdio|tele|tv|televisor|reproductor|aspirador|aspersor|script|temporitzador|recordatori|dispositiu
    |forn|bullidor)s?|(?:làmpad|bombet|persian|cortin|port|finestr|vàlvul|estuf|calder|aspirador|alarm|siren|escen|cafeter)(?:a|es)
    |televisió|il·luminació|calefacció|aire condicionat|aire|tallagespa|reg|música|reproducció|tot)\b
  setting: |-
    (?:temperatura|calor|brillantor|volum|color|velocitat|mode|llista|calendari|missatge|correu|nota|casa|habitació)s?\b
  word: (?:[\w·-]+[ '])
  the: (?:(?:tots |totes )?(?:el |la |els |les |l')(?:(?:teu|teva|teus|teves) )?)
  it: (?:(?:te |t')?(?:el |la |els |les |l'|ho ))
  clitic: (?:-(?:lo|la|los|les|ho)|'ls?)
  object: <word>{0,5}?(?:<device>|<setting>)
  start: (?:^|[,;:] |\b(?:d'acord|entesos|bé|doncs|i) )(?:(?:ja|ara|ara mateix|de seguida) )?
  end: |-
    (?= ?(?:$|[,;:.!]|(?:ara|ja|per a tu|de nou|un altre cop|i|com|tal com|també|correctament|amb èxit|amb clau)\b))
  # Stems of the verbs that change a device, and of those that often mean something else.
  ar: |-
    (?:apag|tanc|engeg|activ|desactiv|bloquej|desbloquej|ajust|atenu|paus|arm|desarm|silenci|program|cancel·l|endoll
    |desendoll|connect|desconnect|regul|configur|abaix|apuj)
  ar_loose: |-
    (?:baix|puj|canvi|par|atur|inici|arrenc|elimin|esborr|augment|envi|actualitz|apunt|anot|fix|pos|escalf|refred)
  ed: (?:ats?|ada|ades)
  did: (?:<ar><ed>|encès|encesos|encesa|enceses|obert(?:s|a|es)?)\b
  did_loose: (?:<ar_loose><ed>|(?:afegi|reduï|establi|reproduï|premu)(?:ts?|da|des)|tret(?:s|a|es)?)\b
  do: (?:<ar>ar|encendre|obrir)
  do_loose: (?:<ar_loose>ar|afegir|reduir|establir|reproduir|treure|prémer)
  doing: (?:<ar>ant|encenent|obrint)
  doing_loose: (?:<ar_loose>ant|afegint|reduint|establint|reproduint|traient)
  about_to: |-
    (?:vaig a |vaig |acabo d(?:e |')|acabem d(?:e |')|procedeixo a |deixa'm |he tornat a |he pogut |m'encarrego d(?:e |'))
  # In the first person: past, present and future.
  i_do: (?:(?:he|hem) <did>|<about_to><do>|estic <doing>|<ar>(?:o|aré)|encenc|encendré|obro|obriré)\b
  i_do_loose: |-
    (?:(?:he|hem) <did_loose>|<about_to><do_loose>|estic <doing_loose>|<ar_loose>(?:o|aré)|afegeixo|afegiré|trec|trauré
    |redueixo|reprodueixo)\b
  state: (?:enc[èe]s|engega|apaga|obert|tanca|bloqueja|desbloqueja|pausa|arma|desarma|activa|desactiva)
  ending: (?:ts?|da|des|os|a|es|s)?\b
  be: (?:està|estan|és|són|continua|continuen|segueix|segueixen|queda|queden)
  # Nothing but its last mark tells an offer from a claim.
  told: (?![^,;:.!]*\?)
  where: |-
    (?: (?:de la |del |de l'|de |d')\w+)?
  thing: (?:<the>|(?=NAMES))<device>
claims:
  - |-
    \b<i_do><told>
  - |-
    \b<i_do_loose>(?:<clitic>| <object>)<told>
  - |-
    \b<it><i_do_loose><told>
  - |-
    \b(?:he|hem) deixat (?:<object><where> )?(?:<did>|al? \d)
  - |-
    \b(?:ja|aquí) (?:<it>tens|tens <thing><where>) <did>
  - |-
    \b(?:ho (?:he fet|faig|faré|vaig fer)|me n'(?:encarrego|ocupo|he encarregat|he ocupat)|vaig a fer-ho)\b
  - |-
    \b(?:(?:t'ho|et) recordaré|t'avisaré|et despertaré|t'aviso (?:a|en|quan|d'aquí))\b
  - |-
    <start>(?:<doing>|<doing_loose>)(?:<clitic>| ara\b| <object>(?![^,;]*\b(?:és|es|pots?|estalvies|estalviaràs|ajuda|gastes|aconsegueixes)\b))
  - |-
    ^(?:[\w']+, )?(?:ara )?reproduint\b
  - |-
    \bs'(?:ha|han) (?:<did>|<did_loose> <object>)
  - |-
    (?:<device>|<setting>) <word>{0,3}?(?:(?:ha|han) (?:estat|sigut|quedat)|s'(?:ha|han)) (?:<did>|<did_loose>)
  - |-
    <device> <word>{0,3}?(?:s'(?:està|estan) (?:<doing>|<doing_loose>)|(?:s'|es )(?:<ar>ar|encendr|obrir)(?:à|an)\b)
  - |-
    \b(?:ara (?:ja )?<be>|ja (?:queda|queden)|(?:hauria|haurien) d'estar) (?:<did>|més \w+)
  - |-
    \b<be> (?:ara <did>|<did> ara\b)
  - |-
    \b(?:temporitzador|recordatori) <word>{0,4}?(?:està|queda) (?:posat|programat|en marxa|a punt|activat)
  - |-
    <start>(?:(?:ja )?està |tot |dona-ho per |això està )?(?:fet|llest|llestos|resolt|solucionat|enllestit)<end>
  - |-
    <start>(?:ja està|ja hi vaig|ara mateix|de seguida|immediatament|com vulguis|m'hi poso)[.!]*$
  - |-
    <start><did><end>
  - |-
    (?:^|[,;:] )(?!.*\b(?:<be>|estava|estaven|hi ha|amb(?! clau)|sense|tens|vols|deix\w+|mant\w+|no)\b|.*\?)<word>{0,2}?(?:<device>|<setting>)<where> (?:<did>|<did_loose>)(?:<end>| (?:al?|en|per)\b)
  - |-
    <start><word>{0,3}?<did_loose> (?:a|de) la (?:teva )?llista\b
claims_when_asked:
  - |-
    \b(?:he|hem) (?!(?:entès|sentit|vist|pogut|trobat|mirat|comprovat|dit|pensat|notat|estat|sigut)\b)\w+(?:at|it|ït|ut|et|ès)\b
  - |-
    \b<i_do_loose><told>
  - |-
    \b(?:ROOM|<setting>|<device>) (?:està|estan|estarà|estaran|hauria) <word>{0,4}?(?:ara|de seguida|en un moment|aviat|il·lumina(?:t|da))<end>
description: \b<thing><where> (?:ja |ara )?(?:<be>|ha|han|estarà|estaran|hauria|haurien) (?P<said>[^,;:]*)
denial: \b(?:no|mai|ni|fora de|sense|encara|quin|quina|què|només)\b|\?
level: \b<thing><where> (?:ja |ara )?<be> (?:\w+ ){0,2}?(?:al?|en) (?P<number>\d+(?:[.,]\d+)?)
hedge: |-
  \b(?:no|mai|ni) <it>?$|\b(?:si|quan|fins|abans|després|un cop|tret que|vols|vol|hauria|podria|pots|suposa|significa|prova)\b
assent: |-
  (?:(?:ok|d'acord|entesos|entès|és clar|esclar|i tant|per descomptat|molt bé|perfecte|cap problema|amb molt de gust|aquí ho tens|aquí tens|gaudeix)[ ,.!]*)+
statement: |-
  (?P<subject>\b<thing><where>|(?:^|(?<=[,;:] ))(?=(?:ja |encara )?<be> ))(?: ?(?:ja |encara )?<be>|:)(?: (?:ja|encara|tots|totes))* (?P<state><state>)<ending>(?:<end>|(?= al? \d| (?:fins|així que|però|des de)\b))
pronouns: [""]
fillers: [el, la, els, les, l, teu, teva, teus, teves, de, del, d, tot, tots, totes]
plural_ending: (?:e?s|[ae])$
synonyms:
  llum: light
  làmpada: light
  ventilador: fan
  endoll: switch
  persiana: cover
  pany: lock
  termòstat: climate
  calefacció: climate
  tele: tv
  televisió: tv
  aspiradora: vacuum
  reproduint: playing
  pausa: paused
  calor: heat
  fred: cool
  netejant: cleaning
  base: docked
  obrint: opening
  tancant: closing
  encallada: jammed
  encès: "on"
  ences: "on"
  engega: "on"
  apaga: "off"
  obert: open
  tanca: closed
  bloqueja: locked
  desbloqueja: unlocked
contradictions:
  encès: &on ["off", standby]
  ences: *on
  engega: *on
  activa: ["off", disarmed]
  apaga: ["on", playing, paused, idle, heat, cool, heat_cool, auto, dry, fan_only]
  desactiva: ["on", armed_away, armed_home, armed_night, armed_vacation, triggered]
  obert: [closed, closing, locked]
  tanca: [open, opening, closing, unlocked, unlocking, locking, jammed]
  bloqueja: [unlocked, unlocking, locking, jammed, open]
  desbloqueja: [locked, locking, unlocking, jammed]
  pausa: [playing, "off"]
  arma: [disarmed, arming]
  desarma: [armed_away, armed_home, armed_night, armed_vacation, triggered]
