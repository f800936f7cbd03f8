"""Users' own tables: from a file's bytes to typed columns, and from those to a model's inputs."""
