stemmer: spanish
months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
before_months: en de desde durante pasado este
idle: >-
  a acuerdas al algo como con cual cuales cuando cuanta cuantas cuanto cuantos de del dime donde e el ella
  ellas ellos en era eran eres es esa esas ese eso esos esta estaba estan estas este esto estos estoy fue ha
  han has hay he la las le les lo los mas me mi mia mio mis muy nos nuestra nuestras nuestro nuestros o os para
  pero por porque que quien quienes recuerdas sabes se si sobre somos soy su sus tambien tu tus un una
  unas uno unos y ya yo
forms:
  dormir: duermo duermes duerme duermen
  hacer: hago hice hizo hecho
  ir: voy vas va vamos van
  jugar: juego juegas juega juegan
  poner: pongo puse puso
  preferir: prefiero prefieres prefiere prefieren
  querer: quiero quieres quiere quieren
  tener: tengo tienes tiene tienen tuve tuvo
  venir: vengo vienes viene vienen
