"""What only a game has: figures, tables of data, terms, calculators and their pages."""
