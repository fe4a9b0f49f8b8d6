"""What the news and the log say of a step."""


async def test_a_withdrawn_false_start_is_not_said_to_have_ended(chat):
    await chat.say("/new Francesca Ugo", "/hand 0 101", "/new fra Ugo")
    assert "winner" not in await chat.press("fra is Francesca")
    await chat.say("/new Francesca Ugo Pnia")
    heard = await chat.say("/new Francesca Ugo Pina")
    assert "New game" in heard
    assert "winner" not in heard


async def test_the_italian_log_speaks_of_the_author(tg):
    tg.locale = "it"
    assert "Ho annullato" in await tg.say("/nuova Anna Ugo", "/mano 0 12", "/annulla")
    log = await tg.say("/ripristina", "/registro")
    assert "Anna: ha annullato la mano 1" in log
    assert "Anna: ha ripristinato la mano 1" in log
