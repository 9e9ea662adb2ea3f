names: [concentración, toques de atención, avisos de descanso]
cues:
  ate:
    - "(ya he (comido|desayunado|almorzado|merendado|cenado)|acabo de (comer|desayunar|almorzar|merendar|cenar))"
    - "(he (comido|desayunado|almorzado|merendado|cenado)|comí|desayuné|almorcé|merendé|cené) (a las|a la|sobre las|hace) {words}"

work:
  gentle: ["Llevas un buen rato trabajando. ¿Qué tal un descanso?", "Llevas mucho rato sin parar. Te vendría bien una pausa."]
  gentle_prompt: Quien te escucha lleva mucho rato trabajando sin parar. Sugiérele con suavidad una pausa, en una frase.
  firm: Sigues sin parar. Aléjate cinco minutos de la mesa.
  firm_prompt: Quien te escucha no ha hecho caso de la sugerencia de descansar. Insiste con más firmeza, en una frase.
  last: "Es la última vez que lo digo: para y descansa, por favor."
  last_prompt: Quien te escucha ha ignorado dos veces la sugerencia de descansar. Insiste con cariño y di que es la última vez.
still:
  gentle: ["Llevas un buen rato en el mismo sitio. ¿Y si estiras las piernas?", "Quizá sea hora de levantarse y moverse un poco."]
  gentle_prompt: Quien te escucha lleva mucho rato en la misma habitación. Sugiérele con suavidad estirar las piernas, en una frase.
  firm: Aún no te has movido. Un minuto de pie te sentaría bien.
  firm_prompt: Quien te escucha no ha hecho caso de la sugerencia de moverse. Insiste con más firmeza, en una frase.
  last: "Es la última vez que lo digo: levántate y camina un poco."
  last_prompt: Quien te escucha ha ignorado dos veces la sugerencia de moverse. Insiste con cariño y di que es la última vez.
partner:
  gentle: "{partner} está en casa. Podrías ir a saludar."
  gentle_prompt: "{partner}, la pareja de quien te escucha, ha llegado a casa mientras trabaja a solas. Sugiérele ir a saludar, en una frase."
  firm: "{partner} lleva ya un rato en casa. Seguro que el trabajo puede esperar."
  firm_prompt: "{partner}, la pareja de quien te escucha, lleva un rato en casa y sigue trabajando a solas. Sugiérele con más firmeza que pare, en una frase."
your_partner: Tu pareja
bedtime:
  gentle: Falta menos de una hora para acostarte. Es buen momento para ir terminando.
  gentle_prompt: A quien te escucha le falta menos de una hora para acostarse. Sugiérele ir terminando, en una frase.
  firm: Ya casi es tu hora de dormir. Toca acabar lo que estés haciendo.
  firm_prompt: Ya casi es la hora de dormir de quien te escucha. Dile con más firmeza que termine, en una frase.
appointment:
  gentle: "Dentro de {minutes} minutos: {what}."
  gentle_prompt: La cita que se adjunta empieza dentro de {minutes} minutos. Menciónala con los minutos, con calma, en una frase.
  firm: "Faltan {minutes} minutos para {what}. Ve preparándote."
  firm_prompt: La cita que se adjunta empieza dentro de {minutes} minutos. Dilo con los minutos, y que es hora de prepararse.
  last: "Solo faltan {minutes} minutos para {what}."
  last_prompt: La cita que se adjunta empieza en solo {minutes} minutos. Dilo con los minutos, con urgencia, en una frase.
  later: "Lo siguiente, a las {time}: {what}."
  none: No veo más citas hoy.
meal:
  gentle: ["Quizá sea hora de picar algo. ¿Cuándo has comido por última vez?", "Hace rato que no sé de ninguna comida. ¿Cuándo has comido?"]
  gentle_prompt: Puede que quien te escucha lleve horas sin comer. Pregúntale con suavidad cuándo ha comido. Acaba con esa pregunta.
  firm: De verdad, deberías comer algo. ¿Has comido ya?
  firm_prompt: Puede que quien te escucha siga sin comer. Anímale a hacerlo, y acaba preguntando si ya ha comido.
  last: "Es la última vez que lo pregunto: ¿has comido?"
  last_prompt: Puede que quien te escucha siga sin comer. Di que es la última vez que lo preguntas, y acaba preguntando si ha comido.
  noted: "Apuntado: has comido a las {time}."
  now: Muy bien. Apunto que ya has comido.
  not_yet: Pues come algo en cuanto puedas.
  unclear: No he entendido cuándo. Puedes decir «he comido a las dos».
  who: No sé quién habla, así que no lo he apuntado.
