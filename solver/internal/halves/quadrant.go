package halves

import (
	"math/bits"
)

// fillings are all the ways to put queens on a set of a quadrant's columns,
// grouped by the set of rows that they use.
type fillings struct {
	list
	cols  uint16
	ready bool
	ends  []int32 // for each set of rows, where its group ends in the list
}

// group returns the range of the list whose fillings use exactly the given rows.
func (f *fillings) group(rows uint16) (from, to int) {
	if rows > 0 {
		from = int(f.ends[rows-1])
	}
	return from, int(f.ends[rows])
}

// A quadrant lists its fillings on demand, and keeps them for later splits.
type quadrant struct {
	rows    int
	columns []column
	tagged  bool
	empty   filling    // the filling without queens, from which all others grow
	cache   []fillings // it has a slot for each set of columns, or else one slot for them all
	found   []filling  // what fill has found, before it is grouped
}

// A column is one of a quadrant's. Its open bits and its squares go by the rows of the whole board.
type column struct {
	col     int
	open    uint32
	squares [MaxSize]filling
}

// A filling is some queens in a quadrant that don't attack each other.
// A square is stored as the filling with just its queen.
type filling struct {
	key, tag uint64
	rows     uint16
}

// cachedLines is the largest quadrant whose fillings are all kept: 9 by 9 has
// 840,000. Beyond it the join dwarfs the cost of listing them again.
const cachedLines = 9

// reset points q at a quadrant of another part, and keeps its memory.
func (q *quadrant) reset(p *Part, rows, cols []int, mark Marks) {
	q.rows = len(rows)
	q.tagged = mark != nil
	q.empty = filling{}
	q.columns = make([]column, len(cols))
	for i, col := range cols {
		c := &q.columns[i]
		c.col = col
		for j, row := range rows {
			c.open |= uint32(p.open[row]>>col&1) << row
			c.squares[row] = filling{key: p.key(square{row, col}), rows: 1 << j}
			if q.tagged {
				c.squares[row].tag = mark(row, col)
			}
		}
	}
	slots := 1
	if max(len(rows), len(cols)) <= cachedLines {
		slots = 1 << len(cols)
	}
	if len(q.cache) != slots {
		q.cache = make([]fillings, slots)
	}
	for i := range q.cache {
		q.cache[i].ready = false
	}
}

// fillings returns those of a set of columns, and lists them first if they are not in the cache.
func (q *quadrant) fillings(cols uint16) *fillings {
	f := &q.cache[int(cols)&(len(q.cache)-1)]
	if f.ready && f.cols == cols {
		return f
	}
	q.found = q.found[:0]
	if cols == 0 {
		q.found = append(q.found, q.empty)
	} else {
		q.fill(cols, q.empty, 0, 0, 0)
	}
	q.groupInto(f)
	f.cols = cols
	f.ready = true
	return f
}

// fill adds to q.found every way to extend a filling over the given columns, by backtracking.
// The last three arguments are the lines already taken. Diagonals are masks by row+col
// and by row-col, so a shift lines them up with a column's rows.
func (q *quadrant) fill(cols uint16, soFar filling, rows uint32, rising, falling uint64) {
	c := &q.columns[bits.TrailingZeros16(cols)]
	rest := cols & (cols - 1)
	up := uint(c.col) & 63
	down := uint(MaxSize-c.col) & 63
	attacked := rows | uint32(rising>>up|falling>>down)
	for free := c.open &^ attacked; free != 0; free &= free - 1 {
		s := &c.squares[bits.TrailingZeros32(free)&(MaxSize-1)]
		next := filling{key: soFar.key | s.key, tag: soFar.tag + s.tag, rows: soFar.rows | s.rows}
		if rest == 0 {
			q.found = append(q.found, next)
		} else {
			queen := free & -free
			q.fill(rest, next, rows|queen, rising|uint64(queen)<<up, falling|uint64(queen)<<down)
		}
	}
}

// groupInto moves what fill found into f, grouped by set of rows. It is a counting sort.
func (q *quadrant) groupInto(f *fillings) {
	f.resize(len(q.found), q.tagged)
	f.ends = append(f.ends[:0], make([]int32, 1<<q.rows)...)
	for _, found := range q.found {
		f.ends[found.rows]++
	}

	// Turn each group's size into its start. Placing its fillings then moves that to its end.
	var start int32
	for rows, size := range f.ends {
		f.ends[rows] = start
		start += size
	}
	for _, found := range q.found {
		i := f.ends[found.rows]
		f.ends[found.rows]++
		f.keys[i] = found.key
		if q.tagged {
			f.tags[i] = found.tag
		}
	}
}
