package inside

import "reflect"

// Copy returns a value that shares with v nothing that exported fields lead to.
// It follows the types, so that a field added to one cannot be forgotten here.
func Copy[T any](v T) T {
	(&copier{}).part(reflect.ValueOf(&v).Elem())
	return v
}

// A copier copies each pointer's target once, so that what was shared within a value still is.
type copier struct{ copies map[any]reflect.Value }

// part replaces all that v points to with copies.
func (c *copier) part(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			v.Set(c.target(v))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanSet() {
				c.part(field)
			}
		}
	case reflect.Slice:
		if !v.IsNil() {
			own := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
			reflect.Copy(own, v)
			v.Set(own)
		}
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			c.part(v.Index(i))
		}
	case reflect.Map:
		if !v.IsNil() {
			v.Set(c.entries(v))
		}
	default:
	}
}

func (c *copier) target(pointer reflect.Value) reflect.Value {
	own, seen := c.copies[pointer.Interface()]
	if !seen {
		if c.copies == nil {
			c.copies = map[any]reflect.Value{}
		}
		own = reflect.New(pointer.Type().Elem())
		c.copies[pointer.Interface()] = own
		own.Elem().Set(pointer.Elem())
		c.part(own.Elem())
	}
	return own
}

func (c *copier) entries(m reflect.Value) reflect.Value {
	own := reflect.MakeMapWithSize(m.Type(), m.Len())
	value := reflect.New(m.Type().Elem()).Elem()
	for entry := m.MapRange(); entry.Next(); {
		value.SetIterValue(entry)
		c.part(value)
		own.SetMapIndex(entry.Key(), value)
	}
	return own
}
