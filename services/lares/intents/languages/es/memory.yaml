# The English file explains the fields.
terms:
  please: (?:por favor|porfa|tambien|(?:me )?(?:puedes|podrias|puede|podria)|(?:quiero|necesito|me gustaria) que)
  lead: "(?:(?:<hello>|<please>|ah|por cierto|una cosa(?: mas)?|no(?=,)|espera)[,.:!]? [¿¡]?){0,5}"
  end: (?:[,.]? (?:por favor|porfa|gracias)|, ¿?(?:vale|ok|de acuerdo)){0,2}
  household: (?:para (?:tod[oa]s|todo el mundo|(?:toda )?la (?:casa|familia)))
  couple: (?:(?:solo )?(?:para|entre) (?:nosotr[oa]s dos|l[oa]s dos|mi (?:mujer|marido|pareja|espos[oa]) y (?:yo|para mi)))
  personal: (?:solo para mi|en privado|entre tu y yo)
  scope: (?:<household>|<couple>|<personal>)
  pinned: (?:siempre|nunca|jamas)
  lasts: (?:(?:solo )?(?:durante|por) (?:(?:l[oa]s|el|la) proxim[oa]s? |est[ae] )?(?:\w+ ){0,3}?(?:minutos?|horas?|dias?|semanas?|mes(?:es)?|anos?|hoy))
  how: (?:,? (?:<scope>|<lasts>|(?:para )?siempre|nunca|jamas|bien|para (?:luego|la proxima|el futuro)|a partir de ahora)){0,3}
  first: <lead>(?:(?:<scope>|<lasts>|siempre|a partir de ahora|por favor),? ){0,3}
  keep: |-
    (?:recuerd[ae]|recorda|(?<=que )recuerdes|(?:(?<=puedes )|(?<=podrias ))(?:(?<!me puedes )(?<!me podrias )recordar|apuntar|anotar|acordarte)|acuerdate|acordate|acuerdese|memoriza
    |guarda en (?:tu |la )?memoria|(?:no|nunca) (?:te )?olvides|no se te olvide|ten (?:en cuenta|presente)|apunta(?:te)?|anota|toma nota|(?<=que )sepas)
  keep_that: "(?:recuerdalo|recuerda es[ot]o?|acuerdate(?: de eso)?|(?:no|nunca) lo olvides|tenlo (?:en cuenta|presente)|toma nota|memorizalo)"
  i_do: |-
    (?:soy|estoy|tengo|voy|vivo|trabajo|bebo|tomo|prefiero|odio|quiero|necesito|duermo|suelo|hago|salgo|llego|uso|juego|hablo|puedo|he|naci
    |fumo|conduzco|aparco|aparque|guardo|guarde|deje|puse|apago|enciendo|ceno|desayuno|corro|estudio|llevo|pongo|leo)
  states: (?=(?:yo|me|a mi|nos|no|ya no|ahora|como|<i_do>) \w|(?:[\w-]+ ){1,7}?(?:es|son|esta|estan|tiene|tienen|se llama|vive|viene|trabaja|gustan?|era|<i_do>) \w)
  asks: (?:cuando|donde|quien|como|cual|cuales|cuant[oa]s?|si|lo que|a que|en que|aquella vez|aquel dia)\b
  # Not "olvide", which without its accent is also "I forgot".
  drop: (?:olvida|olvidate|olvidese|olvidar|olvidarte|olvides(?<=que olvides))
  forget: "<lead>(?:<drop>|borra|borrar|elimina|eliminar)(?: de)?"
  told: (?:te )?(?:dije|he dicho|conte|he contado|acabo de decir)
  about: (?:sobre|acerca de|del?)
  wrong: (?:(?:eso )?(?:esta mal|no es (?:asi|correcto|verdad)|es incorrecto)|te equivocas|te has equivocado)
  i_am: (?:yo )?(?:estoy|estamos|me siento|me encuentro|ando|llevo todo el dia)
  very: "(?: (?:muy|tan|super|bastante|un poco|algo|realmente|demasiado|totalmente))*"

unfinished: "<first><keep><how>(?: de)?(?:,? (?:que|esto|eso)<how>)?(?:[,:]? (?:yo|mi|mis|el|la))?<end>"
restate: <first><keep_that><how><end>
remember:
  - "<first><keep><how>(?: de)? (?:esto|lo siguiente)<how>[,.:] TEXT<end>"
  - "<first><keep><how>(?: de)?,? que,? (?=\\S+ \\S)TEXT(?:[,.] (?:es )?<scope>)?<end>"
  - "<first><keep><how>(?:[,:.]| (?=mis? )) ?(?!<asks>)<states>TEXT<end>"
  - "<lead><states>TEXT[,.;!] (?:(?:por favor|asi que|y) ){0,2}<keep_that><how><end>"
recall:
  - "<lead>(?:dime (?:todo )?(?:lo )?)?que(?: mas| cosas)? (?:recuerdas(?: <about> mi)?|sabes <about> mi)<end>"
  - "<lead>que te (?:pedi|he pedido|dije) que (?:recordaras|recuerdes)<end>"
  - "<lead>(?:dime (?:todo )?(?:lo )?)?que(?: mas)? recuerdas <about> TEXT<end>"
  - "<lead>que(?: mas)? sabes <about> (?=(?:mis?|nuestr[oa]s?|WHO)\\b)TEXT<end>"
  - "<lead>que <told> <about> TEXT<end>"
  - "<lead>(?:tu |todavia |aun )?(?:recuerdas|te acuerdas|te acordas|se acuerda)(?: del?)?(?: que)? (?!(?:de )?(?:mi|eso)\\W*$)TEXT<end>"
