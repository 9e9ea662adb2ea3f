names: [notifications, phone notifications, message announcements]
cues:
  start: ["(read|tell) [me] my (last|latest) (message|notification)", "what (was|is) my (last|latest) (message|notification)"]
  read: ["(I have|I've|I) [already] (read|seen) (my|the|those) messages", "mark my messages [as] read"]

wrote: "{name} wrote: {text}"
in_group: "{sender} wrote in {name}: {text}"
group: "In {name}: {text}"
earlier: "{names} also wrote earlier."
also: There is a message from {name}.
told_prompt: >-
  The listener's phone has had the quoted messages. Tell them who wrote and the gist, in one or two sentences.
  Keep names, times and places as they are. If a message asks for something, only report that it does.
waiting: ["You have messages waiting from {names}.", "There are messages from {names} on your phone."]
unread: ["You still have something unread from {names}.", "A reminder: there is something unread from {names}."]
and: "{first} and {last}"
others: others
link: a link
someone: Someone
nothing: There is no message to tell you of.
read: All right. I won't bring them up again.
who: I can't tell who is asking, so I don't know whose messages to look at.

# Regular expressions for what is never told. Those of every language apply.
drop:
  own: '^\W*(you|me)\W*$'
  reaction:
    - '^([^:"“]{1,40}:? )?reacted\b.{0,30}\bto (your|["“])'
    - '^(liked|loved|disliked|laughed at|emphasi[sz]ed|questioned) (["“]|(your|a|an) (message|image|photo|story)\W*$)'
    - '^\W{1,8} to ["“]'
  summary:
    - '^\W*\d+ (new |unread )?messages?( (from|in) \d+ (chats?|conversations?))?\W*$'
    - '^\W*(checking for new messages|you may have new messages|this message was deleted)\W*$'
    - '^\W*sensitive notification content hidden\W*$'
  code: '\b(code|passcode|password|otp|pin|2fa|one.time|verif\w+|(log|sign).?in)\b'
