blocked = This bot's host has turned it off for this chat ({ $group }).
