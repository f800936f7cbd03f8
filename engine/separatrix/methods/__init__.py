"""Training methods. Each is a start state and an update; the caller owns the loop."""
