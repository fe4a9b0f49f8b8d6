"""Starting and ending games, and the menu behind More…."""
