## Periods of time.

month-names = gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
period-unclear = Non conosco il periodo «{ $text }». Prova sempre, oggi, anno scorso, 2025, marzo 2025, o due date: 1/3/2025 15/6/2025.{ $count ->
        [0] { "" }
       *[other] { " " }Oppure una stagione: { $seasons }.
    }
period-no-such-date = La data «{ $text }» non esiste. Scrivi prima il giorno, 24/12/2025, o prima l'anno, 2025-12-24.
