"""The pages of an account: signing up, logging in, settings and deletion."""
