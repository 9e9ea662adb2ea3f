# Never just "music", or "stop the music" would mean this routine.
names: [music routine, following music]
cues:
  play_theme:
    - "(play [me]|let me hear) your (theme|theme tune|theme song)"
    - "let me hear {words} (theme|theme tune|theme song)"
  play_chime:
    - "(play [me]|let me hear) your (chime|alarm chime)"
    - "let me hear {words} (chime|alarm chime)"
  play_stinger:
    - "(play [me]|let me hear) your (stinger|jingle|fanfare)"
    - "let me hear {words} (stinger|jingle|fanfare)"
  play_wake:
    - "(play [me]|let me hear) your wake (chime|sound)"
    - "let me hear {words} wake (chime|sound)"
  compose_theme:
    - "(compose|write) [me] (a|an|another|yourself a) [new] (theme|theme tune|theme song) [for {words}]"
  compose_chime:
    - "(compose|write) [me] (a|an|another|yourself a) [new] (chime|alarm chime) [for {words}]"
  compose_stinger:
    - "(compose|write) [me] (a|an|another|yourself a) [new] (stinger|jingle|fanfare) [for {words}]"
  compose_wake:
    - "(compose|write) [me] (a|an|another|yourself a) [new] wake (chime|sound) [for {words}]"
  approve: ["(approve|keep|use) (that|this) (piece|theme|chime|stinger|jingle|tune)"]
  delete: ["(delete|discard) (that|this) (piece|theme|chime|stinger|jingle|tune)"]
  list: ["list (your|the) (themes|compositions|chimes)", "what (music|themes|pieces) have you composed"]

titles:
  theme: "{name}'s theme"
  chime: "{name}'s alarm chime"
  stinger: "{name}'s stinger"
  wake: "{name}'s wake chime"
composing: [Give me a moment to compose it., "One moment, I'm composing."]
coming: [Gladly., Coming up.]
playing: Here is {piece}.
keep: Shall I use it from now on?
approve: I'll use {piece} from now on.
delete: I've deleted {piece}.
which: I don't know which piece you mean. Ask me to play it first.
who: I don't know a persona by that name.
none: No piece has been approved yet.
used: I'm using {pieces}.
many: I'm using {count} pieces.
waiting: "{count} pieces are waiting for approval."
one_waiting: One piece is waiting for approval.
