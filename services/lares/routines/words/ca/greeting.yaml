names: [salutació, salutacions]
anyone: qui hi hagi
and: "{first} i {last}"
hello:
  morning: ["Bon dia{to}.", "Hola{to}."]
  noon: ["Hola{to}.", "Bon dia{to}."]
  afternoon: ["Bona tarda{to}.", "Hola{to}."]
  evening: ["Bon vespre{to}.", "Hola{to}."]
  night: ["Bona nit{to}.", "Hola{to}."]
welcome: ["Hola{to}. Per fi a casa!", "Hola{to}. Quina alegria."]
nag:
  - "Fa una bona estona que ets aquí{to}. T'aniria bé canviar d'aires."
  - "Encara ets aquí{to}? Potser toca fer una pausa."
  - "I si estires una mica les cames{to}?"
bedtime: ["Preparo la casa per anar a dormir?", "Començo la rutina d'anar a dormir?"]
context: "La casa ara mateix; esmenta-ho només si escau: {states}."
tasks:
  hello: Saluda {name}, que acaba d'entrar, amb una frase curta. No facis preguntes.
  welcome: Dona la benvinguda a casa a {name} amb una frase curta. No facis preguntes.
  nag: Has saludat {name} fa una estona i continua al mateix lloc. Comenta-ho amb amabilitat, en una frase curta. No facis preguntes.
