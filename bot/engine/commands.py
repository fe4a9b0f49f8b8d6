"""A command as menus and help describe it."""

from msgspec import Struct

from bot.i18n import Translator, lexicon


class Command(Struct, frozen=True):
    """A command. Menus and help take its wording from `command-<name>` and `usage-<name>`."""

    name: str  # Also its key in each language's `commands.toml`.
    suggests: bool = False  # It can complete what is being typed after it.
    clarifies: bool = False  # An unclear text is answered with its possible readings as buttons.
    private: bool = False  # Its answer is for the sender alone, where a platform can do that.
    takes_file: bool = False
    hears_requests: bool = False  # It stands for plain text where a platform hears none.
    for_admins: bool = False  # Left out of other people's lists, where a platform can do that.

    def example(self, say: Translator) -> str:
        """An example of what follows it. Empty if it takes nothing."""
        return say(f"usage-{self.name}")

    def name_in(self, language: str) -> str:
        return lexicon.spelling(f"commands.{self.name}", language)

    @property
    def names(self) -> frozenset[str]:
        """Its names and aliases in every language."""
        return lexicon.words(f"commands.{self.name}")

    def is_called(self, name: str) -> bool:
        return name.lower() in self.names
