"""Writing changes back to an author's files, each as the smallest edit of the text."""
