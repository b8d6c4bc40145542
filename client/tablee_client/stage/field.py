"""The text that is being typed in an entry line."""


class Field:
    """It outlives the widget, which a resize makes anew."""

    def __init__(self, text: str = "", most: int = 64, hidden: bool = False, is_name: bool = False) -> None:
        self.text = text
        self.most = most
        self.hidden = hidden
        self.is_name = is_name
        # Set this to have the text selected when typing next begins, so that what is typed replaces it.
        self.select_all = False
