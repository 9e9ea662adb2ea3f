# The phrases of rules, reminders and alarms in Spanish. `en/rules.yaml` explains the notation.
# A verb of `forms.yaml` stands for all its forms: "se abre" is also "se abra".

duration: |
  {seconds:number} segundo[s]
  ({minutes:number}|un {minutes=1}) (minuto[s]|min) [y medio {seconds=30}|coma 5 {seconds=30}|[y] {seconds:number} segundos]
  ({hours:number}|una {hours=1}) hora[s] [y media {minutes=30}|y cuarto {minutes=15}|[y] {minutes:number} minutos]
  hora y media {minutes=90} | media hora {minutes=30} | medio minuto {seconds=30}
  [un] cuarto de hora {minutes=15} | 3 cuartos de hora {minutes=45}
  ({days:number}|un {days=1}) día[s] | ({weeks:number}|una {weeks=1}) semana[s]
  un par de (minutos {minutes=2}|horas {hours=2}|días {days=2})
interval: <duration> | minuto {minutes=1} | hora {hours=1} | segundo {seconds=1}
alternate: ([un] día sí [y] (día|otro|un día) no|[en] días alternos) {days=2}

figures: |
  ({hour:number}|una {hour=1}) [{minute:number}|y media {past=30}|y cuarto {past=15}|y {past:number} [minutos]|menos (cuarto {to=15}|{to:number})] [en punto|horas|h] [<half>]
clock: |
  (las|la) <figures>
  [el] mediodía {hour=12} {part=pm} | [la] medianoche {hour=24}
half: |
  (am|a m) {part=am} | (pm|p m) {part=pm} | de la <part> | de la madrugada {part=am} | del mediodía {part=afternoon}
part: mañana[s] {part=morning} | tarde[s] {part=afternoon} | noche[s] {part=night}
sun: |
  [el] (amanecer|alba|salir el sol) {sun=sunrise} | [la] salida del sol {sun=sunrise}
  [el] (anochecer|atardecer|ocaso|ponerse el sol|oscurecer|caer la noche) {sun=sunset} | [la] puesta (de|del) sol {sun=sunset}
sun_moves: |
  (amanezca|amanece|(salga|sale) el sol|se (haga|hace) de día) {sun=sunrise}
  (anochezca|anochece|oscurezca|atardezca|se (ponga|pone) el sol|se (haga|hace) de noche) {sun=sunset}
hour: <clock> | <sun>
dusk: "{sun=sunset}"
dawn: "{sun=sunrise}"
weekday: |
  lunes {weekday=mon} | martes {weekday=tue} | miércoles {weekday=wed} | jueves {weekday=thu}
  viernes {weekday=fri} | sábado {weekday=sat} | domingo {weekday=sun}
a_day: |
  lunes {days=mon} | martes {days=tue} | miércoles {days=wed} | jueves {days=thu}
  viernes {days=fri} | sábado[s] {days=sat} | domingo[s] {days=sun}
another: "[y] [los] <a_day>"
some_days: |
  (días (laborables|de diario|de semana|entre semana|hábiles)|día laborable) {days=mon tue wed thu fri}
  (fines de semana|findes) {days=sat sun}
any_days: <some_days> | <a_day> [<another> [<another> [<another> [<another>]]]]
month: |
  enero {month=1} | febrero {month=2} | marzo {month=3} | abril {month=4} | mayo {month=5} | junio {month=6} | julio {month=7}
  agosto {month=8} | (septiembre|setiembre) {month=9} | octubre {month=10} | noviembre {month=11} | diciembre {month=12}
it_is: (si|cuando|y|mientras) (es|son|sea|sean) {guard=}

