package scenario

func (c *compiler) review() {}
