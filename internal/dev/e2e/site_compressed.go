//go:build compressed

package e2e

const compressed = true
