// Package published holds the totals that others have computed. They are shown
// beside a count, or until one is run, and tests compare with them. The solver
// never reads them.
package published

// Total returns the number of solutions of size n, from OEIS A000170.
func Total(n int) (total uint64, known bool) {
	return lookUp(n, []uint64{
		1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
		95815104, 666090624, 4968057848, 39029188884, 314666222712, 2691008701644,
		24233937684440, 227514171973736, 2207893435808352, 22317699616364044, 234907967154122528,
	})
}

// Unique returns the number of unique solutions of size n, from OEIS A002562.
func Unique(n int) (total uint64, known bool) {
	return lookUp(n, []uint64{
		1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939,
		83263591, 621012754, 4878666808, 39333324973, 336376244042, 3029242658210,
		28439272956934, 275986683743434, 2789712466510289, 29363495934315694,
	})
}

func lookUp(n int, fromOne []uint64) (uint64, bool) {
	if n < 1 || n > len(fromOne) {
		return 0, false
	}
	return fromOne[n-1], true
}
