advice: |-
  In this game a critical call takes a code from an authenticator app. If you
  ever lose the app, run "countersign fork SAVE NEW": the copy goes on from the
  same step, and takes the tool's name instead.
  Type the secret into the app, or scan the QR code that follows it.
  Secret: {secret}
ask: "Type the six digits that the app shows: "
ask_again: "That code does not match. Type the one that it shows now: "
no_code: no code was typed ({cause}), so no game was begun; try again, or leave out --authenticator
