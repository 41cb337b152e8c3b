// Package language owns the languages that Usher speaks.
package language

import (
	"errors"
	"slices"
	"strings"
)

// English is what is spoken where nothing else is known.
const English = "en"

var all = []string{English, "cs", "de"}

// Parse reads the code of a language in any letter case.
func Parse(typed string) (string, error) {
	if code := strings.ToLower(strings.TrimSpace(typed)); slices.Contains(all, code) {
		return code, nil
	}
	return "", errors.New("it must be en, cs or de")
}
