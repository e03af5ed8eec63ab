"""What the screens share: the page, its rows of choices, its icons and its prompts."""
