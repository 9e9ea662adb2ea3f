names: [rutina de relajación, avisos para dormir]
gentle: ["Se está haciendo tarde.", "El día ya casi se acaba."]
firmer: ["Quizá sea hora de dormir.", "No vendría mal dormir un poco."]
plain: ["De verdad, es hora de dormir.", "Mañana todo será más fácil después de dormir."]
final: "Es lo último que digo esta noche: a dormir."
sleep: Dulces sueños.
gentle_prompt: Insinúa con mucha suavidad que se está haciendo tarde.
firmer_prompt: Sugiere con amabilidad que quizá sea hora de dormir.
plain_prompt: Di claramente, sin regañar, que es hora de dormir.
final_prompt: Di que es hora de dormir y que es lo último que dirás esta noche.
sleep_prompt: Desea dulces sueños.
asking: "Usa una frase corta, no nombres a nadie y termina con esta misma pregunta: {question}"
telling: Usa una frase corta, no nombres a nadie y no preguntes nada.
offers:
  tv: ¿Lo apago todo, también la tele?
  media: ¿Paro lo que suena y lo apago todo?
  light: ¿Apago la luz?
  music: ¿Lo apago todo y pongo algo para dormir?
