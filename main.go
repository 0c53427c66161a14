// Countersign is a time-loop game for the terminal in which you are the human in the loop.
package main

import (
	"os"

	"countersign/game"
)

func main() { os.Exit(game.Main()) }
