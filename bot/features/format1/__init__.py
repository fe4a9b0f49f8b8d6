"""Reads the buttons, forms, prompts and questions that format 1 left in chats and databases."""
