names: [rutina de despertar, rutina del despertador]
rung0: ["Bon dia{to}. Són les {time}.", "Són les {time}{to}. Bon dia."]
rung0_prompt: Desitja bon dia{to} amb suavitat i digues l'hora, {time}. No preguntis res.
rung1: "És hora de llevar-se{to}. Són les {time}."
rung1_prompt: Digues amb amabilitat que és hora de llevar-se{to}, i l'hora, {time}. No preguntis res.
rung2: "Són les {time}{to}. Quan et llevis, digues «prou». Si vols dormir més, «posposa»."
rung3: "Desperta't{to}! Són les {time}."
rung3_prompt: Demana amb energia que es desperti{to} i digues l'hora, {time}. No preguntis res.
rung4: "Últim avís{to}! Són les {time} i no tornaré a sonar."
snoozed: Tornaré a sonar a les {time}.
