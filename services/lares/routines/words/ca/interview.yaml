names: [entrevista]
cues:
  start: ["entrevista'm", "(continua|reprèn|continuem) (l'entrevista|la meva entrevista)"]
  again: ["entrevista'm (una altra vegada|de nou)", "(repeteix|reinicia) (l'entrevista|la meva entrevista)"]
leads:
  opening: Unes quantes preguntes, per conèixer-te millor. Pots dir «passo» o «prou» quan vulguis.
  resuming: Continuem on ho vam deixar.
  noted: [Apuntat., Gràcies., Entesos.]
  skipped: [D'acord., Molt bé.]
  baffled: Deixem-la estar.
  retry:
    name: Només el nom, si us plau.
    spelling: Només el nom tal com sona, amb lletres.
    text: En poques paraules, si us plau.
    bedtime: Necessito una hora, com ara les onze.
    rising: Necessito una hora, com ara les set.
    degrees: Necessito una temperatura, com ara 21.
    verbosity: Tria'n una de les tres.
questions:
  identity: {nickname: "Com vols que et digui?", pronunciation: "Si pronuncio malament el teu nom, com l'escriuries tal com sona?"}
  household: {members: "Amb qui vius?", pets: "Quines mascotes tens?"}
  work: {job: "De què treballes?", hours: "Quin horari de feina fas?"}
  schedule: {wake: "A quina hora et sols llevar?", bedtime: "A quina hora t'agrada anar a dormir?"}
  health: {allergies: "A què tens al·lèrgia, si en tens cap?", diet: "Quina dieta segueixes, si en segueixes cap?"}
  environment: {temperature: "A quina temperatura t'agrada la casa?"}
  media: {music: "Quina música t'agrada?", shows: "Què t'agrada mirar?"}
  communication: {verbosity: "Prefereixes les meves respostes breus, normals o detallades?"}
  privacy: {off_limits: "Quins temes no he de treure mai?"}
openings:
  identity:
    nickname: [digues-me, em pots dir, pots dir-me, em dic, soc, soc en, soc la, soc el]
    pronunciation: [es pronuncia, es diu, com]
  household: {members: [visc amb, amb], pets: [tinc, tenim]}
  work: {job: [treballo de, treballo com a, faig de, soc, de], hours: [treballo, el meu horari és]}
  health: {allergies: [tinc al·lèrgia a, soc al·lèrgic a, soc al·lèrgica a, tinc al·lèrgia al, tinc al·lèrgia als, a, al, als], diet: [soc, segueixo]}
  media: {music: [m'agrada, m'agraden, m'encanta, escolto, sobretot], shows: [m'agrada, m'agraden, m'agrada mirar, miro, sobretot]}
  privacy: {off_limits: [no parlis de, no em parlis de, no parlis mai de, no esmentis, no treguis]}
fillers: [doncs, bé, eh, sí, d'acord, és clar]
skips: [passo, passa, salta, salta-la, següent, la següent, següent pregunta, "no", res, a res, ningú, amb ningú, cap, no ho sé, no en tinc, no treballo, visc sol, visc sola, prefereixo no dir-ho, si us plau, gràcies]
pauses: [prou, para, atura, atura l'entrevista, després, més tard, ara no, per avui, continuem després, si us plau]
halves: [am, pm, del matí, de la tarda, migdia]
negations: ["no", mai, menys]
lengths:
  brief: [breus, breu, curt*, concis*]
  normal: [normals, normal, com ara]
  detailed: [detallades, detall*, llarg*]
paused: Ho deixem aquí. Digues «continua l'entrevista» quan vulguis.
unstored: No ho he pogut desar, així que continuem més tard.
some_left: Això és tot per ara. Algunes preguntes poden esperar que no hi hagi ningú més.
done: Ja ho tenim tot. Gràcies.
complete: No em queda res per preguntar. Digues «entrevista'm de nou» per canviar les respostes.
who: Per a això he de saber qui ets. Registra la teva veu, o escriu-me amb la sessió iniciada.
