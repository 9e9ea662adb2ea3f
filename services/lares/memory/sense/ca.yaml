# As `en.yaml`.
same:
  {soc: jo es, sóc: jo es, estic: jo es, són: es, és: es, es: se, està: es, estan: es, som: ens es, meva: meu,
   meus: meu, meves: meu, al: a, als: a, del: de, dels: de, pel: per, "l'": el, "d'": de, "m'": em, "s'": se,
   "n'": el, "t'": et, tinc: jo tenir, té: tenir, tenen: tenir, tenim: ens tenir, visc: jo viure, viu: viure,
   vivim: ens viure, bec: jo beure, beu: beure, prenc: jo prendre, pren: prendre, prefereixo: jo preferir,
   prefereix: preferir, menjo: jo menjar, menja: menjar, treballo: jo treballar, treballa: treballar,
   condueixo: jo conduir, condueix: conduir, vaig: jo anar, va: anar, jugo: jo jugar, juga: jugar, faig: jo fer,
   dormo: jo dormir, agraden: agrada, encanten: encanta, dic: es anomenat, diu: es anomenat, preferida: preferit,
   favorit: preferit, favorita: preferit, mama: mare, papa: pare, nostra: nostre, nostres: nostre}
plural: ""
articles: el la els les un una uns unes en na
indefinite: un una uns unes
fillers: molt realment doncs encara que se mes ja pas
me: jo em mi me
mine: meu
ours: ens nosaltres nostre
you: tu teu teva et ets
pointers: aixo allo aquest aquesta ell ella ells elles seu seva ho li hi
copulas: es
places: a sota darrere dins damunt sobre prop
glue: de per amb des fins era ser estar tenir he ha han cada tots totes
joins: i o ni
buts: pero sino
nots: "no mai tampoc"
now: ara actualment ja
also: tambe altre altra
rather: en comptes de, en lloc de, i no pas, i no, ja no, no pas, no
asking: que quin quina quins quines qui on quan com quant quanta quants quantes
openers: >-
  pots podries saps encen apaga posa treu obre tanca puja baixa atura para reprodueix pausa afegeix esborra elimina
  cancella recorda avisa desperta digues explica mostra llegeix busca cerca comprova canta escriu ajuda passa parla
  repeteix desfes silencia activa desactiva canvia ajusta oblida fes bloqueja desbloqueja encendre apagar posar
  obrir tancar anem
wishes: vull, voldria, necessito, m'agradaria, em pregunto, si us plau, has de
supposing: si potser imagina suposem broma seria
passing: >-
  avui ahir moment cansat cansada gana avorrit avorrida fred calor be sento aqui llest llesta gracies hola adeu bon
  bona entenc acord content contenta trist trista ocupat ocupada
keeping: recorda que, recorda't que, apunta que, tingues en compte que, no oblidis que, per cert
forgetting: oblida oblidar oblidis esborra esborrar elimina eliminar
everything: tot
meta: recordes saps dir dit dada cosa coses memoria res sobre hora plau us vull pots anar
changing: canvia actualitza corregeix malament mudat canviat realitat
sharing: tothom familia comparteix
coupling: parella dona marit home tots dos
always: sempre fixa
user: usuari usuaria persona
tastes: agrada encanta preferir beure prendre menjar tenir
single: viure peso
parking: aparcar aparcat aparcada
usual: treballar conduir
worded: preferit nom sobrenom cognom adreca correu contrasenya
naming: nom
attributes: >-
  preferit nom sobrenom cognom aniversari edat adreca numero telefon correu contrasenya clau codi combinacio color
  talla pes alcada feina matricula
relations: mare pare dona marit parella xicot xicota
kin: >-
  germana germa fill filla amic amiga cosi cosina oncle tia nebot neboda avi avia vei veina company companya gos
  gossa gat gata allergia aficio
called: anomenat
numbers: >-
  zero dos dues tres quatre cinc sis set vuit nou deu onze dotze tretze catorze quinze setze disset divuit dinou vint
  trenta quaranta cinquanta seixanta setanta vuitanta noranta cent mil mitja quart quarts migdia mitjanit
times: mati tarda vespre nit esmorzar dinar sopar primavera estiu tardor hivern
clock: h
days: dilluns dimarts dimecres dijous divendres dissabte dissabtes diumenge diumenges
months: gener febrer marc abril maig juny juliol agost setembre octubre novembre desembre
spans: minuts hora hores dia dies setmana setmanes mes mesos any dema avui fins
colours: vermell vermella taronja groc groga verd verda blau blava lila rosa marro negre negra blanc blanca gris
codes: codi clau contrasenya combinacio numero digits
pins: pin
doors: porta portal reixa garatge pany desbloquejar desarmar lares
alarms: alarma seguretat casa confirmar confirmacio
