names: [debate, debates]
cues:
  start: ["(haz|haced|hagan|tened|empieza|monta) un debate [(sobre|acerca de) {words}]", "(debatid|debatan) [sobre] {words}"]
subjects: [la tortilla con cebolla, hacer la cama cada día, vivir con gatos, la pizza con piña, madrugar]
turn: |-
  Estás en un debate amistoso con otros de esta casa. El tema: "{subject}". {side}
  Hasta ahora:
  {said}
  {task} Di solo tu turno, sin nombre delante, y no repitas nada.
sides: {0: Estás a favor., 1: Estás en contra., 2: Crees que ningún bando da en el clavo., 3: Estás a favor por motivos propios., 4: Dudas de todo.}
tasks:
  opening: Nombra el tema y abre con tu mejor argumento.
  for: Responde al último que habló con un argumento nuevo.
  against: Responde al último que habló con un argumento nuevo.
  closing: Di la última palabra y cierra el debate.
opening: "El tema es {subject}. Yo estoy a favor, y no entiendo que alguien no lo esté."
against: ["No puedo estar menos de acuerdo. Hablar con aplomo no es un argumento.", "En teoría suena muy bien. Prueba a vivir con ello.", "Te dejas fuera todo lo que no te conviene."]
for: ["Eso lo dices porque nunca le has dado una oportunidad.", "Oigo muchas pegas, pero ninguna idea mejor.", "El tiempo me dará la razón, como suele."]
closing: No nos vamos a poner de acuerdo. Que decida la casa.
too_dear: No queda bastante presupuesto de hoy para un debate.
alone: No hay con quién debatir en este idioma.
