"""Discord, by slash commands, buttons and forms. It asks for no privileged intent."""
