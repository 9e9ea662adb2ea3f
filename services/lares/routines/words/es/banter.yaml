names: [comentarios, los comentarios, pullas, las pullas]
aside:
  - Yo lo habría dicho mejor, {first}, pero vale.
  - Que no se te suba a la cabeza, {first}.
  - Justo iba a decirlo yo.
  - Y a mí nunca me pregunta nadie.
  - Tú siempre con esa seguridad, {first}.
aside_prompt: >-
  Has oído esto. Alguien dijo "{heard}", y {first} contestó "{reply}". Añade un solo comentario ligero, a tu manera.
  No vuelvas a contestar, no preguntes nada y no te burles de la persona.
remark: [Qué silencio. Casi echo de menos a los demás., "Tengo mis opiniones, ¿eh? Solo que me las guardo."]
remark_prompt: Haz un solo comentario ligero sobre la vida en esta casa. No preguntes nada.
