## Periods of time.

month-names = January February March April May June July August September October November December
period-unclear = I do not know the period “{ $text }”. Try all, today, last year, 2025, March 2025, or two dates: 1/3/2025 15/6/2025.{ $count ->
        [0] { "" }
       *[other] { " " }Or name a season: { $seasons }.
    }
period-no-such-date = There is no such date as “{ $text }”. Write the day first, 24/12/2025, or the year first, 2025-12-24.
