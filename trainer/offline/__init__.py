"""Without a signal: copies of the pages to read, and packs of questions to answer."""
