"""The store of rounds: their questions, drafts, attempts and summaries. It has no pages."""
