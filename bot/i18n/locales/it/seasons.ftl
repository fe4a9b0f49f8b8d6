## Seasons.

no-season = Non c'è una stagione in corso. Un admin la apre con /stagione Inverno.
season-exists = C'è già una stagione { $name }: la vedi con /albo { $name }. Per una nuova serve un altro nome.
bad-season-name = Il nome di una stagione ha da 1 a { $limit } caratteri, come in /stagione Inverno 2026.
