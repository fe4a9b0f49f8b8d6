## What is stored about people, and erasing it.

forget-what =
    Non ho cancellato niente. Che cosa vuoi cancellare?
    • /cancella_dati me: il tuo nome e il tuo account.
    • /cancella_dati e un nome: quel giocatore. L'elenco è in /giocatori.
    • /cancella_dati gruppo: tutte le partite, i giocatori e le impostazioni.
confirm-forget = Cancello tutte le partite, i giocatori e le impostazioni del gruppo? Non si torna indietro. Con /esporta ne fai prima una copia; con /cancella_dati me cancello solo i tuoi dati.
forgotten = Fatto: ho cancellato tutti i dati del gruppo.
button-erase = Sì, cancella
button-unlink = Scollega il mio account
go-to-policy = L'informativa
button-erase-me = Cancella i miei dati
button-erase-group = Cancella il gruppo
button-erase-too = Cancella anche { $player }
button-other-people = No, sono altre persone
button-forget = Sì, cancella tutto
command-forget = Cancella i dati tuoi, di qualcuno o del gruppo
usage-forget = me
privacy-title = Cosa conservo
privacy =
    • Nome, lingua, regole, partite, note, stagioni e tornei del gruppo, con i nomi e i soprannomi di chi gioca.
    • Per chi ha collegato il suo account, o mi insegna una parola come «mamma», l'id o il @nome dell'account.
    • Per ogni mossa di una partita: l'ora, il nome e l'id di chi l'ha fatta.
    • Gli id dei miei tabelloni e delle mie domande, e dei messaggi con i punti.
    • Un'impronta di ogni link di /schermo. Chi ha un link vede nomi e punti di quel tavolo, finché non scrivete /schermo revoca.
    Le chiacchiere non le conservo. Tutto resta sul computer di chi gestisce il bot, finché non viene cancellato; le sue copie di sicurezza possono durare di più. Con /esporta ne hai una copia.
privacy-policy = L'informativa di chi gestisce il bot: { $url }
not-linked = Il tuo account non è collegato a nessun giocatore, qui.
unlinked = Ho scollegato il tuo account da { $player }. Per ricollegarlo: /sono.
forget-anonymous = Stai scrivendo in forma anonima, quindi non so chi cancellare. Scrivilo a nome tuo.
confirm-forget-player = Cancello da questo gruppo nome, soprannomi e account di { $player }? Le partite restano intere, con un posto senza nome. Non si torna indietro.
confirm-forget-account = Cancello il tuo nome e il tuo account da tutto quello che hai segnato in questo gruppo? Non si torna indietro. Se hai anche un posto, prima dimmi quale con /sono.
confirm-forget-link = Scollego il tuo account e lo cancello, con il tuo nome, da tutto quello che hai segnato in questo gruppo? Non si torna indietro. { $player } compare in risultati definitivi o in un titolo: per cancellare anche quel nome serve un admin.
forget-which-author = Ho anche punti segnati da { $names }. Se qui c'è { $player }, tocca il nome: cancello anche quello e il suo account.
request-erase = Cancellare { $player } dal gruppo.
confirm-forget-author = Cancello nome e account di quella persona da tutto quello che ha segnato in questo gruppo? Non si torna indietro.
erased-name = Anonimo
erased-player = Fatto. Quel posto ora si chiama { $player }. I messaggi già in chat potete cancellarli voi.
erased-account = Fatto. I messaggi già in chat potete cancellarli voi.
command-privacy = Cosa conservo, e come cancellarlo
usage-privacy = { "" }
