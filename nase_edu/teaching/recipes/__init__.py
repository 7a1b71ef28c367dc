"""Our exercises that take Python to write, by topic. The rest are data, in our `course.toml`."""
