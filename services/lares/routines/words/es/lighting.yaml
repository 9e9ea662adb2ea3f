names: [iluminación, iluminación automática, luz circadiana]
cues:
  start: ["(pon|vuelve a poner) las luces en automático"]
  forget: ["olvida mis (escenas|costumbres|preferencias) de (luz|iluminación)"]
adjusted: Las luces encendidas ya van con la hora.
unconfirmed: He pedido a las luces que se ajusten a la hora, pero no todas lo han confirmado.
unchanged: He dejado las luces como estaban.
forgotten: He olvidado cómo ponías las luces.
check: Llevas aquí más de lo habitual. ¿Va todo bien?
well: Me alegro. Perdona la interrupción.
unwell: Lo siento. No puedo llamar a nadie, así que si necesitas ayuda, llama a alguien o a emergencias.
