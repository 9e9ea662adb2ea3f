names: [banter, the banter, remarks]
aside:
  - I'd have put it better, {first}, but that will do.
  - Don't let it go to your head, {first}.
  - I was just about to say that.
  - And nobody ever asks me.
  - Always so sure of yourself, {first}.
aside_prompt: >-
  You overheard this. Someone said "{heard}", and {first} answered "{reply}". Chime in with one light remark of your
  own, as yourself. Do not answer again, ask a question, or mock the person.
remark: [Quiet in here. I almost miss the others., "I have opinions, you know. I just keep them to myself."]
remark_prompt: Make one light remark of your own about life in this house. Ask no question.
