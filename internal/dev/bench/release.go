package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"nqueens/internal/published"
)

// Make builds it.
const ourCommand = "bin/nqueens"

// noSlower is the least speed against the release: the same, less a tenth for noise.
const noSlower = 0.9

// perSolution returns the nanoseconds that a command takes for each solution of some shards, on one thread.
func (b *bench) perSolution(command, godebug string, n, shards int, which ...int) float64 {
	var took, solutions float64
	for _, shard := range which {
		count := exec.Command(command, "count", strconv.Itoa(n), "--threads", "1", "--shard", fmt.Sprint(shard, "/", shards))
		count.Env = append(os.Environ(), "GODEBUG="+godebug)
		took += milliseconds(func() {
			out, err := count.Output()
			b.Must(err)
			found, err := strconv.ParseUint(strings.TrimSpace(string(out)), 10, 64)
			b.Must(err)
			if solutions += float64(found); shards == 1 {
				b.expect(n, found)
			}
		})
	}
	return took * 1e6 / solutions
}

func (b *bench) nativeAgainstRelease() {
	features, _ := os.ReadFile("/proc/cpuinfo")
	for _, kernel := range []struct{ name, feature, godebug string }{
		{"AVX2", "avx2", "cpu.avx512f=off"},
		{"AVX-512", "avx512_bitalg", ""},
	} {
		if !strings.Contains(string(features), kernel.feature) {
			fmt.Println("  NOT RUN: this machine is not known to have", kernel.name)
			continue
		}
		for _, c := range [][2]int{{18, 1}, {22, 3001}} {
			ratios := repeat(5, func(run int) float64 {
				shard := 1 + run*c[1]/5
				released := b.perSolution(b.release, kernel.godebug, c[0], c[1], shard)
				ours := b.perSolution(ourCommand, kernel.godebug, c[0], c[1], shard)
				return released / ours
			})
			atLeast(fmt.Sprintf("%s, n=%d, one thread", kernel.name, c[0]), median(ratios), noSlower)
		}
	}
}

// nativeCoreHours estimates whole counts from shards.
func (b *bench) nativeCoreHours() {
	if !b.large {
		fmt.Println("  NOT RUN: it needs -large")
		return
	}
	for _, c := range [][2]int{{22, 1009}, {24, 100_003}, {27, 30_000_001}} {
		total, _ := published.Total(c[0])
		each := b.perSolution(ourCommand, "", c[0], c[1], c[1]/7, c[1]/2, c[1]*5/6)
		show(fmt.Sprintf("n=%d, from 3 of %d shards at %.2f ns a solution", c[0], c[1], each), each*float64(total)/3.6e12, "core-hours, estimated")
	}
}

// timeAskedCount returns how long a visit takes to count a size that needs a go-ahead.
func (t tab) timeAskedCount(n, workers int) float64 {
	t.timeCount(16, workers)
	t.until(setSize(n), `named("Count") && boards()[0]?.split(" ").length == `+strconv.Itoa(n))
	t.Do(`new Promise(r => setTimeout(r, 1000))`)
	total, _ := published.Total(n)
	return t.until(`named("Count").click()`, counted(total))
}

// serve starts a binary's own server, and returns its address.
func (b *bench) serve(command string) string {
	server := exec.Command(command, "serve", "--addr", "127.0.0.1:0")
	out, err := server.StdoutPipe()
	b.Must(err)
	b.Must(server.Start())
	b.Cleanup(func() { _, _ = server.Process.Kill(), server.Wait() })
	url, err := bufio.NewReader(out).ReadString('\n')
	b.Must(err)
	return strings.TrimSpace(url)
}

func (b *bench) pageAgainstRelease() {
	ours, released := b.newTab(b.serve(ourCommand)), b.newTab(b.serve(b.release))
	var times []float64
	ratios := repeat(5, func(int) float64 {
		times = append(times, ours.timeAskedCount(18, 1))
		return released.timeAskedCount(18, 1) / times[len(times)-1]
	})
	show("n=18, one worker, which also builds the index", median(times), "ms")
	atLeast("  against the release", median(ratios), noSlower)
	if b.large {
		one := ours.timeAskedCount(19, 1)
		show("n=19, one worker", one, "ms")
		atLeast("  two workers against one", one/ours.timeAskedCount(19, 2), 1.8)
	}
}
