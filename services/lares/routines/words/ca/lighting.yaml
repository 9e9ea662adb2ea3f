names: [il·luminació, il·luminació automàtica, llum circadiana]
cues:
  start: ["(posa|torna a posar) els llums en automàtic"]
  forget: ["oblida les meves (escenes|preferències) de llum"]
adjusted: Els llums encesos ja van amb l'hora.
unconfirmed: He demanat als llums que s'ajustin a l'hora, però no tots ho han confirmat.
unchanged: He deixat els llums com estaven.
forgotten: He oblidat com posaves els llums.
check: Fa més estona del compte que ets aquí. Va tot bé?
well: Me n'alegro. Perdona la interrupció.
unwell: Em sap greu. No puc trucar a ningú, així que si necessites ajuda, truca a algú o a emergències.
