package server

import (
	"bytes"
	"net/http"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/klauspost/compress/gzip"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"golang.org/x/sync/singleflight"
)

const (
	// Smaller answers are cheap enough to make anew, and so are always current.
	worthKeeping = 16 << 10
	answersKept  = 16
	answerLife   = time.Second
)

// publicAnswers does for a crowd that loads one plan what a CDN would: the plan is written and compressed once a second.
type publicAnswers struct {
	making singleflight.Group
	kept   *lru.Cache[string, *answer]
}

func newPublicAnswers() *publicAnswers {
	kept, _ := lru.New[string, *answer](answersKept) // Only a size below 1 fails.
	return &publicAnswers{kept: kept}
}

// answer is a reply to an operation.
type answer struct {
	body, compressed []byte
	// problem is the first error, if there is any.
	problem *gqlerror.Error
	// refused says that the operation did not run, and has no body.
	refused bool
	madeAt  time.Time
}

func (p *publicAnswers) get(address string, compute func() *answer) *answer {
	kept, known := p.kept.Get(address)
	if known && time.Since(kept.madeAt) < answerLife {
		return kept
	}
	keep := func() (any, error) {
		a := compute()
		if len(a.body) >= worthKeeping && a.problem == nil {
			var compressed bytes.Buffer
			writer := gzip.NewWriter(&compressed)
			_, _ = writer.Write(a.body) // A buffer takes everything.
			_ = writer.Close()
			a.compressed, a.madeAt = compressed.Bytes(), time.Now()
			p.kept.Add(address, a)
		}
		return a, nil
	}
	made, _, _ := p.making.Do(address, keep)
	return made.(*answer)
}

func (a *answer) isCompressedFor(r *http.Request) bool {
	return a.compressed != nil && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip")
}

func (a *answer) writePublic(w http.ResponseWriter, r *http.Request) {
	body := a.body
	if a.isCompressedFor(r) {
		body = a.compressed
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Add("Vary", "Accept, Authorization")
	write(w, r, http.StatusOK, briefly, body)
}
