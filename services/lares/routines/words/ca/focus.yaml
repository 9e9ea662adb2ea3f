names: [concentració, tocs d'atenció, avisos de descans]
cues:
  ate:
    - "(ja he (menjat|esmorzat|dinat|berenat|sopat)|acabo de (menjar|dinar|berenar|sopar)|acabo d'esmorzar)"
    - "(he (menjat|esmorzat|dinat|berenat|sopat)|vaig (menjar|esmorzar|dinar|berenar|sopar)) (a les|a la|cap a les|fa) {words}"

work:
  gentle: ["Fa una bona estona que treballes. I si fas una pausa?", "Fa molt que no pares. T'aniria bé una pausa."]
  gentle_prompt: Qui t'escolta fa molta estona que treballa sense parar. Suggereix-li amb suavitat una pausa, en una frase.
  firm: Encara no has parat. Allunya't cinc minuts de la taula.
  firm_prompt: Qui t'escolta no ha fet cas del suggeriment de descansar. Insisteix-hi amb més fermesa, en una frase.
  last: "És l'última vegada que ho dic: para i descansa, si us plau."
  last_prompt: Qui t'escolta ha ignorat dues vegades el suggeriment de descansar. Insisteix-hi amb afecte i digues que és l'última vegada.
still:
  gentle: ["Fa una bona estona que ets al mateix lloc. I si estires les cames?", "Potser és hora d'aixecar-se i moure's una mica."]
  gentle_prompt: Qui t'escolta fa molta estona que és a la mateixa habitació. Suggereix-li amb suavitat que estiri les cames, en una frase.
  firm: Encara no t'has mogut. Un minut dempeus t'aniria bé.
  firm_prompt: Qui t'escolta no ha fet cas del suggeriment de moure's. Insisteix-hi amb més fermesa, en una frase.
  last: "És l'última vegada que ho dic: aixeca't i camina una mica."
  last_prompt: Qui t'escolta ha ignorat dues vegades el suggeriment de moure's. Insisteix-hi amb afecte i digues que és l'última vegada.
partner:
  gentle: "{partner} ja és a casa. Podries anar a saludar."
  gentle_prompt: "{partner}, la parella de qui t'escolta, ha arribat a casa mentre treballa a soles. Suggereix-li que vagi a saludar, en una frase."
  firm: "{partner} ja fa estona que és a casa. Segur que la feina pot esperar."
  firm_prompt: "{partner}, la parella de qui t'escolta, fa estona que és a casa i encara treballa a soles. Suggereix-li amb més fermesa que plegui, en una frase."
your_partner: La teva parella
bedtime:
  gentle: Falta menys d'una hora per anar a dormir. És un bon moment per anar acabant.
  gentle_prompt: A qui t'escolta li falta menys d'una hora per anar a dormir. Suggereix-li que vagi acabant, en una frase.
  firm: Ja gairebé és la teva hora de dormir. Toca acabar el que estiguis fent.
  firm_prompt: Ja gairebé és l'hora de dormir de qui t'escolta. Digues-li amb més fermesa que acabi, en una frase.
appointment:
  gentle: "D'aquí a {minutes} minuts: {what}."
  gentle_prompt: La cita adjunta comença d'aquí a {minutes} minuts. Esmenta-la amb els minuts, amb calma, en una frase.
  firm: "Falten {minutes} minuts per a {what}. Ves preparant-te."
  firm_prompt: La cita adjunta comença d'aquí a {minutes} minuts. Digues-ho amb els minuts, i que és hora de preparar-se.
  last: "Només falten {minutes} minuts per a {what}."
  last_prompt: La cita adjunta comença d'aquí a només {minutes} minuts. Digues-ho amb els minuts, amb urgència, en una frase.
  later: "El següent, a les {time}: {what}."
  none: No veig cap més cita avui.
meal:
  gentle: ["Potser és hora de fer un mos. Quan has menjat per última vegada?", "Fa estona que no sé de cap àpat. Quan has menjat?"]
  gentle_prompt: Potser fa hores que qui t'escolta no menja. Pregunta-li amb suavitat quan ha menjat. Acaba amb aquesta pregunta.
  firm: De debò, hauries de menjar alguna cosa. Ja has menjat?
  firm_prompt: Potser qui t'escolta encara no ha menjat. Anima'l a fer-ho, i acaba preguntant si ja ha menjat.
  last: "És l'última vegada que ho pregunto: has menjat?"
  last_prompt: Potser qui t'escolta encara no ha menjat. Digues que és l'última vegada que ho preguntes, i acaba preguntant si ha menjat.
  noted: "Apuntat: has menjat a les {time}."
  now: Molt bé. Apunto que ja has menjat.
  not_yet: Doncs menja alguna cosa quan puguis.
  unclear: No he entès quan. Pots dir «he dinat a les dues».
  who: No sé qui parla, i per tant no ho he apuntat.
