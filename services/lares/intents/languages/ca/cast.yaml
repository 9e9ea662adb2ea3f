# The English file explains the fields.
terms:
  hello: (?:ei|eh|hola|ok|va|vinga|be|doncs|mira|a veure|ara|i|perdona|escolta|bon dia|bona (?:tarda|nit))
  asking: (?:si us plau|sisplau|(?:em )?(?:pots|podries|pot|podria)|puc|vull|voldria|necessito|prefereixo|m'agradaria|deixa'm)
  polite: (?:si us plau|sisplau|gracies|ara|un altre cop|un moment|una estona|una mica|a partir d'ara)
  humour: (?:sentit de l'humor|humor)
  honesty: (?:sinceritat|honestedat|franquesa)
  directness: (?:concisio|nivell directe)
  mine: (?:(?:el teu|la teva|el|la) |l')?(?:(?:nivell|ajust) (?:de |d'))?
  softly: (?:una mica |molt )?
  be: (?:sigues|sigui|ser|posa't) <softly>
  mister: (?:(?:en|na|el|la) |l')?

before: <hello>|<asking>
after: <polite>
joint: i pregunta-li|i digues-li que|i que|i|(?=sobre\b|de\b)
handoffs:
  - "(?:(?:passa|posa|connecta)(?:'m|'ns)?|(?:passar|posar)(?:-me)?|em (?:passes|poses))(?: amb| a| al)? <mister>WHO"
  - (?:parlar|xerrar|conversar) amb <mister>WHO
  - "(?:crida|porta|porta'm|canvia|canviar|torna|tornar)(?: a| al| amb)? <mister>WHO"
  - que (?:s'hi posi|vingui|torni) <mister>WHO
  - hi (?:es|ha) <mister>WHO
relayed_order: (?:digues|demana)(?:-li)? (?:a|al) <mister>WHO que
relayed_question: pregunta(?:-li)? (?:a|al) <mister>WHO
after_a_name: que|qui|quan|on|per que|com|quin|quina|quant|digues|explica|dona|recomana|ajuda|pots|si us plau|jo|em|tinc|estic|vull|saps|recorda que|oblida que
before_a_name: gracies|si us plau|adeu|fins despres|com estas|com va|hi ets|que en penses
articles: el|la|en|l|els|les

dials: {humour: <humour>, honesty: <honesty>, directness: <directness>}
set:
  - "(?:(?:posa|posa't|posar|ajusta|ajustar|canvia|apuja|puja|abaixa|baixa|deixa) )?<mine>DIAL(?: al| a| en)? AMOUNT"
up:
  - "(?:apuja|puja|apujar|augmenta|augmentar|mes) (?:una mica )?<mine>DIAL(?: (?:un|en) AMOUNT)?"
down:
  - "(?:abaixa|baixa|abaixar|redueix|reduir|menys) (?:una mica )?<mine>DIAL(?: (?:un|en) AMOUNT)?"
read:
  - (?:quin es el teu (?:nivell|ajust) (?:de |d')|a quant (?:esta|tens) <mine>)DIAL
more:
  humour: <be>(?:mes (?:graciosa?|divertit|divertida)|menys seriosa?)
  honesty: <be>mes (?:sincera?|franca?|honesta?)
  directness: <be>mes direct[ea]
less:
  humour: <be>(?:menys (?:graciosa?|divertit|divertida)|mes seriosa?)
  honesty: <be>(?:menys (?:sincera?|franca?|brusca?)|mes (?:delicat|delicada|diplomatica?))
  directness: <be>menys direct[ea]
variants:
  verbose: (?:(?:passa|canvia) al? |fes servir el )?mode (?:detallat|extens)|<be>mes (?:detallat|detallada)|(?:dona'm )?respostes mes llargues
  standard: (?:(?:passa|canvia|torna) al? |fes servir el )?mode estandard|<be>(?:mes )?breu|(?:dona'm )?respostes mes curtes
who: "qui ets(?: tu)?|qui parla|amb qui (?:parlo|estic parlant)|com et dius"
cast: amb qui (?:mes )?puc parlar|qui mes hi ha|quins personatges (?:hi ha|tens)
small_talk:
  hello: "hola|bon dia|bona tarda"
  help: "que (?:mes )?(?:pots|saps) fer|que (?:et )?puc (?:dir|demanar|preguntar)|com funciones"
  thanks: "(?:moltes )?gracies|merci"

common: abans aixo algun alguna altra altre aquest aquesta aqui avui bona cada cosa coses crec dema despres digues doncs
  ella ells entre esta estan estar estas estic explica fins gracies hola llavors menys meva mica millor molt molta necessito nomes
  parlar pero perque plau pots quan quant quin quina saps sembla sempre sobre tambe tens teva tinc tota tothom tots vull