forget:
  - "<forget> (?:todo(?: lo que (?:sabes|recuerdas))?|lo que (?:sabes|recuerdas)) <about> mi<end>"
  - "<forget> todo lo que <told><end>"
  - "<forget> (?:todo )?lo que (?:<told>|sabes|recuerdas) <about> TEXT<end>"
  - "<lead>(?:<drop>(?: de)?|deja de recordar) que (?=\\S+ \\S)(?!<told>)TEXT<end>"
  - "<forget> TEXT de (?:tu|la) memoria<end>"
forget_else:
  - "<lead><drop> (?:(?:todo )?(?:lo )?<about> |(?=(?:mis?|nuestr[oa]s?|el|la|los|las|donde) ))(?!(?:eso|esto|mi|todo)\\W*$)(?!.*(?:[,;]| y ))TEXT<end>"
correct:
  - "<lead>(?:en realidad|correccion|perdon|<wrong>)[,.:]? (?=mis? |nuestr)<states>TEXT(?:,| y) no OLD<end>"
  - "<lead>correccion[,.:]? <states>TEXT<end>"
forget_that:
  - "<lead><drop>(?: de)? (?:eso|esto|eso ultimo|lo ultimo|lo que <told>)<end>"
correct_that:
  - "<lead>(?:<wrong>|no(?=,)|en realidad|perdon)[,.:]? (?:es|son|era|esta|estan) TEXT(?:(?:,| y) no OLD)?<end>"
  - "<lead><wrong>[,.:] <states>TEXT(?:(?:,| y) no OLD)?<end>"
maybe_correct:
  - "(?!.*\\b(?:quiero|necesito|dicho|dije)\\b)(?:en realidad,? )?(?:<states>|(?=[\\w ]+ ahora,))TEXT(?:, (?:y |ya )?no| y no|,? en (?:vez|lugar) de) OLD<end>"
  - "<lead>(?P<text>(?:yo |mi \\w+ |WHO )?(?:ya no|he dejado de|deje de) OLD)<end>"
  - "<lead>(?:en realidad,?|ahora,?|no,) <states>TEXT<end>"
  - "<lead>(?=.* ahora\\b)<states>TEXT<end>"
change:
  - "<lead>(?:cambia|cambiar|actualiza|corrige) (?=mis? |nuestr)OLD (?:a|al|por) TEXT<end>"
changed: "{old} es {text}"
maybe_recall:
  - "<lead>(?:que sabes|sabes algo) <about> TEXT<end>"
  - "<lead>(?:sabes|dime|recuerdame|no recuerdo|no me acuerdo(?: de)?) (?=<asks>|mis? )TEXT<end>"
question: ^<lead>(?:que|donde|cuando|quien|cual|cuales|cuant[oa]s?|a que|como se)\b
of_the_persona: \b(?:tu|tus|te|ti|eres|estas|usted|puedes)\b

own: \b(?:yo|mis?|me|mi[oa]s?|conmigo|soy|estoy|tengo)\b|(?:^|\b(?:no|ahora|siempre|nunca|solo|que|donde|cuando|lo|la) )<i_do>\b|^(?:ya )?no como\b
requested: \b(?:puedes|podrias|puede|podria|(?:vale|ok|de acuerdo)\W*$)
hearsay: \b(?:dijo|dice|ha dicho|pidio|escribio)$
scopes: {household: <household>, couple: <couple>, personal: <personal>}
pinned: <pinned>
lasts: <lasts>
seconds:
  "minutos?": 60
  "horas?": 3600
  "dias?|hoy": 86400
  "semanas?": 604800
  "mes(?:es)?": 2678400
  "anos?": 31622400
counts: {un: "1", una: "1", par: "2"}
vague: un[oa]s|poc[oa]s|vari[oa]s|algun[oa]s|medi[oa]

claims:
  - "(?:(?:yo )?soy(?: yo,?)?|(?:te |le )?habla|me llamo|aqui)(?: el| la)? WHO(?: otra vez)?"
claim_joint: "y"

clause: <hello>|pero|es que|que|uf|hoy|la verdad
clause_joint: y|pero|porque
moods:
  frustrated: <i_am><very> (?:frustrad|hart|enfadad|enojad|cabread|molest|furios|cansad(?=[oa]s? de\b))[oa]s?|que (?:rabia|frustrante|fastidio)|esto es<very> (?:frustrante|desesperante)
  stressed: <i_am><very> (?:estresad|agobiad|nervios|preocupad|ansios|desbordad)(?:isim)?[oa]s?|tengo (?:mucho |mucha )?(?:estres|ansiedad)|que (?:estres|agobio)
  tired: <i_am><very> (?:cansad|agotad|reventad|exhaust|molid|rendid)(?:isim)?[oa]s?|tengo (?:mucho |tanto )?sueno|que (?:sueno|cansancio)|que cansad[oa] estoy
  happy: <i_am><very> (?:feliz|felices|(?:content|encantad|emocionad|ilusionad)(?:isim)?[oa]s?|genial|de buen humor)|soy<very> feliz|que (?:alegria|feliz soy)
