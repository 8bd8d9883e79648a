package engine

// UsesCache reports whether the engine was compiled through a cache folder.
func (e *Engine) UsesCache() bool { return e.cache != nil }
