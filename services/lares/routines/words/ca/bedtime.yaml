names: [rutina de dormir, rutina d'anar a dormir, hora de dormir]
cues:
  start: ["prepara la casa per dormir", "(me'n vaig|ens n'anem) (al llit|a dormir)"]
minute: un minut
minutes: "{count} minuts"
last_call: ["D'aquí a {minutes}, cap al llit{to}.", "D'aquí a {minutes} és hora de dormir{to}."]
last_call_prompt: Digues en una frase curta que d'aquí a {minutes} serà hora de dormir. No preguntis res.
offer: ["És hora de dormir{to}. Necessites uns minuts més?", "Hora d'anar al llit{to}. Vols uns minuts més?"]
offer_prompt: Digues que és hora de dormir i acaba preguntant si necessita uns minuts més. Dues frases curtes.
bedtime: ["És hora de dormir{to}.", "Hora d'anar al llit{to}."]
bedtime_prompt: Digues en una frase curta que és hora de dormir. No preguntis res.
granted: ["D'acord, {minutes} més.", "Molt bé, {minutes} més."]
most: "{minutes}, i ni un més."
countdown: ["Bona nit. Apagaré el llum d'aquí a {minutes}.", "Que descansis. Apagaré el llum d'aquí a {minutes}."]
others: "Bona nit{to}. Deixo aquesta habitació com està."
cancelled: Doncs aquesta nit no hi ha rutina de dormir.
