names: [saludo, saludos]
anyone: quien esté ahí
and: "{first} y {last}"
hello:
  morning: ["Buenos días{to}.", "Hola{to}."]
  noon: ["Hola{to}.", "Buenas{to}."]
  afternoon: ["Buenas tardes{to}.", "Hola{to}."]
  evening: ["Buenas tardes{to}.", "Hola{to}."]
  night: ["Buenas noches{to}.", "Hola{to}."]
welcome: ["Hola{to}. ¡Por fin en casa!", "Hola{to}. Qué alegría."]
nag:
  - "Llevas un buen rato aquí{to}. Te vendría bien cambiar de aires."
  - "¿Sigues aquí{to}? Quizá toque un descanso."
  - "¿Y si estiras un poco las piernas{to}?"
bedtime: ["¿Preparo la casa para dormir?", "¿Empiezo la rutina de ir a dormir?"]
context: "La casa ahora mismo; menciónalo solo si viene a cuento: {states}."
tasks:
  hello: Saluda a {name}, que acaba de entrar, con una frase corta. No hagas preguntas.
  welcome: Da la bienvenida a casa a {name} con una frase corta. No hagas preguntas.
  nag: Saludaste a {name} hace un rato y sigue en el mismo sitio. Coméntalo con amabilidad, en una frase corta. No hagas preguntas.
