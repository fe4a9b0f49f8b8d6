"""Questions in plain words that are answered at once."""

import pytest


@pytest.mark.parametrize("named", ["Mara", "Mara+Nino", "Nino+Mara"])
async def test_a_pair_is_explained_in_the_plural_however_it_is_named(chat, named):
    await chat.say("/new Ida+Luca Mara+Nino Ugo+Eva", "/hand 0 101 5")
    assert "Mara+Nino have 101" in await chat.say(f"/hand why is {named} out?")
