"""Studies: many fits that answer one question, reported as they arrive."""
