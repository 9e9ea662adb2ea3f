names: [debate, debates]
cues:
  start: ["(have|hold|start) a debate [(about|on) {words}]", "debate (about|on|whether) {words}"]
subjects: [breakfast for dinner, making the bed every day, cats as housemates, pineapple on pizza, getting up early]
turn: |-
  You are in a friendly debate with others of this house. The subject: "{subject}". {side}
  So far:
  {said}
  {task} Speak only your own turn, with no name before it, and repeat nothing.
sides: {0: You are in favour., 1: You are against., 2: You think both sides miss the point., 3: You are in favour for reasons of your own., 4: You doubt everything.}
tasks:
  opening: Name the subject, and open with your best argument.
  for: Answer the last speaker with a new argument.
  against: Answer the last speaker with a new argument.
  closing: Have the last word, and bring the debate to a close.
opening: "The subject is {subject}. I'm in favour, and I don't see how anyone could not be."
against: ["I couldn't disagree more. Sounding sure isn't an argument.", "That's all very well in theory. Try living with it.", "And what about everything you've left out?"]
for: ["You only say that because you've never given it a chance.", "I've heard objections, but not one better idea.", "Time will prove me right. It usually does."]
closing: We shall have to agree to differ. Let the house decide.
too_dear: There isn't enough of today's budget left for a debate.
alone: There is nobody here to debate with in this language.
