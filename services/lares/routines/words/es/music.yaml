# Never just "music", or "stop the music" would mean this routine.
names: [rutina de música, rutina musical]
cues:
  play_theme:
    - "(pon|ponme|toca|tócame) tu sintonía"
    - "(déjame|quiero) (oír|escuchar) (el|la) sintonía de {words}"
  play_chime:
    - "(pon|ponme|toca|tócame) tu melodía de (alarma|despertador)"
    - "(déjame|quiero) (oír|escuchar) (el|la) melodía de (alarma|despertador) de {words}"
  play_stinger:
    - "(pon|ponme|toca|tócame) tu (cortinilla|fanfarria)"
    - "(déjame|quiero) (oír|escuchar) (el|la) (cortinilla|fanfarria) de {words}"
  play_wake:
    - "(pon|ponme|toca|tócame) tu (tono|sonido) de activación"
    - "(déjame|quiero) (oír|escuchar) (el|la) (tono|sonido) de activación de {words}"
  compose_theme:
    - "(compón|componme|compone|crea) (un|una|otro|otra) [nuevo|nueva] sintonía [nuevo|nueva] [para {words}]"
  compose_chime:
    - "(compón|componme|compone|crea) (un|una|otro|otra) [nuevo|nueva] melodía de (alarma|despertador) [nuevo|nueva] [para {words}]"
  compose_stinger:
    - "(compón|componme|compone|crea) (un|una|otro|otra) [nuevo|nueva] (cortinilla|fanfarria) [nuevo|nueva] [para {words}]"
  compose_wake:
    - "(compón|componme|compone|crea) (un|una|otro|otra) [nuevo|nueva] (tono|sonido) de activación [nuevo|nueva] [para {words}]"
  approve: ["(aprueba|usa|guarda) (esa|esta) (pieza|sintonía|melodía|cortinilla)"]
  delete: ["(borra|elimina|descarta) (esa|esta) (pieza|sintonía|melodía|cortinilla)"]
  list: ["qué (música|sintonías|piezas) has compuesto", "(dime|enumera) (tus|las) (sintonías|composiciones)"]

titles:
  theme: la sintonía de {name}
  chime: la melodía de alarma de {name}
  stinger: la cortinilla de {name}
  wake: el tono de activación de {name}
composing: [Dame un momento para componer., "Un momento, estoy componiendo."]
coming: [Con mucho gusto., Ahora mismo.]
playing: Aquí tienes {piece}.
keep: ¿Uso esta pieza a partir de ahora?
approve: A partir de ahora usaré {piece}.
delete: He borrado {piece}.
which: No sé a qué pieza te refieres. Pídeme antes que la ponga.
who: No conozco a ningún personaje con ese nombre.
none: Todavía no hay ninguna pieza aprobada.
used: Estoy usando {pieces}.
many: Estoy usando {count} piezas.
waiting: Hay {count} piezas pendientes de aprobar.
one_waiting: Hay una pieza pendiente de aprobar.
