"""What a trace's codes mean."""

ROUTES = {
    "command": "It was understood as a command, with no LLM.",
    "agent": "It was not a plain command, so it went to the LLM.",
    "none": "It was not understood as a command, and no LLM took it.",
}
SHORT_ROUTES = {"command": "Command", "agent": "LLM", "none": "Not understood"}
REASONS = {
    "handoff": "the conversation was handed to them",
    "addressed": "they were asked for by name",
    "wake_word": "their own wake word was said",
    "fixed": "they are fixed for this room or house",
    "continuity": "they were spoken to a moment before",
    "topic": "the topic is one of theirs",
    "era": "it is their time of day",
    "favourite": "they are the speaker's favourite",
    "default": "they are the usual persona",
    "random": "they were drawn at random",
}
SURFACES = {"voice": "Spoken", "text": "Typed", "recording": "Recorded", "relayed": "Relayed"}
ENDINGS = {"silence": "Nothing heard", "interrupted": "Interrupted", "failed": "Failed"}
STAGES = {
    "transcribed": "Speech to text",
    "understood": "Understanding",
    "committed": "Sure of the end",
    "acted": "Acting",
    "restored": "Putting back",
    "first_words": "LLM's first words",
    "worded": "Wording the reply",
    "first_audio": "First sound",
    "total": "Finishing",
}
ROLES = {"system": "Instructions", "user": "To the model", "assistant": "The model, earlier"}
