"""A page's tree as HTML."""
