"""Running a calculator that was written in YAML, from the tree that the build made of it."""