time: |
  (a|al|sobre|a eso de|para|cuando sean) {at:clock} [y [a] {also:clock}]
  (a|al) <sun> | (cuando|en cuanto) <sun_moves>
  ({earlier:duration} antes|{later:duration} después) (de|del) (<sun>|que <sun_moves>)
  (en|dentro de|después de|al cabo de|pasados|pasada|tras) [unos] {delay:duration}
  ({delay:duration} (después|más tarde)|(a los|a las|al|a la) {delay:interval}|espera {delay:duration}) {then=}
  cada {every:interval} | {every:alternate}
  (comprueba|mira|comprobando) [eso] cada {poll:interval} | cada {poll:interval} (comprueba|mira)
  [durante|por] [unos] {for:duration} | [durante|por] más de {for:duration} {longer=}
  (como mucho|como máximo|máximo|no más de|solo) una vez (cada|por|a la|al) {cooldown:interval}
  una vez (cada|por|a la|al) {cooldown:interval} (como mucho|como máximo)
  [para] (hoy {day=0}|mañana {day=1}|pasado mañana {day=2}) [(por|en|a) la <part>]
  [para] esta <part> {day=0}
  (ayer a {at:clock}|a {at:clock} de ayer) {day=-1}
  [para] (el|este|el próximo {next=}) <weekday> [que viene {next=}] [(por|en|a) la <part>]
  [para] el [<weekday>] [día] ({date:nth}|primero {date=1}) de <month> [de {year:number}] | el día {date:nth}
  ([para] todos los días|cada día|a diario|diariamente) {days=all} | (todas las|cada) <part> {days=all}
  ([para] [todos] los|cada) <any_days> [(por|en|a) la <part>]
  (entre semana|de lunes a viernes) {days=mon tue wed thu fri}
  (excepto|menos|salvo) los {except:any_days}
  (por|en|durante) (la|las) <part> | (de noche|<it_is> de noche) {part=night}
  [<it_is>] (entre {from:hour} y|(de|desde) {from:hour} (a|hasta)) {until:hour} | de {from:figures} a {until:figures}
  ([<it_is>] (después de|a partir de|pasadas)|<it_is> más de) {from:clock} | [<it_is>] antes (de|del) {until:hour}
  (después del anochecer|después de anochecer) {from:dusk} {until:dawn} {dark=}
  (de día|durante el día|<it_is> de día) {from:dawn} {until:dusk}
  hasta {until:hour} {ends=}
  hasta que ([se] (cierre|apague)|esté (cerrad(a|o)|apagad(a|o))) {resolved=}

lead: |
  (cuando|en cuanto|tan pronto como|apenas) {lead=when}
  (cada vez que|siempre que) {lead=when} {always=}
  (la próxima vez que|una vez que) {lead=when} {once=}
  {delay:duration} después de que {lead=when}
  (si|en caso de que) {lead=if} | (si alguna vez|a partir de ahora si) {lead=when}
  (mientras|solo (si|cuando)|siempre y cuando) {lead=while}
  (a menos que|a no ser que|(salvo|excepto) (que|si|cuando)) {lead=unless}
  (y|pero) {lead=and}
  o [si|cuando] {lead=or}

is: |
  [no {not=}] (está|están|esté|estén|es|sea|queda[n] {standing=}|quede[n] {standing=})
  (sigue[n]|siga[n]|continúa|(todavía|aún) (está|están|sigue)) {still=}
  se (queda[n]|quede[n]|ha quedado|deja) {standing=}
lasts: (lleva[n]|lleve[n]|<is>) [más de] {held:duration} | (lleva[n]|lleve[n]) {standing=}
standing: |
  (encendid(o|a)[s]|prendid(o|a)[s]|en marcha|puest(o|a)) {state=on} | apagad(o|a)[s] {state=off}
  abiert(o|a)[s] {state=open} | cerrad(o|a)[s] {state=closed} | (bloquead(o|a)[s]|cerrad(o|a)[s] con llave) {state=locked}
  desbloquead(o|a)[s] {state=unlocked} | (sonando|reproduciendo) {state=playing} | en pausa {state=paused}
  armada {state=armed} | desarmada {state=disarmed}
happens: |
  se (enciende|encienden|prenden|ponga en marcha|pone en marcha) {state=on} | se (apaga|apagan) {state=off}
  se (abre|abren) {state=open} | se (cierra|cierran) {state=closed} | se bloquea {state=locked} | se desbloquea {state=unlocked}
  (termin(a|e)|acab(a|e)|haya (terminado|acabado)) {state=finished} | (empieza|arranque) {state=started} | se para {state=stopped}
  (salta|se dispar(a|e)) {state=triggered} | se arma {state=armed} | se desarma {state=disarmed}
  detect(a|e) (movimiento {state=motion}|humo {state=smoke}|(agua|una fuga) {state=leak})
  cambia {changes=}
