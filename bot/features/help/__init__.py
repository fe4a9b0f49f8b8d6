"""The greeting and the help."""
