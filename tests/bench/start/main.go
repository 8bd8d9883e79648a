// Command start opens the host as the command hebb does, and exits. With a warm cache, that starts one instance of the module.
// ../rows/command.js builds it with an empty module in place of Hebb's.
package main

import (
	"context"
	"log"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/internal/stubcache"
)

func main() {
	if _, err := host.Open(stubcache.Use(context.Background()), host.Config{}); err != nil {
		log.Fatal(err)
	}
}
