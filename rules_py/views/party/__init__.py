"""A party's page: its markup, and what its script asks of Python. Calculators import none of it."""
