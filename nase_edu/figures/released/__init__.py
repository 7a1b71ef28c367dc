"""Pictures that only released notebooks still use. The paths that they import lead here."""
