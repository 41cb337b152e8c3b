package main

import (
	"fmt"
	"slices"
	"strings"
)

// breaches says, in a line each, how the current facts break the released ones.
func breaches(released, current []fact) (broken []string) {
	now, then := byName(current), byName(released)
	var lastMigration string
	for _, old := range released {
		if !slices.ContainsFunc(now[old.name], old.isKeptBy) {
			broken = append(broken, fmt.Sprintf("no longer true: %s", old))
		}
		if old.kind == migration {
			lastMigration = max(lastMigration, old.name)
		}
	}
	for _, added := range current {
		switch {
		case then[added.name] != nil:
		case added.kind == migration && added.name < lastMigration:
			broken = append(broken, fmt.Sprintf("%s comes before %s, which is released", added.name, lastMigration))
		case added.kind == input && isRequired(added.detail) && then[added.name[:strings.LastIndex(added.name, ".")]] != nil:
			broken = append(broken, fmt.Sprintf("%s is new, so it must be optional", added.name))
		}
	}
	slices.Sort(broken)
	return broken
}

func byName(facts []fact) map[string][]fact {
	named := map[string][]fact{}
	for _, f := range facts {
		named[f.name] = append(named[f.name], f)
	}
	return named
}

// isKeptBy tells whether a program that relies on f still works.
func (f fact) isKeptBy(now fact) bool {
	switch {
	case now.kind != f.kind:
		return false
	case f.kind == output:
		return isAsStrict(now.detail, f.detail)
	case f.kind == input:
		oldType, oldDefault, _ := strings.Cut(f.detail, " = ")
		newType, newDefault, _ := strings.Cut(now.detail, " = ")
		return isAsStrict(oldType, newType) && (newDefault == oldDefault || isRequired(f.detail))
	case f.kind == audience && now.detail == "ANYONE":
		return true
	}
	return now.detail == f.detail
}

func isRequired(inputDetail string) bool { return strings.HasSuffix(inputDetail, "!") }

// isAsStrict tells whether one type is the other, but for more exclamation marks.
func isAsStrict(strict, loose string) bool {
	for _, letter := range strict {
		rest, same := strings.CutPrefix(loose, string(letter))
		if loose = rest; !same && letter != '!' {
			return false
		}
	}
	return loose == ""
}
