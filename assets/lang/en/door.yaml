# The first screen of a player who has no game to continue.
title: Countersign
tagline: They ask. You sign, or you do not.
unaided.off: "Aided: forecasts and checklists are shown."
unaided.on: "Unaided: no forecasts, checklists or conclusions."
keys.unaided: aided or not
keys.quit: quit
