"""Reading Markdown pages, and deciding which of a GM's files may be published."""
