names: [terapia, sesión de terapia, sesión de escucha]
cues:
  start: ["(necesito|quiero) (terapia|una sesión de terapia|hablar en privado)"]
  couple: ["(empieza|inicia|empecemos) [la|una] (terapia|sesión) de pareja", "(necesitamos|queremos) hablar en privado"]
  forget: ["(olvida|borra) (mi|nuestra) terapia", "(olvida|borra) (mis|nuestras) sesiones [de terapia]"]
opening:
  first: Soy un programa, no un profesional clínico, y esto no sustituye a una terapia. Pero puedo escuchar. Di «para» cuando quieras. ¿Qué te ronda la cabeza?
  again: Como la otra vez, soy un programa, no un profesional clínico. Di «para» cuando quieras. ¿Cómo han ido las cosas desde que hablamos?
  couple: Soy un programa, no un profesional clínico, y no tomo partido. Hablad por turnos, y decid «para» cuando queráis. ¿Quién quiere empezar?
listen:
  - Te escucho. ¿Me cuentas un poco más?
  - ¿Cómo te hizo sentir eso?
  - ¿Qué es lo que más te pesa de todo eso?
  - ¿Qué crees que necesitas ahora?
  - ¿Qué le dirías a alguien querido en tu lugar?
  - Tómate tu tiempo. ¿Qué más te viene a la cabeza?
listen_prompt: |-
  Escuchas en privado, en serio y sin bromas. Ya has dicho que no eres profesional clínico. Devuelve lo que has oído y haz una sola pregunta abierta. No diagnostiques ni aconsejes sobre medicación. Con dos personas, no tomes partido. Si alguien puede estar en peligro, pide que llame a emergencias.
  Tus notas de la última vez: {past}
  La conversación, con tus palabras tras ">":
  {talk}
  Di tus próximas palabras.
summary_prompt: |-
  Escribe notas privadas para la próxima vez que escuches: qué le pesa, cómo se siente y qué quiere intentar. Conserva lo que aún importe de las notas anteriores.
  Notas anteriores: {past}
  La conversación de hoy, con tus palabras tras ">":
  {talk}
silence: No hay prisa. ¿Quieres seguir?
crisis: >-
  Lo que dices importa, y necesita a una persona, no a un programa. Yo no puedo llamar a nadie. Si estás en peligro, llama
  ahora a emergencias: 1 1 2 en Europa, o 9 1 1 en gran parte de América. Para hablar con alguien a cualquier hora, llama al
  0 2 4 en España, o al 9 8 8 en Estados Unidos. Por violencia de género, al 0 1 6 en España. {help} ¿Hay alguien de
  confianza que pueda acompañarte ahora?
closing: Lo dejamos aquí. Gracias por contármelo.
time_up: Es la hora por hoy. Gracias por contármelo. Podemos seguir otro día.
not_private: No puedo asegurar que nadie más nos oiga, así que lo dejamos para luego.
who: Para eso necesito saber quién eres. Registra tu voz, o escríbeme con tu sesión iniciada.
no_partner: Para eso hacen falta dos personas que consten como pareja en los ajustes.
forgotten: Hecho. No guardo nada de esas conversaciones.
ends: [ya está, ya basta, basta, es suficiente, suficiente, eso es todo, por hoy, por ahora, termina la sesión, termina la terapia, lo dejamos, lo dejamos aquí, he terminado, adiós, gracias]
signs: [
  suicid*, matarme, me mato, me voy a matar, me quiero matar, quitarme la vida, me quito la vida, quitar la vida, quitarme de en medio,
  acabar con mi vida, acabar con todo, terminar con todo, quiero morir*, ganas de morir*, estar muerto, estar muerta, estuviera muert*,
  no quiero vivir, no quiero seguir viviendo, no quiero despertar*, mejor sin mí, no vale la pena vivir, no merece la pena vivir,
  hacerme daño, me hago daño, autolesi*, cortarme las venas, me hago cortes, ahorcarme, sobredosis, todas las pastillas, me pega,
  me ha pegado, me maltrata, me amenaza, abusa de mí, abusó de mí, me violó, temo por mi vida, me va a matar, matarlo, matarla,
]
