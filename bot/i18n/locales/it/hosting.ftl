blocked = Chi gestisce il bot l'ha disattivato in questa chat ({ $group }).
