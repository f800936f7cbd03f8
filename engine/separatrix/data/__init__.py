"""Cases to learn from: built-in sets, a caller's own arrays, and their split into parts."""
