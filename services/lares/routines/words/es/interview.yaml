names: [entrevista]
cues:
  start: ["entrevístame", "(continúa|sigue con|sigamos con|retoma) (la|mi) entrevista"]
  again: ["entrevístame (otra vez|de nuevo)", "(repite|reinicia) (la|mi) entrevista"]
leads:
  opening: Unas preguntas, para conocerte mejor. Puedes decir «paso» o «para» cuando quieras.
  resuming: Seguimos donde lo dejamos.
  noted: [Apuntado., Gracias., Entendido.]
  skipped: [De acuerdo., Vale.]
  baffled: Dejemos esa.
  retry:
    name: Solo el nombre, por favor.
    spelling: Solo el nombre tal como suena, con letras.
    text: En pocas palabras, por favor.
    bedtime: Necesito una hora, como las once y media.
    rising: Necesito una hora, como las siete y media.
    degrees: Necesito una temperatura, como 21.
    verbosity: Elige una de las tres.
questions:
  identity: {nickname: "¿Cómo quieres que te llame?", pronunciation: "Si pronuncio mal tu nombre, ¿cómo lo escribirías tal como suena?"}
  household: {members: "¿Con quién vives?", pets: "¿Qué mascotas tienes?"}
  work: {job: "¿De qué trabajas?", hours: "¿Qué horario de trabajo tienes?"}
  schedule: {wake: "¿A qué hora sueles levantarte?", bedtime: "¿A qué hora te gusta acostarte?"}
  health: {allergies: "¿A qué tienes alergia, si tienes alguna?", diet: "¿Qué dieta sigues, si sigues alguna?"}
  environment: {temperature: "¿A qué temperatura te gusta la casa?"}
  media: {music: "¿Qué música te gusta?", shows: "¿Qué te gusta ver?"}
  communication: {verbosity: "¿Prefieres mis respuestas breves, normales o detalladas?"}
  privacy: {off_limits: "¿Qué temas no debo sacar nunca?"}
openings:
  identity:
    nickname: [llámame, puedes llamarme, me puedes llamar, me llamo, soy]
    pronunciation: [se pronuncia, se dice, como]
  household: {members: [vivo con, con], pets: [tengo, tenemos]}
  work: {job: [trabajo de, trabajo como, soy, de], hours: [trabajo, mi horario es]}
  health: {allergies: [tengo alergia a, soy alérgico a, soy alérgica a, tengo alergia al, soy alérgico al, soy alérgica al, a, al], diet: [soy, sigo]}
  media: {music: [me gusta, me gustan, me encanta, escucho, sobre todo], shows: [me gusta, me gustan, me gusta ver, veo, sobre todo]}
  privacy: {off_limits: [no hables de, no me hables de, nunca hables de, no menciones, no saques]}
fillers: [pues, bueno, eh, sí, vale, claro]
skips: [paso, pasa, salta, sáltala, saltar, siguiente, la siguiente, siguiente pregunta, "no", nada, a nada, nadie, con nadie, ninguno, ninguna, no sé, no lo sé, no tengo, no trabajo, vivo solo, vivo sola, prefiero no decirlo, por favor, gracias]
pauses: [para, para la entrevista, basta, ya basta, luego, más tarde, ahora no, por hoy, seguimos luego, por favor]
halves: [am, pm, de la mañana, de la tarde, mediodía]
negations: ["no", nunca, menos]
lengths:
  brief: [breves, breve, corta*, concisa*]
  normal: [normales, normal, como ahora]
  detailed: [detalladas, detall*, larga*]
paused: Lo dejamos aquí. Di «continúa la entrevista» cuando quieras.
unstored: No he podido guardarlo, así que seguimos luego.
some_left: Es todo por ahora. Algunas preguntas pueden esperar a que estés a solas.
done: Eso es todo. Gracias.
complete: No me queda nada que preguntar. Di «entrevístame otra vez» para cambiar tus respuestas.
who: Para eso necesito saber quién eres. Registra tu voz, o escríbeme con tu sesión iniciada.
