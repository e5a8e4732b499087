"""A party's ledger: a log of entries, its file and links, and the sheets that it adds up to."""
