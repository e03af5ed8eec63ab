"""What the screens share: the page, its rows of choices, its cards and its prompts."""
