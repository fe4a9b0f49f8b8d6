## Starting and ending games.

lobby-title = Chi gioca?
lobby-empty = Toccate i nomi nell'ordine in cui siete seduti.
prompt-guests = Come si chiamano? Rispondi a questo messaggio, così: Anna, Bruno
field-guests = Nomi, separati da virgole
more = Cosa ti serve?
confirm-new = C'è ancora una partita in corso ({ $count ->
        [0] ancora nessuna mano intera
        [one] 1 mano
       *[other] { $count } mani
    }). Che ne faccio? Se la chiudo vince chi ha meno punti; se la butto non conta per nessuno.
confirm-end = Finiamo qui? Vince chi ha meno punti.
button-cancel-game = Butta questa partita
put-aside = Partita messa da parte: la riprendete quando volete.
confirm-void = Elimino questa partita? Non conterà più.
voided = Ho eliminato la partita { $number }. Con /annulla la recuperi.
cannot-void = La partita { $number } già non conta: non c'è niente da eliminare.
new-names = Prima volta nel gruppo per { $players }.

button-no-player = { $typed } non gioca
button-same-person = { $typed } è { $player }
button-one-person = { $player } è una persona sola
button-replace-discard = Buttala, nuova partita
button-rematch = Rivincita
button-new = Nuova partita
button-playing = Gioco anch'io
button-guests = Aggiungi ospiti
button-same = Stessi giocatori
button-start = Si parte
button-sheet = Foglio
button-chart = Grafico
button-fix = Correggi
button-rules = Regole
button-join = Arriva qualcuno
button-leave = Qualcuno se ne va
button-dealer = Chi dà le carte
button-stop = Finiamo qui
button-aside = La finiamo un'altra volta
button-aside-new = Mettila da parte, nuova partita
button-pick-up = Riprendiamo
button-pick-up-of = Riprendi: { $players }
button-end = Sì, finisce qui
button-replace = Chiudila, nuova partita
button-void = Sì, eliminala

command-new = Inizia una partita
usage-new = Anna Bruno Carla limite=201
command-end = Finisci ora: vince chi ha meno punti
usage-end = giro
command-cancel = Elimina questa partita, o una passata
usage-cancel = 12
command-rematch = Rigioca con gli stessi giocatori
usage-rematch = limite=201

pick-players = Scegli tutti quelli che giocano
