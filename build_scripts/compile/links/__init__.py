"""Where a link leads, and the files and old addresses that links need."""
