// Package notation turns boards into text and pictures, and reads them back
// from the many forms in which people save them. It is the only place that
// converts between the solver's coordinates and chess squares or counts from 1.
//
// Reading has three stages: token.go cuts a line into tokens, scan.go gathers
// those into rows and leaves out titles, and read_*.go make boards of the rows.
package notation
