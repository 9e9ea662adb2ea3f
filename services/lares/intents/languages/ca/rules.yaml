# The phrases of rules, reminders and alarms in Catalan. `en/rules.yaml` explains the notation.
# A verb of `forms.yaml` stands for all its forms: "s'obre" is also "s'obri".

duration: |
  {seconds:number} segon[s]
  ({minutes:number}|un {minutes=1}) (minut[s]|min) [i mig {seconds=30}|coma 5 {seconds=30}|[i] {seconds:number} segons]
  ({hours:number}|una {hours=1}) (hora|hores) [i mitja {minutes=30}|i quart {minutes=15}|[i] {minutes:number} minuts]
  hora i mitja {minutes=90} | mitja hora {minutes=30} | mig minut {seconds=30}
  [un] quart d'hora {minutes=15} | 3 quarts d'hora {minutes=45}
  ({days:number}|un {days=1}) (dia|dies) | ({weeks:number}|una {weeks=1}) (setmana|setmanes)
  un parell (de minuts {minutes=2}|d'hores {hours=2}|de dies {days=2})
interval: <duration> | minut {minutes=1} | hora {hours=1} | segon {seconds=1}
alternate: ([un] dia sí [i] (dia|un dia|un altre) no|[en] dies alterns) {days=2}

figures: |
  ({hour:number}|una {hour=1}) [{minute:number}|i mitja {past=30}|i quart {past=15}|i {past:number} [minuts]|menys (quart {to=15}|{to:number})] [en punt|hores|h] [<half>]
# "Dos quarts de set" is half past six.
clock: |
  (les|la) <figures>
  (un quart {to=45}|2 quarts {to=30}|3 quarts {to=15}) [i {past:number}] ((de|d) ({hour:number}|una {hour=1})|de-nou {hour=9}) [<half>]
  [el] migdia {hour=12} {part=pm} | [la] mitjanit {hour=24}
half: |
  (am|a m) {part=am} | (pm|p m) {part=pm} | (de la|del) <part> | de la matinada {part=am} | del migdia {part=afternoon}
part: (matí|matins) {part=morning} | (tarda|tardes) {part=afternoon} | vespre[s] {part=evening} | nit[s] {part=night}
in_part: (al|a la|pel|per la|de) <part>
sun: |
  ([l] alba|[la] sortida del sol|sortir el sol) {sun=sunrise}
  ([el] capvespre|[la] posta (de|del) sol|pondre's el sol|fer-se fosc) {sun=sunset}
sun_moves: |
  ((surti|surt) el sol|es (faci|fa) de dia) {sun=sunrise}
  (es (pongui|pon) el sol|es (faci|fa) (fosc|de nit)) {sun=sunset}
hour: <clock> | <sun>
dusk: "{sun=sunset}"
dawn: "{sun=sunrise}"
weekday: |
  dilluns {weekday=mon} | dimarts {weekday=tue} | dimecres {weekday=wed} | dijous {weekday=thu}
  divendres {weekday=fri} | dissabte {weekday=sat} | diumenge {weekday=sun}
a_day: |
  dilluns {days=mon} | dimarts {days=tue} | dimecres {days=wed} | dijous {days=thu}
  divendres {days=fri} | dissabte[s] {days=sat} | diumenge[s] {days=sun}
another: "[i] [els] <a_day>"
some_days: |
  ((dies|dia) (feiner[s]|laborable[s])|feiners) {days=mon tue wed thu fri}
  cap[s] de setmana {days=sat sun}
any_days: <some_days> | <a_day> [<another> [<another> [<another> [<another>]]]]
month: |
  gener {month=1} | febrer {month=2} | març {month=3} | abril {month=4} | maig {month=5} | juny {month=6} | juliol {month=7}
  agost {month=8} | setembre {month=9} | octubre {month=10} | novembre {month=11} | desembre {month=12}
it_is: (si|quan|i|mentre) (és|són|sigui|siguin) {guard=}
for_when: per [a]

time: |
  (a|al|cap a|<for_when>|quan siguin) {at:clock} [i [a] {also:clock}]
  (a|al|en) <sun> | (quan|tan bon punt) <sun_moves>
  ({earlier:duration} abans|{later:duration} després) ((de|del) <sun>|[de] que <sun_moves>)
  (en|d'aquí [a]|dins [de|d]|després (de|d)|passats|passada) [uns] {delay:duration}
  ({delay:duration} (després|més tard)|al cap (de|d) {delay:duration}|espera {delay:duration}) {then=}
  cada {every:interval} | {every:alternate}
  (comprova|mira|comprovant) [això] cada {poll:interval} | cada {poll:interval} (comprova|mira)
  [durant|per] [uns] {for:duration} | [durant] més (de|d) {for:duration} {longer=}
  (com a molt|com a màxim|màxim|només) (un cop|una vegada) (cada|per|a l|l|al) {cooldown:interval}
  (un cop|una vegada) (cada|per|a l|l|al) {cooldown:interval} (com a molt|com a màxim)
  [<for_when>] (avui {day=0}|demà {day=1}|demà passat {day=2}) [<in_part>]
  [<for_when>] aquest[a] <part> {day=0}
  (ahir a {at:clock}|a {at:clock} d'ahir) {day=-1}
  [<for_when>] [el|aquest|el proper {next=}|el pròxim {next=}] <weekday> [que ve {next=}|vinent {next=}] [<in_part>]
  (el|l) [<weekday>] [dia] {date:nth} (de|d) <month> [de {year:number}] | el dia {date:nth}
  (tots els dies|cada dia|diàriament) {days=all} | (totes les|tots els|cada) <part> {days=all}
  ([tots] els|cada|pels) <any_days> [<in_part>]
  (entre setmana|de dilluns a divendres) {days=mon tue wed thu fri}
  (excepte|menys) els {except:any_days}
  <in_part> | (durant la nit|<it_is> (de nit|fosc)) {part=night}
  [<it_is>] (entre {from:hour} i|(de|des de) {from:hour} (a|fins [a])) {until:hour} | de {from:figures} a {until:figures}
  ([<it_is>] (després de|a partir de|passades)|<it_is> més de) {from:clock} | [<it_is>] abans (de|del) {until:hour}
  després de la posta (de|del) sol {from:dusk} {until:dawn} {dark=}
  (de dia|durant el dia|<it_is> de dia) {from:dawn} {until:dusk}
  fins [a|al] {until:hour} {ends=}
  fins que ([es] tanqui|[s] apagui|estigui (tancada|tancat|apagada|apagat)) {resolved=}

lead: |
  (quan|tan bon punt|així que|tan aviat com) {lead=when}
  (cada (cop|vegada) que|sempre que) {lead=when} {always=}
  ((el proper|el pròxim|un) cop que|(la propera|la pròxima|una) vegada que) {lead=when} {once=}
  {delay:duration} després [de] que {lead=when}
  (si|en cas que) {lead=if} | (si mai|a partir d'ara si) {lead=when}
  (mentre|només (si|quan)) {lead=while}
  ((tret|llevat|a menys) que|a no ser que|excepte (si|quan)) {lead=unless}
  (i|però) {lead=and}
  o [si|quan] {lead=or}

is: |
  [no {not=}] (està|estan|estigui[n]|és|són|sigui[n])
  (segueix[i]|segueixen|continua|encara (està|estan|és|segueix)) {still=}
  [es] (queda|quedi[n]|queden) {standing=}
lasts: (porta|porti[n]|porten|<is>) [més (de|d)] {held:duration} | (porta|porti[n]|porten) {standing=}
standing: |
  (encès|ences(a|os|es)|engega(t|ts|da|des)|en marxa) {state=on} | apaga(t|ts|da|des) {state=off}
  obert[a|s|es] {state=open} | tanca(t|ts|da|des) {state=closed} | (bloqueja(t|da)|tanca(t|da) amb clau) {state=locked}
  desbloqueja(t|da) {state=unlocked} | (sonant|reproduint) {state=playing} | en pausa {state=paused}
  armada {state=armed} | desarmada {state=disarmed}
self: es|s
happens: |
  <self> (encén|encenen|encenguin|engeguin|posa en marxa) {state=on} | <self> (apaga|apaguen) {state=off}
  <self> (obre|obren|obrin) {state=open} | <self> (tanca|tanquen|tanquin) {state=closed}
  <self> bloqueja {state=locked} | <self> desbloqueja {state=unlocked}
  ([s] acab(a|i)|hagi acabat) {state=finished} | (comença|comenci) {state=started} | <self> atura {state=stopped}
  (salta|es dispar(a|i)) {state=triggered} | <self> arma {state=armed} | <self> desarma {state=disarmed}
  detect(a|i) (moviment {state=motion}|fum {state=smoke}|(aigua|una fuita) {state=leak})
  canvia {changes=}
does: |
  (obre|obro) {state=open} | (tanca|tanco) {state=closed} | (encén|encenc|engego) {state=on} | (apaga|apago) {state=off}
place: "[a|al|en|de|del] {place:name}"
amount: "[menys {minus=}] {number:number} | {number:number} [graus] sota 0 {minus=}"
unit: graus [centígrads] {quantity=temperature} | % {unit=} [d'humitat {quantity=humidity}] | (watts|ppm) {unit=}
of: de | d | del | dels
over: (per sobre|per damunt|[a] més) <of> | superior (a|al|als)
under: (per sota|[a] menys) <of> | inferior (a|al|als)
level: (<over> {above:amount}|<under> {below:amount}|entre [el|els] {above:amount} i [el|els] {below:amount}) [<unit>]
moves: (puja|baixa|passa|caigui|cau|es posa) {event=}
crosses: |
  <moves> <level>
  ((puja|passa) <of>|super(a|i) [els|el]|(puja|arrib(a|i)) (a|al|als)) {above:amount} [<unit>] {event=}
  (baixa|caigui|cau) (<of>|a|al|als) {below:amount} [<unit>] {event=}
arrives: (arrib(a|i|in|en)|torn(a|i|in|en)|entr(a|i)) [a casa] {presence=home}
leaves: (surt[i|in|en]|marx(a|i|in|en)|se'n (va|vagi|van|vagin)|(hagi[n]|ha|han) (marxat|sortit)) [de casa] {presence=away}
sensed: moviment {state=motion} | fum {state=smoke} | una fuita [d'aigua] {state=leak}
there_is: hi (ha|hagi)
someone: "[en] {x:name}"

test: |
  [{x:name}] (<is>|<lasts>) (<standing>|<level>) [<place>]
  [{x:name}] fa [més (de|d)] {held:duration} que <is> <standing> | fa [més (de|d)] {held:duration} que {x:name} <is> <standing>
  (<is>|<lasts>) <standing> {x:name} | (<is>|<lasts>) {x:name} (<standing>|<level>)
  [{x:name}] <happens> [<place>] {event=} | <happens> {x:name} {event=}
  [algú|jo] <does> {x:name} {event=}
  (algú deixa|deixa|em deixo|deixo) ({x:name} <standing>|<standing> {x:name}) {standing=}
  [{x:name}] <crosses> [<place>]
  (puja|passa) {x:name} <of> {above:amount} [<unit>] {event=} | baixa {x:name} <of> {below:amount} [<unit>] {event=} | <moves> {x:name} <level>
  (fa|faci|<there_is>) <level> [<place>] | <place> (fa|faci|<there_is>) <level>
  (<there_is>|es detect(a|i)|detect(es|is|a|i)) <sensed> [<place>] {event=}
  algú (entr(a|i)|passa) (a|al|per|pel) {place:name} {person=} {state=motion} {event=}
  no (<there_is>|es detect(a|i)) (moviment|ningú {person=}) [durant {held:duration}] [<place>] {state=still}
  ([<someone>] (<arrives>|<leaves>)|(<arrives>|<leaves>) <someone>) {event=}
  (arrib(a|i)|torn(a|i)) <someone> a casa {presence=home} {event=} | (surt[i]|marx(a|i)) <someone> de casa {presence=away} {event=}
  [jo] ((arribo|torno) [a casa] {presence=home}|(surto|marxo|me'n (vagi|vaig)) [de casa] {presence=away}) {event=}
  ((arribem|tornem) [a casa] {presence=home}|(sortim|marxem) [tots] [de casa] {presence=away}) {who=we} {event=}
  (<someone> <is>|[no {not=}] (soc|estic)) (a casa {presence=home}|fora [de casa] {presence=away})
  no (<there_is>|quedi|queda) ningú a casa {who=nobody} {presence=home} | <there_is> algú a casa {who=someone} {presence=home}
who: |
  jo {who=me} | algú {who=someone} | (tots|tothom|l'últim) {who=everyone} | ningú {who=nobody}
any: (alguna|algun|qualsevol) de | alguna | algun | qualsevol | una | un
or: o

me: m|me|ns|nos
tell: |
  (digues [això]|digues-m'ho|fes-m'ho saber) | (avisa [<me>]|avisar <me>|avisi'm|m'avises {polite=}|m'avisis|avisar|notifica <me>|alerta <me>) {standing=}
  envia (un avís|una notificació|un missatge|una alerta) {standing=}
  (avisa <me>|digues-m'ho) si (és així|ho està|ho estan) {standing=}
  recorda-m'ho {reminds=} {standing=}
  ((recorda|recordar|recordi) <me>|em recordes {polite=}|em recordis|recordar|fes-me pensar) {text=reminder} {direct=}
  (posa|crea|afegeix) un recordatori {text=reminder}
  avisa <me> {text=reminder} {plain=}
  (digues|anuncia) {text=verbatim}
  ((segueix|continua) (avisant-me|recordant-m'ho)|(avisa'm|recorda-m'ho) (un altre cop|una altra vegada|de nou)|torna a avisar-me|torna'm a avisar|repeteix-ho|insisteix) {again=}
  ((desperta|despertar|desperti) <me> {wake=}|em despertes {polite=}|em despertis|despertar|alarma|(posa|crea|programa|ajusta) (una alarma|l'alarma|el despertador|un despertador)) [per [a]] {ring=}
about: que | de | d | per [a] | a
that: que
watch: (vigila|vigili|vigilar|controla|supervisa|monitora|observa|estigues pendent de) {x:text}
idle: |
  però | només | llavors | aleshores | a partir d'ara | sempre | automàticament
  (crea|fes|afegeix) una (regla|automatització) [que|per|perquè]

kind: (regla|regles|automatització|bucle[s]) {of=loop} | recordatori[s] {of=reminder} | (alarma|alarmes|despertador) {of=alarm}
kinds: (regles|automatitzacions|bucles) {of=loop} | recordatoris {of=reminder} | alarmes {of=alarm}
no_alarm: (regla|automatització|bucle|(horari|programació|rutina) {timed=}) {of=loop} | recordatori {of=reminder}
the: (el|la|l|els|les) [meu|meva|meus|meves]
certain: |
  [<the>] <kind> [número] {number:number}
  (aquest[a]|aquell[a]|l'últim|l'última) <kind> {that=}
  [totes|tots] <the> <kinds> {all=}
  <the> <kind> (de|d|<for_when>) {at:clock}
  <the> (<no_alarm>|despertador {of=alarm})
  (<the> <no_alarm>|[totes {all=}|tots {all=}] <the> ((regles|automatitzacions) {of=loop}|recordatoris {of=reminder})) (de|d|del|dels|sobre|per) {x:name}
which: <certain> | <the> alarma {of=alarm}
one_day: (avui|aquesta nit) {day=0} | demà {day=1} | [el|aquest] <weekday>
dated: (<the> (<no_alarm> [(de|d|del) {x:name}]|(alarma|despertador) {of=alarm})|[totes|tots] <the> <kinds> {all=}) [de|d|del|<for_when>] {day:one_day}
new: |
  {time:clock} | [cada] {seconds:duration} | {amount:amount} [(graus|%) {unit=}] | {rule:text}
manage: |
  (quines|quins|quantes|quants) <kinds> (tinc|tenim|tens|hi ha) [posades|posats|actives|actius|programades|programats|pendents] [[<for_when>] {day:one_day}] {verb=list}
  què (passa|fas) quan ({x:name} <happens>|<happens> {x:name}) {device=} {verb=list}
  (esborra|cancel·la|treu|salta|salta't|desactiva|apaga) <dated> {verb=delete} | sense alarma {day:one_day} {of=alarm} {verb=delete}
  (pausa|suspèn) <which> fins [a|al] {until:one_day} {verb=pause}
  (canvia|mou|passa) <dated> a {time:clock} {verb=edit}
  ((canvia|mou|passa) (això|la)|canvia-ho|mou-ho|passa-ho) (a|<for_when>) {time:clock} {that=} {verb=edit}
  deixa de recordar-m'ho {of=reminder} {that=} {verb=delete}
  (deixa d'avisar <me>|no m'avisis [més]) (de|d|del|dels|sobre) {x:name} {device=} {telling=} {verb=delete}
  (quines són|quins són|digues|llista|enumera|mostra'm|ensenya'm|llegeix) [totes|tots] <the> <kinds> {verb=list}
  (tinc|hi ha) (alguna|algun|cap) <kind> [posada|posat] {verb=list}
  a quina hora (és|sona|tinc) <the> (alarma|despertador) {of=alarm} {verb=list}
  què (estàs vigilant|vigiles|hi ha programat|tens programat) {verb=list}
  (explica [<me>]|descriu|què fa|què diu|quina és) <certain> {verb=explain}
  (pausa|suspèn) <which> {verb=pause} | (desactiva|apaga|atura) <certain> {verb=pause} | posa en pausa <certain> {verb=pause}
  (reprèn|reactiva) <which> {verb=resume} | (activa|encén) <certain> {verb=resume}
  (desarma {verb=pause}|arma {verb=resume}) l'alarma (de|d) {at:clock} {of=alarm}
  (esborra|cancel·la|oblida|suprimeix) <which> {verb=delete} | treu <certain> {verb=delete}
  deixa de (vigilar|controlar) {x:name} {device=} {verb=delete}
  deixa de recordar-me [que] {x:name} {of=reminder} {verb=delete}
  (canvia|mou|passa|modifica) <which> (a|al|<for_when>) <new> {verb=edit}
  (posposa|ajorna) [la|ho|<the> (alarma {of=alarm}|recordatori {of=reminder})] [{seconds:duration}] {verb=snooze}
  (què m'he perdut|m'he perdut (res|alguna cosa)|posa'm al dia|(tinc|hi ha) (avisos|cap avís|algun avís|notificacions)) {verb=catch_up}
  (llegeix|què hi ha a|obre) <the> (safata [d'entrada]|bústia|avisos|notificacions) {verb=catch_up}

ringer: "[<the>|aquest[a]] (alarma|alarmes|despertador|temporitzador[s] {weak=}|soroll)"
aside: |
  ((atura|para|apaga|silencia|treu|descarta|desactiva) <ringer>|<ringer> fora|(apaga-la|apaga-ho) {weak=}|ja estic despert[a]) {aside=silence}
  ((atura|para) [això]|atura't|prou|calla|silenci) {aside=stop}
  [no] [millor] (cancel·la [això]|cancel·la-ho|oblida-ho|(oblida|esborra) això|deixa-ho [estar|córrer]|no importa|és igual|tant és) {aside=retract}
  ([i] què més|segueix|continua|[digues] més|[i] (la resta|les altres|els altres)) {aside=more}

thanks: gràcies | moltes gràcies | merci
dangler: a|al|de|del|en|per|i|o|un|una|que|no|fins|abans|després|cap|des
timely: |
  <a_day> | <month> | <part> | avui | demà | proper[a] | vinent | setmana | setmanes | mes | mesos | any[s] | minut[s] | hora | hores | dies
  migdia | mitjanit | abans | després | fins | a les {hour:number} | quart[s] | nadal
repeating: altre cop (a|d) | cada | tots els | totes les | cops | vegades | <alternate>
proviso: si | quan | mentre | tret que | llevat que
no_name: i | o | totes | tots | excepte | menys | però
after_is: ""
elision: ""
ceasing: deixa (de|d)
have: ""
causing: fes que
perfect: ""
duty: ""
something: alguna | un | una | si
clock_alarm: la meva alarma
keep: deixa | mantén
now: ara | ja
then: després | llavors

present: està | estan | és (obert[a]|tanca(t|da)|encès|encesa|de|fosc) | són | ha | fa | segueix | encara | estic | he
eventful: <happens> | <moves> | <arrives> | <leaves>
courtesy: puguis | pots | vulguis | vols | és possible | no et fa res
someday: més tard | d'aquí [a] una estona | cada | després de (sopar|dinar) | abans de (dormir|sopar) | la setmana (que ve|vinent)
recall: recorda'm (quin|quina|com|qui|quant)
undelayed: afegeix
