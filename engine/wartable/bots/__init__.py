"""Players that are not people. Each game has a package here with a module for each kind."""
