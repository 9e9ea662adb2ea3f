# The English file explains the fields.
terms:
  please: (?:si us plau|sisplau|tambe|(?:em )?(?:pots|podries|pot|podria)|(?:vull|necessito|m'agradaria) que)
  lead: "(?:(?:<hello>|<please>|ah|per cert|una cosa(?: mes)?|no(?=,)|espera)[,.:!]? ){0,5}"
  end: (?:[,.]? (?:si us plau|sisplau|gracies|merci)|, (?:d'acord|ok|entesos)){0,2}
  household: (?:per (?:a )?(?:tothom|tots|totes|(?:tota )?la (?:casa|familia)))
  couple: (?:(?:nomes )?(?:per a|per|entre) (?:nosaltres (?:dos|dues)|tots dos|totes dues)|per als dos)
  personal: (?:nomes per (?:a )?mi|en privat|entre tu i jo)
  scope: (?:<couple>|<household>|<personal>)
  pinned: (?:sempre|mai)
  lasts: (?:(?:nomes )?(?:durant|per) (?:(?:els|les|el|la) (?:proxim|proper)\w* |aquesta? )?(?:[\w-]+ ){0,3}?(?:minuts?|hora|hores|dia|dies|setmana|setmanes|mes(?:os)?|anys?|avui))
  how: (?:,? (?:<scope>|<lasts>|(?:per )?sempre|mai|be|per (?:a )?(?:despres|la propera|al futur)|a partir d'ara)){0,3}
  first: <lead>(?:(?:<scope>|<lasts>|sempre|a partir d'ara|si us plau),? ){0,3}
  keep: |-
    (?:recorda(?:'t)?|recordi|(?<=que )recordis|(?:(?<=pots )|(?<=podries ))(?:(?<!em pots )(?<!em podries )recordar|apuntar|anotar)|memoritza|(?:desa|guarda) a la memoria|(?:no|mai) (?:t')?oblidis
    |(?:tingues|ten) (?:en compte|present)|apunta(?:'t)?|anota|pren nota|(?<=que )sapigues)
  keep_that: (?:recorda-ho|recorda aixo|recorda-te'n|no ho oblidis|no te n'oblidis|tingues-ho (?:en compte|present)|pren(?:-ne)? nota)
  i_do: |-
    (?:soc|estic|tinc|vaig|visc|treballo|bec|prenc|prefereixo|odio|vull|necessito|dormo|faig|surto|arribo|jugo|parlo|puc|he|menjo
    |fumo|condueixo|aparco|guardo|apago|encenc|sopo|esmorzo|corro|estudio|porto|poso|llegeixo)
  my: (?:(?:el|la|els|les) (?:meu|meva|meus|meves|nostre|nostra|nostres) |(?:mon|ma) )
  states: (?=m'\w|(?:jo|em|a mi|ens|no|ja no|ara|<i_do>) \w|(?:[\w'·-]+ ){1,7}?(?:es|son|esta|estan|te|tenen|viu|ve|treballa|agrada|agraden|era|<i_do>) \w)
  asks: (?:quan|on|qui|com|quin|quina|quins|quines|quant[as]?|si|el que|a quina|aquella vegada|aquell dia)\b
  drop: (?:oblida(?:'t)?|oblidi|oblidar|oblidis(?<=que oblidis))
  forget: "<lead>(?:<drop>|esborra|esborrar|elimina|eliminar)(?: de)?"
  told: (?:t'he (?:dit|explicat)|he dit|(?:et )?vaig (?:dir|explicar)|t'acabo de dir)
  about: (?:(?:sobre|de|del|dels) |d')
  of_mine: (?:<my>|(?:meu|meus|nostre|nostres) )
  wrong: (?:(?:aixo )?(?:esta malament|no es (?:aixi|correcte|veritat)|es incorrecte)|t'equivoques|t'has equivocat)
  i_am: (?:jo )?(?:estic|estem|em sento|em trobo|vaig)
  very: "(?: (?:molt|tan|super|forca|bastant|una mica|realment|massa|ben|totalment))*"

unfinished: "<first><keep><how>(?: de)?(?:,? (?:que|aixo)<how>)?(?:[,:]? (?:jo|el|la|el meu|la meva))?<end>"
restate: <first><keep_that><how><end>
remember:
  - "<first><keep><how> (?:aixo|el seguent)<how>[,.:] TEXT<end>"
  - "<first><keep><how>(?: de)?,? que,? (?=\\S+[ ']\\S)TEXT(?:[,.] (?:es )?<scope>)?<end>"
  - "<first><keep><how>(?:[,:.]| (?=<my>)) ?(?!<asks>)<states>TEXT<end>"
  - "<lead><states>TEXT[,.;!] (?:(?:si us plau|aixi que|i) ){0,2}<keep_that><how><end>"
recall:
  - "<lead>(?:digues-me (?:tot )?(?:el )?)?que(?: mes)? (?:recordes(?:,? <about>mi)?|(?:en )?saps,? <about>mi)<end>"
  - "<lead>que (?:t'he demanat|et vaig demanar) que (?:recordessis|recordis)<end>"
  - "<lead>(?:digues-me (?:tot )?(?:el )?)?que(?: mes)? (?:en )?recordes,? <about>TEXT<end>"
  - "<lead>que(?: mes)? (?:en )?saps,? <about>(?=<of_mine>|<mister>WHO\\b)TEXT<end>"
  - "<lead>que <told> <about>TEXT<end>"
  - "<lead>(?:tu |encara |que )?(?:et |te'n )?recordes,? (?:<about>|que )?(?!(?:de |d')?(?:mi|aixo)\\W*$)TEXT<end>"
forget:
  - "<lead>(?:(?:oblida|esborra)-ho tot|<forget> (?:tot(?: el que (?:saps|recordes))?|el que (?:saps|recordes))) <about>mi<end>"
  - "<forget> tot el que <told><end>"
  - "<forget> (?:tot )?el que (?:<told>|saps|recordes) <about>TEXT<end>"
  - "<lead>(?:<drop>(?: de)?|deixa de recordar) que (?=\\S+[ ']\\S)(?!<told>)TEXT<end>"
  - "<forget> TEXT de la (?:teva )?memoria<end>"
forget_else:
  - "<lead><drop> (?:(?:tot )?(?:allo )?<about>|(?=(?:el|la|els|les|on) |l'))(?!(?:aixo|mi|tot)\\W*$)(?!.*(?:[,;]| i ))TEXT<end>"
correct:
  - "<lead>(?:en realitat|de fet|correccio|perdo|<wrong>)[,.:]? (?=<my>)<states>TEXT(?:,| i) no(?: pas)? OLD<end>"
  - "<lead>correccio[,.:]? <states>TEXT<end>"
forget_that:
  - "<lead><drop> (?:(?:d')?aixo(?: ultim)?|el que <told>)<end>"
correct_that:
  - "<lead>(?:<wrong>|no(?=,)|en realitat|de fet|perdo)[,.:]? (?:es|son|era|esta|estan) TEXT(?:(?:,| i) no(?: pas)? OLD)?<end>"
  - "<lead><wrong>[,.:] <states>TEXT(?:(?:,| i) no(?: pas)? OLD)?<end>"
maybe_correct:
  - "(?!.*\\b(?:vull|necessito|dit)\\b)(?:(?:en realitat|de fet),? )?(?:<states>|(?=[\\w ]+ ara,))TEXT(?:(?:, (?:i |ja )?no| i no)(?: pas)?|,? en (?:comptes|lloc) de) OLD<end>"
  - "<lead>(?P<text>(?:jo |<my>\\w+ |<mister>WHO )?(?:ja no|he deixat de|vaig deixar de) OLD)<end>"
  - "<lead>(?:(?:en realitat|de fet|ara),?|no,) <states>TEXT<end>"
  - "<lead>(?=.* ara\\b)<states>TEXT<end>"
change:
  - "<lead>(?:canvia|canviar|actualitza|corregeix) (?=<my>)OLD (?:a|al|per|pel) TEXT<end>"
changed: "{old} és {text}"
maybe_recall:
  - "<lead>(?:que (?:en )?saps|saps (?:res|alguna cosa)),? <about>TEXT<end>"
  - "<lead>(?:saps|digues-me|recorda'm|no recordo) (?=<asks>|<my>)TEXT<end>"
question: ^<lead>(?:que|on|quan|qui|quin|quina|quins|quines|quant[as]?|a quina|com es)\b
of_the_persona: \b(?:tu|teu|teva|teus|teves|et|ets|estas|pots|voste)\b|\bt'

own: \b(?:jo|mi|em|meu|meva|meus|meves|mon|ma|<i_do>)\b|\bm'
requested: \b(?:pots|podries|pot|podria|(?:d'acord|ok|entesos)\W*$)
hearsay: \b(?:va dir|diu|ha dit|va demanar|va escriure)$
# "Per a tots dos" starts like "per a tots".
scopes: {couple: <couple>, household: <household>, personal: <personal>}
pinned: <pinned>
lasts: <lasts>
seconds:
  "minuts?": 60
  "hora|hores": 3600
  "dia|dies|avui": 86400
  "setmana|setmanes": 604800
  "mes(?:os)?": 2678400
  "anys?": 31622400
counts: {un: "1", una: "1", dues: "2", parell: "2"}
vague: uns|unes|pocs|poques|alguns|algunes|mig|mitja

claims:
  - "(?:(?:jo )?soc(?: jo,?)?|(?:et )?parla|em dic|aqui) <mister>WHO(?: un altre cop)?"
claim_joint: i

clause: <hello>|pero|es que|que|uf|avui|la veritat
clause_joint: i|pero|perque
moods:
  frustrated: <i_am><very> (?:(?:frustra|enfada|emprenya)(?:t|da|ts|des)|farta?|tipa?(?= d)|cansa(?:t|da)(?= de\b| d'))|quina rabia|aixo es<very> (?:frustrant|desesperant)
  stressed: <i_am><very> (?:(?:estressa|atabala|angoixa|preocupa|amoina|desborda|agobia)(?:t|da|ts|des)|nerviosa?)|tinc (?:molt |molta )?(?:estres|ansietat)|quin estres
  tired: <i_am><very> (?:(?:cansa|esgota|rebenta|balda)(?:t|da|ts|des|dissima?)|fet pols|feta pols)|tinc (?:molta |tanta )?son|quina son
  happy: <i_am><very> (?:felic|content(?:a|s|es)?|(?:encanta|emociona)(?:t|da)|genial|de bon humor)|soc<very> felic|quina alegria