does: |
  (abre|abro|abran) {state=open} | (cierra|cierro) {state=closed} | (enciende|enciendo) {state=on} | (apaga|apago) {state=off}
place: "[en|de|del] {place:name}"
amount: "[menos {minus=}] {number:number} | {number:number} [grados] bajo 0 {minus=}"
unit: grados [centígrados] {quantity=temperature} | % {unit=} [de humedad {quantity=humidity}] | (vatios|ppm) {unit=}
of: de [los|las] | del
over: (por encima|[a] más|mayor) <of> | (superior|mayor) (a|al|que)
under: (por debajo|[a] menos|menor) <of> | (inferior|menor) (a|al|que)
level: (<over> {above:amount}|<under> {below:amount}|entre [el|los] {above:amount} y [el|los] {below:amount}) [<unit>]
moves: (sube|baja|pasa|caiga|cae|se pone|se ponga) {event=}
crosses: |
  <moves> <level>
  ((sube|pasa) <of>|super(a|e) [los|el]|sobrepas(a|e) [los|el]|(sube|lleg(a|ue)) (a|al) [los]|(alcanza|alcance) [los|el]) {above:amount} [<unit>] {event=}
  (baja|caiga|cae) (<of>|(a|al) [los]) {below:amount} [<unit>] {event=}
arrives: (lleg(a|ue|uen|an)|vuelv(a|e|an|en)|regres(a|e)|entr(a|e)) [a casa|en casa] {presence=home}
leaves: (sal(e|ga|gan|en) [de casa]|se (va|vaya|van|vayan|marche|marcha|haya ido|hayan ido) [de casa]) {presence=away}
sensed: movimiento {state=motion} | humo {state=smoke} | una fuga [de agua] {state=leak}

test: |
  [{x:name}] (<is>|<lasts>) (<standing>|<level>) [<place>]
  (<is>|<lasts>) <standing> {x:name} | (<is>|<lasts>) {x:name} (<standing>|<level>)
  [{x:name}] <happens> [<place>] {event=} | <happens> {x:name} {event=}
  [alguien|yo] <does> {x:name} {event=}
  (alguien deja|me deje|me dejo|deje|dejo) ({x:name} <standing>|<standing> {x:name}) {standing=}
  [{x:name}] <crosses> [<place>]
  (sube|pasa) {x:name} <of> {above:amount} [<unit>] {event=} | baja {x:name} <of> {below:amount} [<unit>] {event=} | <moves> {x:name} <level>
  (hace|haga|hay|haya) <level> [<place>] | (en {place:name}|{place:name}) (hace|haga|hay|haya) <level>
  (hay|haya|se detect(a|e)|detect(as|es|a|e)) <sensed> [<place>] {event=}
  alguien (entr(a|e)|pasa) (en|por|al|a) {place:name} {person=} {state=motion} {event=}
  no (hay|haya|se detect(a|e)) (movimiento|nadie {person=}) [durante {held:duration}] [<place>] {state=still}
  ([{x:name}] (<arrives>|<leaves>)|(<arrives>|<leaves>) {x:name}) {event=}
  (lleg(a|ue)|vuelv(a|e)) {x:name} a casa {presence=home} {event=} | (sal(e|ga)|se (va|vaya)) {x:name} de casa {presence=away} {event=}
  [yo] ((llego|vuelvo) [a casa] {presence=home}|(salgo|me (vaya|voy|marche)) [de casa] {presence=away}) {event=}
  ((lleguemos|llegamos|volvamos) [a casa] {presence=home}|(salgamos|nos (vayamos|vamos|hayamos ido)) [todos] [de casa] {presence=away}) {who=we} {event=}
  ({x:name} <is>|[no {not=}] estoy) (en casa {presence=home}|fuera [de casa] {presence=away})
  no (hay|haya|quede|queda|esté|está) nadie en casa {who=nobody} {presence=home} | (hay|haya) alguien en casa {who=someone} {presence=home}
