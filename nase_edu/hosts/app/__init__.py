"""`nase`: a course in a browser, with Python behind a socket."""
