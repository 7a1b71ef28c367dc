"""`nase publish`: a course as static files, with Python in a worker behind the player."""
