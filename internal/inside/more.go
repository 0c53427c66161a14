package inside

// MoreFields gives the type that embeds it the fields of F, for this module alone.
// Copy leaves what they lead to shared, so replace that and never write into it.
type MoreFields[F any] struct{ fields F } //nolint:unused // reached through a constraint

func (m *MoreFields[F]) moreFields() *F { return &m.fields } //nolint:unused // reached through a constraint

// Fields returns them.
func Fields[F any, P interface{ moreFields() *F }](p P) *F { return p.moreFields() }

// MoreMethods gives the type that embeds it the methods of M, for this module alone.
// M is a struct whose one field, Of, points to that type.
type MoreMethods[M any] struct{}

func (MoreMethods[M]) moreMethods(M) {} //nolint:unused // reached through a constraint

// Methods returns what has them.
func Methods[M ~struct{ Of P }, P interface{ moreMethods(M) }](p P) M { return M{Of: p} }
