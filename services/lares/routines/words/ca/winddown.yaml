names: [rutina de relaxació, avisos per dormir]
gentle: ["S'està fent tard.", "El dia ja gairebé s'acaba."]
firmer: ["Potser ja és hora de dormir.", "No aniria malament dormir una mica."]
plain: ["De debò, és hora de dormir.", "Demà tot serà més fàcil després de dormir."]
final: "És l'últim que dic aquesta nit: a dormir."
sleep: Dolços somnis.
gentle_prompt: Insinua amb molta suavitat que s'està fent tard.
firmer_prompt: Suggereix amb amabilitat que potser ja és hora de dormir.
plain_prompt: Digues clarament, sense renyar, que és hora de dormir.
final_prompt: Digues que és hora de dormir i que és l'últim que diràs aquesta nit.
sleep_prompt: Desitja dolços somnis.
asking: "Fes servir una frase curta, no anomenis ningú i acaba amb aquesta mateixa pregunta: {question}"
telling: Fes servir una frase curta, no anomenis ningú i no preguntis res.
offers:
  tv: Ho apago tot, també la tele?
  media: Aturo el que sona i ho apago tot?
  light: Apago el llum?
  music: Ho apago tot i poso alguna cosa per dormir?
