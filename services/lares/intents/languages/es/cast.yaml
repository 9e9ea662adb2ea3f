# The English file explains the fields.
terms:
  hello: "(?:oye|oiga|hey|hola|ok|vale|bueno|pues|venga|mira|a ver|ahora|y|perdona|disculpa|escucha|buenos dias|buenas(?: tardes| noches)?)"
  asking: (?:por favor|porfa|(?:me )?(?:puedes|podrias|puede|podria)|puedo|quiero|quisiera|necesito|prefiero|me gustaria|dejame|deja que)
  polite: (?:por favor|porfa|gracias|ahora|otra vez|de nuevo|un momento|un rato|un poco|a partir de ahora)
  humour: (?:sentido del humor|humor)
  honesty: (?:sinceridad|honestidad|franqueza)
  directness: (?:concision|claridad al hablar|nivel directo)
  mine: (?:(?:tu|su|el|la) )?(?:(?:nivel|ajuste) de )?
  softly: (?:un poco |algo |mucho )?
  be: (?:se|sea|ser|ponte|seas) <softly>

before: <hello>|<asking>
after: <polite>
joint: y preguntale|y dile que|y que|y|(?=sobre\b|de\b)
handoffs:
  - (?:(?:pasa|pasar|pase|pon|poner|ponga|comunica|comunicar|conecta)(?:me|nos)?|me (?:pasas|pones)) (?:con|a|al) WHO
  - (?:hablar|hable|charlar|conversar) con WHO
  - (?:llama|llamar|trae|traeme|dame|cambia|cambiar|vuelve|volver) (?:a|al|con) WHO
  - que (?:se ponga|venga|vuelva) WHO
  - "esta WHO(?: ahi| por ahi)?"
relayed_order: (?:dile|pidele) (?:a|al) WHO que
relayed_question: preguntale (?:a|al) WHO
after_a_name: que|quien|cuando|donde|por que|como|cual|cuanto|dime|cuentame|dame|explicame|recomiendame|ayudame|puedes|por favor|yo|me|tengo|estoy|quiero|sabes|recuerda que|olvida que
before_a_name: gracias|por favor|adios|hasta luego|como estas|que tal|estas ahi|que opinas
articles: el|la|mi|nuestro|nuestra

dials: {humour: <humour>, honesty: <honesty>, directness: <directness>}
set:
  - "(?:(?:pon|ponte|poner|ajusta|ajustar|cambia|sube|subir|baja|bajar|deja) )?<mine>DIAL(?: al| a| en)? AMOUNT"
up:
  - "(?:sube|subir|aumenta|aumentar|mas) (?:un poco )?<mine>DIAL(?: (?:un|en) AMOUNT)?"
down:
  - "(?:baja|bajar|reduce|reducir|menos) (?:un poco )?<mine>DIAL(?: (?:un|en) AMOUNT)?"
read:
  - (?:cual es tu (?:nivel|ajuste) de|a cuanto (?:esta|tienes) (?:tu|el|la)) DIAL
more:
  humour: <be>(?:mas (?:gracios|divertid)[oa]|menos seri[oa])
  honesty: <be>mas (?:sincer|franc|honest)[oa]
  directness: <be>mas direct[oa]
less:
  humour: <be>(?:menos (?:gracios|divertid)[oa]|mas seri[oa])
  honesty: <be>(?:menos (?:sincer|franc|brusc)[oa]|mas (?:delicad|diplomatic)[oa])
  directness: <be>menos direct[oa]
variants:
  verbose: (?:(?:pasa|cambia) al? |usa el )?modo (?:detallado|extenso)|<be>mas detallad[oa]|(?:dame )?respuestas mas largas
  standard: (?:(?:pasa|cambia|vuelve) al? |usa el )?modo estandar|<be>(?:mas )?breve|(?:dame )?respuestas mas cortas
who: "quien eres(?: tu)?|quien habla|con quien (?:hablo|estoy hablando)|como te llamas"
cast: con quien (?:mas )?puedo hablar|quien mas hay|que personajes (?:hay|tienes)
small_talk:
  hello: "hola|buenos dias|buenas(?: tardes)?"
  help: "que (?:mas )?(?:puedes|sabes) hacer|que (?:te )?puedo (?:decir|pedir|preguntar)(?:te)?|como funcionas"
  thanks: "(?:muchas |mil )?gracias"

common: algo alguna alguno ahora antes aqui bien buena bueno cada como cosa cosas creo cual cuando cuanto cuentame dame decir
  desde despues dime donde ella ellos entonces entre eres esta estan estar estas este esto estoy favor gracias gusta hablar
  hace hacer hasta hola manana mejor menos mucho mucha nada necesito nunca otra otro para parece pero poco porque puede puedes
  puedo quien quiero sabes siempre sobre solo tambien tengo tiene tienes toda todo todos usted vale