who: |
  yo {who=me} | alguien {who=someone} | (todos|todo el mundo|el último) {who=everyone} | nadie {who=nobody}
any: (alguna|alguno|cualquiera) de | alguna | algún | cualquier | una | un
or: o

tell: |
  (dímelo|decímelo|házmelo saber|me lo dices) | (avísame|avísanos|avíseme|avisarme|avisa|me avisas {polite=}|me avises|avisar|notifícame|alértame) {standing=}
  (manda|envía) (un aviso|una notificación|un mensaje|una alerta) {standing=}
  (avísame|dímelo) si (es así|lo está|lo están) {standing=}
  recuérdamelo {reminds=} {standing=}
  (recuérdame|recuérdanos|recuérdeme|recordame|recordarme|me recuerdas {polite=}|me recuerdes|recordar|acuérdame|hazme acordar|haceme acordar) {text=reminder} {direct=}
  (pon|crea|añade) un recordatorio {text=reminder}
  avísame {text=reminder} {plain=}
  (di|anuncia|decí) {text=verbatim}
  (sigue (avisándome|recordándomelo)|(avísame|recuérdamelo) (otra vez|de nuevo)|vuelve a (avisarme|recordármelo)|repítelo|repítemelo|insiste) {again=}
  (despiértame {wake=}|despiértanos|despiérteme|despertame|despertarme|me despiertas {polite=}|me despiertes|despertar|alarma|(pon|crea|programa|ajusta) (una alarma|la alarma|el despertador|un despertador)) [para] {ring=}
about: de que | que | de | para | lo de
that: que
watch: (vigila|vigilá|vigile|vigilar|controla|supervisa|monitoriza|observa|estate pendiente de|échale un ojo a) {x:text}
idle: |
  pero | solo | entonces | a partir de ahora | siempre | automáticamente
  (crea|haz|añade) una (regla|automatización) [que|para|para que]

kind: (regla[s]|automatización|automatizaciones|bucle[s]) {of=loop} | recordatorio[s] {of=reminder} | (alarma[s]|despertador) {of=alarm}
kinds: (reglas|automatizaciones|bucles) {of=loop} | recordatorios {of=reminder} | alarmas {of=alarm}
no_alarm: (regla|automatización|bucle|(horario|programación|rutina) {timed=}) {of=loop} | recordatorio {of=reminder}
the: el|la|los|las|mi|mis
certain: |
  [<the>] <kind> [número] {number:number}
  (es(a|e)|est(a|e)|la última|el último) <kind> {that=}
  [todas|todos] <the> <kinds> {all=}
  <the> <kind> (de|para) {at:clock}
  <the> (<no_alarm>|despertador {of=alarm})
  (<the> <no_alarm>|[todas {all=}|todos {all=}] <the> ((reglas|automatizaciones) {of=loop}|recordatorios {of=reminder})) (de|del|sobre|para) {x:name}
which: <certain> | <the> alarma {of=alarm}
one_day: (hoy|esta noche) {day=0} | mañana {day=1} | [el|este] <weekday>
dated: (<the> (<no_alarm> [(de|del) {x:name}]|(alarma|despertador) {of=alarm})|[todas|todos] <the> <kinds> {all=}) [de|del|para] {day:one_day}
new: |
  {time:clock} | [cada] {seconds:duration} | {amount:amount} [(grados|%) {unit=}] | {rule:text}
