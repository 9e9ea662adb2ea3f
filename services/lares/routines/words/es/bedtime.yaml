names: [rutina de dormir, rutina de acostarse, hora de dormir]
cues:
  start: ["prepara la casa para dormir", "(me voy|nos vamos) a (la cama|dormir)"]
minute: un minuto
minutes: "{count} minutos"
last_call: ["En {minutes}, a la cama.", "Último aviso: en {minutes} es hora de dormir."]
last_call_prompt: Di en una frase corta que dentro de {minutes} será la hora de dormir. No preguntes nada.
offer: ["Es hora de dormir. ¿Necesitas unos minutos más?", "Hora de ir a la cama. ¿Quieres unos minutos más?"]
offer_prompt: Di que es hora de dormir y termina preguntando si necesita unos minutos más. Dos frases cortas.
bedtime: ["Es hora de dormir.", "Hora de ir a la cama."]
bedtime_prompt: Di en una frase corta que es hora de dormir. No preguntes nada.
granted: ["De acuerdo, {minutes} más.", "Muy bien, {minutes} más."]
most: "{minutes}, y ni uno más."
countdown: ["Buenas noches. Apagaré la luz en {minutes}.", "Que descanses. Apagaré la luz en {minutes}."]
others: Buenas noches. Dejo esta habitación como está, por si alguien se queda.
cancelled: Entonces esta noche no hay rutina de dormir.
