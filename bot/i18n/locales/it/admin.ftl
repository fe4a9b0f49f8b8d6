## Language, locks and erasing.

confirm-forget = Cancello tutte le partite, i giocatori e le impostazioni del gruppo? Non si torna indietro. Con /esporta ne fai prima una copia.
forgotten = Fatto: ho cancellato tutti i dati del gruppo.
lock-on = Bloccato: i punti li cambiano solo chi ha aperto la partita, i giocatori collegati e gli admin. Per toglierlo: /sblocca.
lock-off = Sbloccato: chiunque può segnare i punti.
language-name = Italiano
language-which = In che lingua?
language-set = D'ora in poi qui parlo italiano.
language-unknown = Parlo italiano e inglese: /lingua it o /lingua en.

button-forget = Sì, cancella tutto

command-language = Italiano o inglese
usage-language = en
command-lock = Limita chi può cambiare i punti
usage-lock = { "" }
command-unlock = Lascia segnare chiunque
usage-unlock = { "" }
command-forget = Cancella i dati del gruppo
usage-forget = { "" }
