# `name` is a service's. In the inbox, the cause follows.
en:
  breaker: "My {name} service keeps failing, and three repairs have not helped."
  ailing: "My {name} service needs attention."
  where: "The details are in the inbox."
es:
  breaker: "Mi servicio {name} sigue fallando, y tres reparaciones no han servido."
  ailing: "Mi servicio {name} necesita atención."
  where: "Los detalles están en la bandeja de entrada."
ca:
  breaker: "El meu servei {name} continua fallant, i tres reparacions no han servit."
  ailing: "El meu servei {name} necessita atenció."
  where: "Els detalls són a la safata d'entrada."
