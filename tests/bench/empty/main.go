// Command empty is the least that a Go module can be.
package main

func main() {}
