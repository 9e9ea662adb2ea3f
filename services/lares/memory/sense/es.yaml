# As `en.yaml`.
same:
  {soy: yo es, estoy: yo es, son: es, está: es, están: es, esta: es, somos: nos es, mis: mi, mí: me, al: a, del: de,
   tengo: yo tener, tiene: tener, tienen: tener, tenemos: nos tener, vivo: yo vivir, vive: vivir, vivimos: nos vivir,
   bebo: yo beber, bebe: beber, tomo: yo tomar, toma: tomar, prefiero: yo preferir, prefiere: preferir,
   conduzco: yo conducir, conduce: conducir, voy: yo ir, va: ir, juego: yo jugar, juega: jugar, hago: yo hacer,
   odio: yo odiar, uso: yo usar, duermo: yo dormir, gustan: gusta, encantan: encanta, llamo: es llamado,
   llama: es llamado, favorita: favorito, preferido: favorito, preferida: favorito, mamá: madre, papá: padre,
   nuestra: nuestro, nuestros: nuestro, nuestras: nuestro}
plural: ""
articles: el la los las un una unos unas
indefinite: un una unos unas
fillers: muy realmente pues bueno todavia aun que se mas ya
me: yo me conmigo
mine: mi mio mia
ours: nos nosotros nuestro
you: tu tus ti usted eres
pointers: eso esto ese esa este ella ellos ellas su sus lo le les hay
copulas: es
places: en debajo detras dentro encima sobre bajo junto cerca
glue: a de para por con desde hasta era fue ser estar tener he ha han cada todos todas
joins: y e o u ni
buts: pero sino aunque
nots: "no nunca jamas tampoco"
now: ahora actualmente ya
also: tambien ademas otro otra
rather: en vez de, en lugar de, y no, ya no, no
asking: que cual cuales quien quienes donde cuando como cuanto cuanta cuantos cuantas
openers: >-
  puedes podrias sabes enciende apaga pon ponme quita abre cierra sube baja para reproduce pausa anade agrega borra
  elimina cancela recuerdame avisame despiertame dime di cuentame muestra dame lee busca comprueba explica canta
  escribe ayudame pasame habla repite deshaz silencia activa desactiva cambia ajusta olvida haz bloquea desbloquea
  encender apagar poner abrir cerrar vamos
wishes: quiero, quisiera, necesito, me gustaria, me pregunto, por favor, tienes que
supposing: si quiza quizas ojala imagina supongamos broma seria
passing: >-
  hoy ayer momento cansado cansada hambre sed aburrido aburrida sueno frio calor bien vale siento aqui listo lista
  gracias hola adios buenos buenas entiendo acuerdo contento contenta triste ocupado ocupada
keeping: recuerda que, recuerda, acuerdate de que, apunta que, ten en cuenta que, no olvides que, por cierto
forgetting: olvida olvidate olvidar olvides borra borrar elimina eliminar
everything: todo
meta: recuerdas sabes dije dicho conte dato cosa cosas memoria algo acerca sobre hora favor quiero puedes
changing: cambia actualiza corrige mal mudado cambiado realidad
sharing: todos familia comparte
coupling: pareja mujer marido esposa esposo ambos
always: siempre fija
user: usuario usuaria persona
tastes: gusta encanta preferir beber tomar como tener usar
single: vivir peso
parking: aparque aparcado aparcada estacione estacionado
usual: trabajo trabaja conducir
worded: favorito nombre apodo apellido direccion correo contrasena clave
naming: nombre
attributes: >-
  favorito nombre apodo apellido cumpleanos aniversario edad direccion numero telefono correo contrasena clave codigo
  combinacion color talla peso altura matricula
relations: madre padre mujer marido esposa esposo pareja novio novia jefe jefa
kin: >-
  hermana hermano hijo hija amigo amiga primo prima tio tia sobrino sobrina abuelo abuela vecino vecina companero
  companera perro perra gato gata alergia aficion
called: llamado
numbers: >-
  cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis diecisiete
  dieciocho diecinueve veinte veintiuno veintidos veintitres veinticuatro veinticinco treinta cuarenta cincuenta
  sesenta setenta ochenta noventa cien mil media mediodia medianoche
times: tarde noche desayuno comida cena primavera verano otono invierno
clock: h
days: lunes martes miercoles jueves viernes sabado sabados domingo domingos
months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
spans: minutos hora horas dia dias semana semanas mes meses ano manana hoy hasta
colours: rojo roja naranja amarillo amarilla verde azul morado rosa marron negro negra blanco blanca gris
codes: codigo clave contrasena combinacion numero digitos
pins: pin
doors: puerta portal porton verja garaje cerradura cerrojo desbloquear desarmar lares
alarms: alarma seguridad casa confirmar confirmacion