manage: |
  (qué|cuáles|cuántas|cuántos) <kinds> (tengo|tenemos|tienes|hay) [puest(a|o)s|activ(a|o)s|programad(a|o)s|pendientes] [[para] {day:one_day}] {verb=list}
  qué (pasa|haces) cuando ({x:name} <happens>|<happens> {x:name}) {device=} {verb=list}
  (borra|cancela|quita|sáltate|salta|desactiva|apaga) <dated> {verb=delete} | sin alarma {day:one_day} {of=alarm} {verb=delete}
  (pausa|suspende) <which> hasta {until:one_day} {verb=pause}
  (cambia|mueve|pasa) <dated> a {time:clock} {verb=edit}
  (cambia|mueve|pasa) (eso|lo|la) (a|para) {time:clock} {that=} {verb=edit} | (cámbialo|cámbiala|muévelo|pásalo) (a|para) {time:clock} {that=} {verb=edit}
  deja de recordármelo {of=reminder} {that=} {verb=delete}
  (deja de avisarme|no me avises [más]) (de|del|sobre) {x:name} {device=} {telling=} {verb=delete}
  (cuáles son|dime|lista|enumera|muéstrame|enséñame|lee|léeme) [todas|todos] <the> <kinds> {verb=list}
  (tengo|hay) (alguna|algún) <kind> [puest(a|o)] {verb=list}
  a qué hora (es|suena|tengo|está puesta) <the> (alarma|despertador) {of=alarm} {verb=list}
  qué (estás vigilando|vigilas|hay programado|tienes programado) {verb=list}
  (explica|explícame|describe|qué hace|qué dice|cuál es) <certain> {verb=explain}
  (pausa|suspende) <which> {verb=pause} | (desactiva|apaga|deshabilita) <certain> {verb=pause}
  (reanuda|reactiva) <which> {verb=resume} | (activa|habilita|enciende) <certain> {verb=resume}
  (desarma {verb=pause}|arma {verb=resume}) la alarma de {at:clock} {of=alarm}
  (borra|cancela|olvida) <which> {verb=delete} | quita <certain> {verb=delete}
  deja de (vigilar|controlar) {x:name} {device=} {verb=delete}
  deja de recordarme [que|lo de] {x:name} {of=reminder} {verb=delete}
  (cambia|mueve|pasa|modifica) <which> (a|al|para|por) <new> {verb=edit}
  (pospón|posponer|posponla|pospone|aplaza) [<the> (alarma {of=alarm}|recordatorio {of=reminder})] [{seconds:duration}] {verb=snooze}
  (qué me (he perdido|perdí)|me (he perdido|perdí) algo|ponme al día|(tengo|hay) (avisos|algún aviso|notificaciones)) {verb=catch_up}
  (lee|léeme|qué hay en|abre) <the> (bandeja [de entrada]|avisos|notificaciones) {verb=catch_up}

ringer: "[<the>|esa|ese] (alarma[s]|despertador|temporizador[es] {weak=}|pitido|ruido)"
aside: |
  ((para|detén|apaga|silencia|quita|descarta|desactiva|calla) <ringer>|<ringer> fuera|apágal(a|o) {weak=}|ya estoy despiert(a|o)) {aside=silence}
  (para [ya|eso]|basta [ya]|cállate|calla|silencio) {aside=stop}
  [no] [mejor] ((cancela|olvida|deja|borra) eso|cancela|cancélal(o|a)|olvídalo|olvídate|déjalo|no importa|da igual) {aside=retract}
  ([y] qué más|sigue|continúa|[dime] más|[y] (el resto|las demás|los demás)) {aside=more}

thanks: gracias | muchas gracias
dangler: a|al|de|del|en|para|por|y|o|un|una|que|no|hasta|antes|después|sobre|desde
timely: |
  <a_day> | <month> | hoy | mañana | tarde | noche | próxim(o|a) | semana[s] | mes | meses | año[s] | minuto[s] | hora[s] | días
  mediodía | medianoche | antes | después | hasta | luego | a las {hour:number} | navidad
repeating: otra vez (en|a) | cada | todos los | todas las | a diario | veces | <alternate>
proviso: si | cuando | mientras | a menos que | salvo
no_name: y | o | todas | todos | excepto | menos | pero
after_is: ""
elision: ""
ceasing: deja de
have: ""
causing: haz que
perfect: ""
duty: ""
something: algo | un | una | si
clock_alarm: mi alarma
keep: deja | mantén
now: ahora | ya
then: luego | después

present: está | están | es | son | hay | hace | sigue | siguen | estoy | ha | he | va a
eventful: <happens> | <moves> | <arrives> | <leaves>
courtesy: puedas | puedes | quieras | quieres | es posible | no te importa | eres
someday: luego | más tarde | (en|dentro de) un rato | cada | después de (cenar|comer) | antes de (dormir|cenar) | la semana que viene
recall: recuérdame (cuál|cómo|dónde|quién|cuánto)
undelayed: añade | recuerda | dame
