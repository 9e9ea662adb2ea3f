names: [rutina de dormir, rutina de acostarse, hora de dormir]
cues:
  start: ["prepara la casa para dormir", "(me voy|nos vamos) a (la cama|dormir)"]
minute: un minuto
minutes: "{count} minutos"
last_call: ["En {minutes}, a la cama{to}.", "En {minutes} es hora de dormir{to}."]
last_call_prompt: Di en una frase corta que dentro de {minutes} será la hora de dormir. No preguntes nada.
offer: ["Es hora de dormir{to}. ¿Necesitas unos minutos más?", "Hora de ir a la cama{to}. ¿Quieres unos minutos más?"]
offer_prompt: Di que es hora de dormir y termina preguntando si necesita unos minutos más. Dos frases cortas.
bedtime: ["Es hora de dormir{to}.", "Hora de ir a la cama{to}."]
bedtime_prompt: Di en una frase corta que es hora de dormir. No preguntes nada.
granted: ["De acuerdo, {minutes} más.", "Muy bien, {minutes} más."]
most: "{minutes}, y ni uno más."
countdown: ["Buenas noches. Apagaré la luz en {minutes}.", "Que descanses. Apagaré la luz en {minutes}."]
others: "Buenas noches{to}. Dejo esta habitación como está."
cancelled: Entonces esta noche no hay rutina de dormir.
