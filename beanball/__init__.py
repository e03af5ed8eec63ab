"""The application: command line, screens, runs, saves and author tools."""
