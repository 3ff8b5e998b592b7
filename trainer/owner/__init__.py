"""The site's owner, who is a superuser: the link that makes one, and the Site page."""
