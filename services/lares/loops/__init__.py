"""Things that happen later, and survive a restart: rules, reminders, alarms, timers and the inbox."""
