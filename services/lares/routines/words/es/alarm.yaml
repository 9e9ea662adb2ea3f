names: [rutina de despertar, rutina del despertador]
rung0: ["Buenos días{to}. Son las {time}.", "Son las {time}{to}. Buenos días."]
rung0_prompt: Da los buenos días{to} con suavidad y di la hora, {time}. No preguntes nada.
rung1: "Es hora de levantarse{to}. Son las {time}."
rung1_prompt: Di con amabilidad que es hora de levantarse{to}, y la hora, {time}. No preguntes nada.
rung2: "Son las {time}{to}. Cuando te levantes, di «para». Si quieres dormir más, «pospón»."
rung3: "¡Despierta{to}! Son las {time}."
rung3_prompt: Pide con energía que despierte{to} y di la hora, {time}. No preguntes nada.
rung4: "¡Último aviso{to}! Son las {time} y no volveré a sonar."
snoozed: Volveré a sonar a las {time}.
