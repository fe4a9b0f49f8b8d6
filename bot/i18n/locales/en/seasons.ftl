## Seasons.

no-season = No season is running. An admin starts one with /season Winter.
season-exists = There is already a season called { $name }: /leaderboard { $name } shows it. A new season needs a new name.
bad-season-name = A season's name has 1 to { $limit } characters, as in /season Winter 2026.
