"""The park editor: a preview that follows the files as they are saved."""
