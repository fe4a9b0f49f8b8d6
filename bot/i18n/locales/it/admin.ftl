## Language, locks and erasing.

lock-on = Punti bloccati: li cambia solo chi ha aperto la partita, chi ci gioca con il suo account o un admin. Per togliere il blocco: /sblocca.
lock-off = Sbloccato: i punti li può segnare chiunque.
language-name = Italiano
language-which = In che lingua?
language-set = D'ora in poi qui parlo italiano.
language-unknown = Parlo { $names }. Per esempio: /lingua en

lock-all-on = Tutto bloccato. I punti li cambia solo chi ha aperto la partita, chi ci gioca con il suo account o un admin; regole, lingua e nomi degli altri, solo un admin. Per togliere il blocco, un admin scrive /sblocca.
lock-usage = Non so cosa voglia dire «{ $word }» qui. /blocca blocca questa chat, /blocca tutto l'intero gruppo, e /sblocca toglie il blocco.

command-language = Italiano o inglese
usage-language = en
command-lock = Decidi chi può cambiare i punti
usage-lock = tutto
command-unlock = Lascia segnare chiunque
usage-unlock = { "" }
