"""Tasks that lay a model or its data open, each to answer one question."""
