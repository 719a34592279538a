package app

// Prerender returns the HTML of the default gallery in English.
//
// Deprecated: Use [PrerenderIn].
func Prerender() string { return PrerenderIn("") }
