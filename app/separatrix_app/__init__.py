"""The Separatrix server: thin routes over the engine, the pages, and the command line."""
