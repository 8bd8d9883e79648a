// Command open prints the milliseconds that the library's Open takes with the compile cache in a folder.
// ../rows/start.js also builds it against an earlier release.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/hebb-ml/hebb/host"
)

func main() {
	start := time.Now()
	if _, err := host.Open(context.Background(), host.Config{CacheDir: os.Args[1]}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(time.Since(start).Seconds() * 1000)
}
