# The switches of the wizard, in groups. Each writes `enabled` or `disabled` to one setting, by default true and
# false. It shows as on at any value but `disabled`. With `disabled_as`, that is the value of another setting.
# One with `routine` turns that routine on and off instead.
Conversation:
  - title: Talk over a reply
    about: Interrupt without the wake word, as you would a person.
    key: turn.barge_in
    enabled: talk
    disabled: "off"
  - title: Lower the music
    about: Players in a room turn down while it talks to Lares.
    key: media.duck
    enabled: 30
    disabled: 100
  - title: Quiet hours
    about: At night Lares speaks softly, and holds back what can wait.
    key: quiet.ends
    enabled: "07:00"
    disabled_as: quiet.starts
Personas and memory:
  - title: Choose who answers by topic
    about: A new conversation goes to the persona whose subject it is.
    key: personas.by_topic
  - title: Personas share notes
    about: Each knows your mood, and what you lately said to the others.
    key: memory.whispers
  - title: Learn from conversation
    about: The LLM picks lasting facts out of ordinary talk. Off, Lares keeps only what it is asked to.
    key: memory.curate
Home Assistant:
  - title: Lend Lares to Assist
    about: Opens a Wyoming port, through which Home Assistant can use Lares's hearing, answers and voices.
    key: wyoming.enabled
Routines:
  - title: Greetings
    about: A word when you come into a room, or come home.
    routine: greeting
  - title: Morning briefing
    about: The weather, your calendar and your to-dos, once a day.
    routine: briefing
  - title: Phone notifications
    about: Messages are summed up in the room where you are, when nobody else could hear.
    routine: notifications
  - title: Nudges
    about: A reminder to take a break, to eat, or to leave for an appointment.
    routine: focus
  - title: Banter
    about: Now and then another persona adds a remark.
    routine: banter
