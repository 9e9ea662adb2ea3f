names: [debat, debats]
cues:
  start: ["(fes|feu|comença|munta|munteu) un debat [sobre {words}]", "debateu [sobre] {words}"]
subjects: [la truita amb ceba, fer el llit cada dia, viure amb gats, la pizza amb pinya, matinar]
turn: |-
  Ets en un debat amistós amb altres d'aquesta casa. El tema: "{subject}". {side}
  Fins ara:
  {said}
  {task} Digues només el teu torn, sense cap nom al davant, i no repeteixis res.
sides: {0: Hi estàs a favor., 1: Hi estàs en contra., 2: Creus que cap bàndol no l'encerta., 3: Hi estàs a favor per motius propis., 4: Dubtes de tot.}
tasks:
  opening: Digues el tema i obre amb el teu millor argument.
  for: Respon a l'últim que ha parlat amb un argument nou.
  against: Respon a l'últim que ha parlat amb un argument nou.
  closing: Digues l'última paraula i tanca el debat.
opening: "El tema és {subject}. Jo hi estic a favor, i no entenc que algú no hi estigui."
against: ["No hi puc estar menys d'acord. Parlar amb aplom no és cap argument.", "En teoria sona molt bé. Prova de conviure-hi.", "Et deixes tot el que no et convé."]
for: ["Això ho dius perquè no li has donat mai cap oportunitat.", "Sento moltes objeccions, però cap idea millor.", "El temps em donarà la raó, com sol fer."]
closing: No ens posarem d'acord. Que ho decideixi la casa.
too_dear: No queda prou pressupost d'avui per a un debat.
alone: No hi ha ningú amb qui debatre en aquesta llengua.
