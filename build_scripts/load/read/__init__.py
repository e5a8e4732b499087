"""Reading files into text that knows its lines. No figure is given a meaning here."""
