# The game line by line.
group: "{number}. {label} ({count} to choose from)."
hold_changed: Not done. The call has changed since it was shown, so read it again.
