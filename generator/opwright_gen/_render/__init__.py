"""From checked specs to the text of a package."""
