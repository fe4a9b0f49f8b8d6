"""The group's language, and who may change its scores."""
