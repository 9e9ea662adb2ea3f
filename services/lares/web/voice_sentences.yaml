# To be read aloud when enrolling. None is a command, and none has a comma at which a reader would pause.
en:
  - The old fisherman painted his wooden boat a cheerful shade of yellow
  - Several children were chasing a huge purple balloon along the beach
  - My neighbour bakes fresh bread with olives and cheese every autumn
  - A gentle breeze carried the smell of oranges through the quiet village
  - The young judge usually enjoys a long walk beside the frozen river
es:
  - El viejo pescador pintó su barca de madera de un amarillo muy alegre
  - Varios niños perseguían un enorme globo morado por toda la playa
  - Mi vecina hornea pan con aceitunas y queso cuando llega el otoño
  - Una brisa suave llevaba el olor de las naranjas por todo el pueblo
  - La joven jueza disfruta mucho de sus largos paseos junto al río
ca:
  - El vell pescador va pintar la seva barca de fusta d'un groc molt alegre
  - Uns quants nens perseguien un globus enorme per tota la platja
  - La meva veïna fa pa amb olives i formatge quan arriba la tardor
  - Una brisa suau portava l'olor de les taronges per tot el poble
  - La jove jutgessa gaudeix molt de les llargues passejades vora el riu
