package core

import (
	"cmp"

	"nqueens/internal/text"
)

// Words returns the catalogue of the page's language: the link's, or else the browser's.
func (s *Session) Words() *text.Catalogue {
	return cmp.Or(text.Find(s.link.Look.Language), text.Pick(s.host.Languages...))
}

// Language returns the code of that language.
func (s *Session) Language() string { return s.Words().Code }

// SetLanguage changes the words and nothing else. The choice also holds for
// links that name no language, and for those that Back leads to.
func (s *Session) SetLanguage(code string) {
	s.switched = true
	s.switchedTo = ""
	language := text.Find(code)
	if language != nil && language != text.Pick(s.host.Languages...) {
		s.switchedTo = language.Code
	}
	s.link.Look.Language = s.switchedTo
	s.push = false
	s.Sync()
}
