package main

import "nqueens/app"

func main() { app.Run() }
