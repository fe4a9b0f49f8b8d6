"""The group's language, who may change its scores, and erasing it."""
