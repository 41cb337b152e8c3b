package statement

import (
	"slices"

	"usher.example/usher/internal/language"
	"usher.example/usher/internal/money"
)

// CheckBalances names the first statement whose balances or stated totals do not add up.
func (f *File) CheckBalances() error {
	for at, statement := range f.Statements {
		flaw := statement.flaw
		if flaw == nil && !statement.balancesAgree() {
			flaw = language.Sentence("it opens at %s and its entries come to %s, but it closes at %s",
				f.show(*statement.Opening), f.show(sum(statement.Entries)), f.show(*statement.Closing))
		}
		if flaw != nil {
			return language.Errorf("%s does not add up: %s; download it from the bank again, whole and unfiltered", f.nameOf(at), flaw)
		}
	}
	return nil
}

// StatesBalances reports whether any statement has both an opening and a closing balance.
func (f *File) StatesBalances() bool {
	return slices.ContainsFunc(f.Statements, Statement.hasBalances)
}

func (s Statement) hasBalances() bool { return s.Opening != nil && s.Closing != nil }

func (s Statement) balancesAgree() bool {
	return !s.hasBalances() || *s.Opening+sum(s.Entries) == *s.Closing
}

func (f *File) nameOf(at int) language.Text {
	statement, name := f.Statements[at], language.Sentence("the statement")
	if statement.Number != "" {
		name = language.Sentence("statement %s", statement.Number)
	} else if len(f.Statements) > 1 {
		name = language.Sentence("statement %d of the %d in the file", at+1, len(f.Statements))
	}
	if days := statement.touched; days != nil {
		name = language.Sentence("%s (%s to %s)", name, days.from, days.through)
	}
	return name
}

func (f *File) show(minor int64) language.Text {
	amount := money.Money{Minor: minor, Currency: f.Currency}
	if f.Currency == "" {
		return language.Sentence("%s", amount.Decimal())
	}
	return amount
}

func sum(entries []Entry) (total int64) {
	for _, entry := range entries {
		total += entry.Amount
	}
	return total
}
