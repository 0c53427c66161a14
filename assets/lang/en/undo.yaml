# Taking a move back, and why one cannot be.
taken: "You take back your last move: {move}."
nothing: there is no move to take back
night: the last move ended the day, and a night cannot be taken back
answered: the last move answered a held call, and an answer stands
held: the last move brought a call to you, and you cannot unsee it
learned: the last move taught you something, and you cannot unlearn it
guessed: the last move was a guess, and a guess stands
