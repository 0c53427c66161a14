package web

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"net/http"
	"strings"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/session"
	"countersign/game/internal/serve/host"
)

const (
	secretCookie   = "countersign"
	languageCookie = "countersign-language"
)

// A request is one visitor's, while their game is locked.
type request struct {
	*http.Request
	site    *site
	tongue  *tongue
	visitor *host.Visitor
	token   string // which only a page sent to this visitor can have
}

// identify knows a visitor by their cookie, or gives them one. It reads a form, and takes only their own.
func (q *request) identify(w http.ResponseWriter) (host.ID, error) {
	var secret string
	if c, err := q.Cookie(secretCookie); err == nil {
		secret = c.Value
	}
	id, known := host.Guest(secret)
	if !known {
		secret = host.NewSecret()
		id, _ = host.Guest(secret)
	}
	q.token = digest("form", secret)
	if q.Method != http.MethodPost {
		q.setCookie(w, secretCookie, secret) // each time, so that it lasts as long as their games
		if q.URL.Query().Has("lang") {
			q.setCookie(w, languageCookie, q.tongue.Code)
		}
		return id, nil
	}
	err := q.ParseForm()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return id, errTooLarge
	}
	if err != nil {
		return id, errUnreadable
	}
	ours := subtle.ConstantTimeCompare([]byte(q.PostForm.Get("token")), []byte(q.token)) == 1
	if !ours || q.site.origins.Check(q.Request) != nil {
		return id, errForeign
	}
	return id, nil
}

func (q *request) setCookie(w http.ResponseWriter, name, value string) {
	h := q.site.host
	http.SetCookie(w, &http.Cookie{ //nolint:gosec // it is Secure wherever there is TLS
		Name: name, Value: value, Path: "/", MaxAge: int(h.Limits().GuestLife.Seconds()),
		HttpOnly: true, Secure: h.Secure(q.Request), SameSite: http.SameSiteLaxMode,
	})
}

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:16])
}

// seat gives the visitor's game what the page remembers of it. It is nil if they have no game.
func (q *request) seat(s *session.Session, notices []string, err error) (*game, error) {
	if s == nil || err != nil {
		return nil, err
	}
	g, ok := q.visitor.Memo.(*game)
	if !ok || g.session != s {
		g = &game{session: s, tongue: q.tongue, token: q.token, last: outcome{Notices: notices}}
		q.visitor.Memo = g
	}
	return g, nil
}

func (q *request) show() (a answer, _ error) {
	g, err := q.seat(q.visitor.Glance(q.Context()))
	switch {
	case err != nil:
		return a, err
	case g == nil:
		return q.door(nil)
	}
	a.page, err = g.draw(strings.TrimPrefix(q.URL.Path, "/"), q.URL.Query())
	return a, err
}

func (q *request) move() (answer, error) {
	leave, err := q.site.host.Queue(q.Context())
	if err != nil {
		return answer{}, err
	}
	defer leave()
	g, err := q.seat(q.visitor.Settle(q.Context()))
	if g == nil {
		return answer{location: "/"}, err
	}
	return answer{location: g.play(q.Context(), q.PostForm)}, nil
}

func (q *request) preview() (a answer, _ error) {
	g, err := q.seat(q.visitor.Glance(q.Context()))
	if g != nil {
		a.page, err = q.tongue.draw("preview", g.preview(q.Context(), q.PostForm.Get("line")))
	}
	return a, err
}

func (q *request) download() (a answer, err error) {
	if _, err = q.seat(q.visitor.Glance(q.Context())); err == nil {
		a.file, a.page, err = q.visitor.Save()
	}
	return a, err
}

// A door offers the stories, and the visitor's own games.
type door struct {
	frame
	Covers []library.Cover
	Saved  []library.Choice
	Games  int // that they have. The form begins one only while that is so
}

func (q *request) games() (answer, error) {
	// A game that will not open must not bar the way to the others. The scene says what is wrong with it.
	g, _ := q.seat(q.visitor.Glance(q.Context()))
	return q.door(g)
}

func (q *request) door(g *game) (a answer, err error) {
	d := door{frame: frame{Lang: q.tongue.Code, Token: q.token, Page: "games"}, Covers: q.site.host.Covers(q.tongue.tag)}
	if g != nil {
		d.frame = g.frame("games")
	}
	if d.Games = q.visitor.Games(); d.Games > 0 {
		choices, err := q.visitor.List()
		if err != nil {
			return a, err
		}
		for _, c := range choices {
			if c.Save != "" {
				d.Saved = append(d.Saved, c)
			}
		}
	}
	a.page, err = q.tongue.draw("door", d)
	return a, err
}

// turnTo opens a saved game, or begins the nth story. A story is not named, since its name may be a path of the host's.
func (q *request) turnTo() (answer, error) {
	var err error
	covers, n := q.site.host.Covers(q.tongue.tag), number(q.PostForm, "story")
	switch save := q.PostForm.Get("save"); {
	case save != "":
		_, err = q.seat(q.visitor.Open(q.Context(), library.Choice{Save: save}))
	case !q.PostForm.Has("story") || n >= len(covers):
		err = errNotFound
	case number(q.PostForm, "games") != q.visitor.Games():
		var g *game
		if g, err = q.seat(q.visitor.Glance(q.Context())); g != nil {
			g.last.Rejected, g.last.page = q.tongue.printer.Say("web.stale"), ""
		}
	default:
		_, err = q.seat(q.visitor.Begin(q.Context(), covers[n].Scenario, q.PostForm.Has("unaided")))
	}
	return answer{location: "/"}, err
}
