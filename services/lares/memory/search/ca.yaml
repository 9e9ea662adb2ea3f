stemmer: catalan
months: gener febrer marc abril maig juny juliol agost setembre octubre novembre desembre
before_months: a al l de d del durant aquest
idle: >-
  a aixo al als amb aquell aquella aquest aquesta aquestes aquests com d de del dels digues el ell ella elles
  ells els em en ens era eren es esta estan estic et ets ha han has he hem hi ho i ja jo l la les li m me
  meu meus meva meves molt n na nostra nostre nostres o on pel pels per pero perque quan quant quanta quantes
  quants que qui quin quina quines quins recordes s saps se seu seus seva seves si sobre soc som t tambe
  teu teus teva teves tu un una unes uns us va vaig vam van vas
forms:
  beure: bec beus beu bevem beuen
  fer: faig fas fa fem fan fet
  tenir: tinc tens tenim tenen
  venir: vinc vens ve venim venen
  viure: visc vius viu vivim viuen
  voler: vull vols vol volem volen
