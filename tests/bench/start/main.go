// Command start opens the host and exits. With a warm cache, that starts one instance of the module.
// ../rows/command.js builds it with an empty module in place of Hebb's.
package main

import (
	"context"
	"log"

	"github.com/hebb-ml/hebb/host"
)

func main() {
	if _, err := host.Open(context.Background(), host.Config{}); err != nil {
		log.Fatal(err)
	}
}
