package halves

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomKeys(random *rand.Rand, count, width int) []uint64 {
	keys := make([]uint64, count)
	for i := range keys {
		keys[i] = random.Uint64() & random.Uint64() & (1<<width - 1)
	}
	return keys
}

func TestJoinMatchesEveryPair(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, width := range []int{0, 3, 22, 30, 34, 52} {
		for _, size := range []int{0, 1, 65, 512, 513, 1500} {
			x, y := randomKeys(random, size, width), randomKeys(random, 1200, width)
			var want, wantSum, sum uint64
			for _, a := range x {
				for _, b := range y {
					if a&b == 0 {
						want, wantSum = want+1, wantSum+a+b
					}
				}
			}
			counting := joiner{sieve: new(sieve), width: width, ctx: t.Context()}
			visiting := counting
			visiting.visit = func(tags []uint64, _ uint64) {
				for _, tag := range tags {
					sum += tag
				}
			}
			counting.count(list{keys: x}, list{keys: y}, 1)
			visiting.count(list{x, slices.Clone(x)}, list{y, slices.Clone(y)}, 1)
			if counting.total != want || visiting.total != want || sum != wantSum {
				t.Errorf("width %d, %d keys: counted %d, visited %d, want %d", width, size, counting.total, visiting.total, want)
			}
		}
	}
}

func TestVectorKernelsMatchScalar(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	fast, slow := new(sieve), new(sieve)
	fast.load(randomKeys(random, 500, 40), 3)
	*slow = *fast
	swapCorners(&fast.users, 4, 0x0f0f0f0f0f0f0f0f)
	swapCornersScalar(&slow.users, 4, 0x0f0f0f0f0f0f0f0f)
	tabulate(&fast.tables[0], (*[tableBits]lanes)(fast.users[:]))
	tabulateScalar(&slow.tables[0], (*[tableBits]lanes)(slow.users[:]))
	keys := randomKeys(random, sieveBatch, 40)
	if passed := fast.sift(keys, 3); passed == 0 || passed != siftScalar(slow, keys, 3) || *fast != *slow {
		t.Error("the kernels disagree")
	}
}

// Only boards far too large for a test fill a batch, so this makes batches tiny.
func TestSmallBatchesChangeNothing(t *testing.T) {
	for n, want := range map[int]uint64{4: 2, 5: 10, 6: 4, 7: 40, 8: 92, 11: 2680, 12: 14200} {
		c := NewCounter(nil, nil)
		c.batch = 10
		var total uint64
		for _, p := range EmptyBoard(n) {
			for s := range p.Splits() {
				count, err := c.Count(t.Context(), p, s)
				if err != nil {
					t.Fatal(err)
				}
				total += count
			}
		}
		if total != want {
			t.Errorf("n=%d: got %d, want %d", n, total, want)
		}
	}
}
