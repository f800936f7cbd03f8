"""Models: what turns inputs into outputs, given weights."""
