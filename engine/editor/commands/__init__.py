"""Every key and button of the editor, and the edits that they make."""
