stemmer: english
months: january february march april may june july august september october november december
before_months: in of during since last this early late mid
# Words that say nothing of which fact is meant.
idle: >-
  a about after again all also am an and any anything are as at be because been before being both but by can
  could d did do does doing during each for from had has have having he her here hers herself him himself his
  how i if in into is it its itself just kind know likely ll m many me might mine more most much my myself of
  on or other our ours own please re remember s she should so some something such t tell than that the their
  theirs them themselves then there these they this those to too type us ve very was we were what when where
  which while who whom whose why will with would you your yours
# Forms that no stemmer can relate.
forms:
  become: became
  begin: began begun
  break: broke broken
  bring: brought
  build: built
  buy: bought
  catch: caught
  child: children
  choose: chose chosen
  come: came
  draw: drew drawn
  drink: drank drunk
  drive: drove driven
  eat: ate eaten
  fall: fell fallen
  feed: fed
  feel: felt
  find: found
  fly: flew flown
  foot: feet
  forget: forgot forgotten
  get: got gotten
  give: gave given
  go: went gone goes
  grow: grew grown
  hear: heard
  hide: hid hidden
  hold: held
  keep: kept
  leave: left
  lend: lent
  lose: lost
  make: made
  man: men
  meet: met
  pay: paid
  person: people
  ride: rode ridden
  run: ran
  say: said
  see: saw seen
  sell: sold
  send: sent
  sing: sang sung
  sit: sat
  sleep: slept
  speak: spoke spoken
  spend: spent
  swim: swam swum
  take: took taken
  teach: taught
  think: thought
  tooth: teeth
  wake: woke woken
  wear: wore worn
  win: won
  woman: women
  write: wrote written
