## Language, locks and erasing.

lock-on = Bloccato: i punti li cambiano solo chi ha aperto la partita, i giocatori collegati e gli admin. Per toglierlo: /sblocca.
lock-off = Sbloccato: i punti li può segnare chiunque.
language-name = Italiano
language-which = In che lingua?
language-set = D'ora in poi qui parlo italiano.
language-unknown = Parlo { $names }. Per esempio: /lingua en

lock-all-on = Tutto bloccato. A ogni tavolo i punti li cambiano solo chi ha aperto la partita, i giocatori collegati e gli admin; regole, lingua e nomi degli altri solo gli admin. Lo toglie un admin con /sblocca.
lock-usage = Non so cosa voglia dire «{ $word }» qui. /blocca blocca questo tavolo, /blocca tutto l'intero gruppo, e /sblocca toglie il blocco.

command-language = Italiano o inglese
usage-language = en
command-lock = Decidi chi può toccare i punti
usage-lock = tutto
command-unlock = Lascia segnare chiunque
usage-unlock = { "" }
