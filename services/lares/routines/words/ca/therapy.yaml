names: [teràpia, sessió de teràpia, sessió d'escolta]
cues:
  start: ["(necessito|vull) (teràpia|una sessió de teràpia|parlar en privat)"]
  couple: ["(comença|inicia|comencem) [la|una] (teràpia|sessió) de parella", "(necessitem|volem) parlar en privat"]
  forget: ["(oblida|esborra) la (meva|nostra) teràpia", "(oblida|esborra) les (meves|nostres) sessions [de teràpia]"]
opening:
  first: Soc un programa, no un professional clínic, i això no substitueix una teràpia. Però puc escoltar. Digues «prou» quan vulguis. Què et volta pel cap?
  again: Com l'altra vegada, soc un programa, no un professional clínic. Digues «prou» quan vulguis. Com han anat les coses des que vam parlar?
  couple: Soc un programa, no un professional clínic, i no prenc partit. Parleu per torns, i digueu «prou» quan vulgueu. Qui vol començar?
listen:
  - T'escolto. Me n'expliques una mica més?
  - Com et va fer sentir, això?
  - Què és el que més et pesa de tot plegat?
  - Què creus que necessites ara?
  - Què li diries a algú que estimes si fos al teu lloc?
  - Pren-te el temps que calgui. Què més et ve al cap?
listen_prompt: |-
  Escoltes en privat, seriosament i sense bromes. Ja has dit que no ets professional clínic. Torna el que has sentit i fes una sola pregunta oberta. No diagnostiquis ni aconsellis sobre medicació. Amb dues persones, no prenguis partit. Si algú pot estar en perill, demana que truqui a emergències.
  Les teves notes de l'última vegada: {past}
  La conversa, amb les teves paraules després de ">":
  {talk}
  Digues les teves properes paraules.
summary_prompt: |-
  Escriu notes privades per a la propera vegada que escoltis: què li pesa, com se sent i què vol provar. Conserva el que encara importi de les notes anteriors.
  Notes anteriors: {past}
  La conversa d'avui, amb les teves paraules després de ">":
  {talk}
silence: No hi ha pressa. Vols continuar?
crisis: >-
  El que dius és important, i necessita una persona, no un programa. Jo no puc trucar a ningú. Si estàs en perill, truca
  ara a emergències, a l'1 1 2. Per parlar amb algú a qualsevol hora, truca al 0 2 4, o al 0 6 1 a Catalunya. Per violència
  masclista, al 0 1 6. {help} Hi ha algú de confiança que et pugui fer companyia ara?
closing: Ho deixem aquí. Gràcies per explicar-m'ho.
time_up: Per avui ja és l'hora. Gràcies per explicar-m'ho. Podem continuar un altre dia.
not_private: No puc assegurar que no ens senti ningú més, així que ho deixem per a més tard.
who: Per a això he de saber qui ets. Registra la teva veu, o escriu-me amb la sessió iniciada.
no_partner: Per a això calen dues persones que constin com a parella a la configuració.
forgotten: Fet. No guardo res d'aquelles converses.
ends: [ja està, prou, ja n'hi ha prou, això és tot, per avui, per ara, acaba la sessió, acaba la teràpia, ho deixem, ho deixem aquí, he acabat, adeu, gràcies]
signs: [
  suïcid*, matar-me, em mato, em mataré, em vull matar, treure'm la vida, llevar-me la vida, treure la vida, acabar amb la meva vida,
  acabar amb tot, vull morir, ganes de morir, estar mort, estar morta, fos mort, fos morta, no vull viure, no vull continuar vivint,
  no vull despertar, millor sense mi, no val la pena viure, fer-me mal, em faig mal, autolesi*, tallar-me les venes, em faig talls,
  penjar-me, sobredosi, totes les pastilles, em pega, m'ha pegat, em maltracta, m'amenaça, abusa de mi, va abusar de mi, em va violar,
  temo per la meva vida, em matarà, matar-lo, matar-la,
]
