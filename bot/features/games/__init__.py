"""Starting and ending games."""
